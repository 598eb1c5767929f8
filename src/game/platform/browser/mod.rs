//! A page in a browser. The scripts in `web/` do what needs the browser's own interfaces, and `page` declares them.

mod audio;
mod clipboard;
mod events;
pub mod files;
pub mod keyboard;
mod outline;
mod page;
mod start;
pub mod tasks;
mod trace;

use std::ops::ControlFlow;
use std::time::Duration;

pub use audio::Audio;
use bevy::prelude::*;
pub use clipboard::Clipboard;
pub use start::{first_window, fit_engine, run};
pub use trace::{Trace, publish_controls, wants_controls};

use super::SystemTraits;

pub const SYSTEM: SystemTraits =
    SystemTraits { can_quit: false, has_paths: false, shares_links: true, longest_sleep: Duration::from_hours(24) };

pub fn plugin(app: &mut App) {
    app.add_plugins((clipboard::plugin, events::plugin, outline::plugin, start::plugin));
}

/// Whether the player is likely to have a finger and no keyboard.
pub fn is_touch_screen() -> bool {
    page::is_touch_screen()
}

/// Makes this the profile of the tab when it is reloaded, whatever its address or another tab has chosen.
pub fn keep_profile(name: &str) {
    page::keep_profile(name);
}

/// What to copy for a share code: a link to this page that opens it.
pub fn shareable(code: String) -> String {
    format!("{}#{code}", page::address())
}

/// The page does it, because winit would leave the page's text input outside.
pub fn set_full_screen(_window: &mut Mut<Window>, is_on: bool) {
    page::set_full_screen(is_on);
}

/// A page cannot read the system's fonts.
pub fn visit_system_fonts(_visit: impl FnMut(&[u8], u32) -> ControlFlow<()>) {}
