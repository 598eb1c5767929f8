//! Linux, Windows and macOS.

mod advice;
mod audio;
mod chooser;
mod clipboard;
pub mod files;
mod fonts;
mod graphics;
mod heap;
mod icon;
mod input_method;
pub mod keyboard;
mod screen_reader;
mod start;
pub mod tasks;
mod trace;
mod window;

use std::time::Duration;

pub use audio::Audio;
use bevy::prelude::*;
pub use clipboard::Clipboard;
pub use fonts::visit_system_fonts;
pub use start::{fit_engine, run};
pub use trace::{Trace, publish_controls, wants_controls};
pub use window::{first_window, set_full_screen};

use super::SystemTraits;

pub const SYSTEM: SystemTraits =
    SystemTraits { can_quit: true, has_paths: true, shares_links: false, longest_sleep: Duration::from_secs(60) };

pub fn plugin(app: &mut App) {
    app.add_plugins((
        chooser::plugin,
        clipboard::plugin,
        icon::plugin,
        keyboard::plugin,
        screen_reader::plugin,
        window::plugin,
    ));
    if cfg!(target_os = "linux") {
        app.add_plugins(input_method::plugin);
    }
}

/// Whether the player is likely to have a finger and no keyboard.
pub fn is_touch_screen() -> bool {
    false
}

/// A window cannot be reloaded, as a tab can.
pub fn keep_profile(_name: &str) {}

/// What to copy for a share code.
pub fn shareable(code: String) -> String {
    code
}
