//! Putting the engine and the game together. Each system starts the result in its own way.

use bevy::app::PanicHandlerPlugin;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::winit::{UpdateMode, WinitSettings};
use bevy_egui::EguiPlugin;

use super::flow::Launched;
use super::platform::{SYSTEM, first_window, fit_engine};
use crate::launch::Launch;

/// The whole game, ready to run.
pub fn app(launch: Launch) -> App {
    let engine = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(first_window()), ..default() })
        .set(ImagePlugin::default_nearest())
        .set(LogPlugin { level: bevy::log::Level::ERROR, filter: "wgpu=off".into(), ..default() })
        .disable::<PanicHandlerPlugin>();
    let on_demand = UpdateMode::reactive_low_power(SYSTEM.longest_sleep);
    let mut app = App::new();
    app.insert_resource(Launched(launch));
    app.insert_resource(WinitSettings { focused_mode: on_demand, unfocused_mode: on_demand });
    app.add_plugins((fit_engine(engine), EguiPlugin::default(), super::plugin));
    app
}
