//! Opening the window, and advice for when that cannot be done.

use std::io::Write;
use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;
use std::time::Duration;

use bevy::app::PanicHandlerPlugin;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::winit::{UpdateMode, WinitSettings};
use bevy_egui::EguiPlugin;

use super::flow::Launched;
use super::platform::{Trace, advice_for, first_window};
use crate::language::plain;
use crate::launch::Launch;

/// Opens the window and returns when it closes.
pub fn run(launch: Launch) -> ExitCode {
    let trace = match launch.trace.as_deref().map(|path| (path, Trace::open(path))) {
        Some((path, Err(error))) => {
            complain(&format!("cannot write the trace to {}: {error}", plain(&path.to_string_lossy())));
            return ExitCode::FAILURE;
        }
        Some((_, Ok(trace))) => Some(trace),
        None => None,
    };
    // Bevy and winit report a missing display, library or adapter only by panicking.
    let standard_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| match panic.payload_as_str().and_then(advice_for) {
        Some(advice) => {
            complain(&advice);
            std::process::exit(1);
        }
        None => standard_hook(panic),
    }));
    let ended = panic::catch_unwind(AssertUnwindSafe(|| {
        let mut app = app(launch);
        if let Some(trace) = trace {
            app.insert_resource(trace);
        }
        app.run()
    }));
    if matches!(ended, Ok(AppExit::Success)) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// The whole game, ready to run.
pub fn app(launch: Launch) -> App {
    let engine = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(first_window()), ..default() })
        .set(ImagePlugin::default_nearest())
        .set(LogPlugin { level: bevy::log::Level::ERROR, filter: "wgpu=off".into(), ..default() })
        // Frames are drawn only on demand, so the first one must already be complete.
        .add_before::<RenderPlugin>(super::platform::graphics::Graphics)
        .disable::<RenderPlugin>()
        // Drawing a frame behind would show each typed letter one frame late.
        .disable::<PipelinedRenderingPlugin>()
        .disable::<PanicHandlerPlugin>();
    let on_demand = UpdateMode::reactive_low_power(Duration::from_secs(60));
    let mut app = App::new();
    app.insert_resource(Launched(launch));
    app.insert_resource(WinitSettings { focused_mode: on_demand, unfocused_mode: on_demand });
    app.add_plugins((engine, EguiPlugin::default(), super::plugin));
    app
}

fn complain(message: &str) {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(std::io::stderr(), "error: {message}");
}
