//! All that touches the machine, each behind a small interface, so that another system needs changes only here.
//!
//! Saves have an interface of their own, `saves::Storage`, because they are tested without a window.

mod advice;
mod audio;
mod clipboard;
pub mod clock;
pub mod files;
pub mod graphics;
mod icon;
pub mod keyboard;
mod redraw;
mod tasks;
mod trace;
mod window;

pub use advice::advice_for;
pub use audio::{Audio, Channel};
use bevy::prelude::*;
pub use clipboard::Clipboard;
pub use redraw::Awake;
pub use tasks::{Crashed, Job, Workers};
pub use trace::{Trace, Traced};
pub use window::first_window;

/// The part that works without a window.
pub(super) fn background_plugin(app: &mut App) {
    app.add_plugins(redraw::plugin).init_resource::<Workers>();
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((icon::plugin, keyboard::plugin, window::plugin)).add_message::<Traced>();
    app.init_resource::<Clipboard>().init_resource::<Audio>();
}
