//! The window, in layers. Each imports only from those listed after it, and no screen imports another.
//!
//! - `screens`: a plugin for each thing that fills the window, and the menu.
//! - `modes`: the ways to play. Each owns how its game opens, what follows a win and what is saved.
//! - `view`: the parade ground, with its camera and sprites.
//! - `session`: the profile, the settings, and which game is in play.
//! - `soldiers`: the soldiers' components and the rule systems.
//! - `two_sides`: the same for Versus.
//! - `cursor`: a cursor on a grid.
//! - `ui`: the theme, our few widgets, dialogs and notices.
//! - `actions`: what a player can ask for, and the table of keys.
//! - `platform`: all that touches the machine.
//!
//! Keys and widgets only write actions, systems change components, and drawing and sound only read.

pub mod actions;
mod cursor;
mod flow;
mod modes;
pub mod platform;
mod screens;
mod session;
pub mod soldiers;
mod startup;
pub mod two_sides;
mod ui;
mod view;

use bevy::prelude::*;
pub use startup::app;

/// Opens the window and returns when it closes.
#[cfg(not(target_family = "wasm"))]
pub fn run(launch: crate::launch::Launch) -> std::process::ExitCode {
    platform::run(app, launch)
}

/// What `web/main.js` calls.
#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn play() {
    platform::run(app);
}

/// The rules on entities, alone. They need no window, assets or GPU.
pub fn rules_plugin(app: &mut App) {
    app.add_plugins((flow::plugin, platform::background_plugin, soldiers::plugin, two_sides::plugin));
}

fn plugin(app: &mut App) {
    app.add_plugins((rules_plugin, platform::plugin, actions::plugin, ui::plugin, cursor::plugin));
    app.add_plugins((session::plugin, view::plugin, modes::plugin, screens::plugin));
}
