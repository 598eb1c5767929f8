//! Opening the window, and advice for when that cannot be done.

use std::io::Write;
use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;

use bevy::app::PluginGroupBuilder;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;

use super::Trace;
use super::advice::advice_for;
use super::graphics::Graphics;
use super::heap::share_one_heap;
use crate::language::plain;
use crate::launch::Launch;

/// Opens the window and returns when it closes.
pub fn run(app: fn(Launch) -> App, launch: Launch) -> ExitCode {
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

pub fn fit_engine(engine: PluginGroupBuilder) -> PluginGroupBuilder {
    share_one_heap();
    engine
        .add_before::<RenderPlugin>(Graphics)
        .disable::<RenderPlugin>()
        // Drawing a frame behind would show each typed letter one frame late.
        .disable::<PipelinedRenderingPlugin>()
}

fn complain(message: &str) {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(std::io::stderr(), "error: {message}");
}
