//! Starting the game in the page's canvas, with the options of the page's address.

use bevy::app::PluginGroupBuilder;
use bevy::prelude::*;
use bevy::render::error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy};

use super::{Trace, page};
use crate::art::app_icon;
use crate::game::platform::{Arrival, Traced, renderer};
use crate::launch::Launch;
use crate::saves::Profile;

pub fn plugin(app: &mut App) {
    app.insert_resource(RenderErrorHandler(stop_with_advice));
    app.add_systems(First, follow_pixel_ratio).add_systems(Last, lift_the_curtain);
}

/// It is below the screen's own where the graphics card could not hold a picture that large.
fn follow_pixel_ratio(mut window: Single<&mut Window>) {
    let ratio = Some(page::pixel_ratio());
    if window.resolution.scale_factor_override() != ratio {
        window.resolution.set_scale_factor_override(ratio);
    }
}

/// Bevy's own handler only ends the game, which would leave the page frozen.
fn stop_with_advice(error: &RenderError, main_world: &mut World, _render_world: &mut World) -> RenderErrorPolicy {
    page::crashed(&error.description);
    main_world.write_message(AppExit::error());
    RenderErrorPolicy::StopRendering
}

/// It returns at once, and the browser then calls for each frame.
pub fn run(app: fn(Launch) -> App) {
    std::panic::set_hook(Box::new(|panic| page::crashed(&panic.to_string())));
    let icon = app_icon();
    page::set_icon(&icon.rgba(), icon.width());
    let mut faults = Vec::new();
    let mut app = app(launch(&mut faults));
    app.world_mut().write_message_batch(faults.into_iter().map(Arrival::Warning));
    if let Some(trace) = Trace::if_wanted() {
        app.insert_resource(trace);
    }
    app.run();
}

/// The options are named as on the command line.
fn launch(faults: &mut Vec<String>) -> Launch {
    let has = |name| page::option(name).is_some();
    Launch {
        seed: value("seed", faults, |text| text.parse().map_err(|_| "A seed is a whole number.".into())),
        profile: value("profile", faults, |name| Profile::new(name).map_err(|it| it.to_string())),
        polite: has("polite"),
        hints: (has("hints") || has("no-hints")).then(|| !has("no-hints")),
        unlock_all: has("unlock-all"),
        ..default()
    }
}

fn value<T>(name: &str, faults: &mut Vec<String>, read: impl Fn(&str) -> Result<T, String>) -> Option<T> {
    let read = read(&page::option(name)?);
    read.map_err(|fault| faults.push(format!("The {name} in this page's address is ignored. {fault}"))).ok()
}

pub fn first_window() -> Window {
    let size = page::canvas_size();
    Window {
        title: "Fall In".into(),
        canvas: Some("#game".into()),
        // The first frame may come before winit has measured the canvas, and Bevy's own size may be too large to draw.
        resolution: (size[0], size[1]).into(),
        // The page decides, so that the keys stay with its text input. It also keeps bevy_egui from adding its own
        // input, which would send a second Backspace on a phone.
        prevent_default_event_handling: false,
        ..default()
    }
}

pub fn fit_engine(engine: PluginGroupBuilder) -> PluginGroupBuilder {
    engine.set(renderer(default()))
}

fn lift_the_curtain(mut traced: MessageReader<Traced>) {
    if traced.read().any(|Traced(line)| line["ready"] == true) {
        page::ready();
    }
}
