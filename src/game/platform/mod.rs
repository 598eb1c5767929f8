//! All that touches the machine. `desktop` and `browser` supply the same names, and the rest is common to both.
//!
//! Saves have an interface of their own, `saves::Storage`, because they are tested without a window.

#[cfg(target_family = "wasm")]
mod browser;
pub mod clock;
#[cfg(not(target_family = "wasm"))]
mod desktop;
pub mod files;
pub mod keyboard;
mod redraw;
mod tasks;

use std::time::Duration;

use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::RenderCreation;
#[cfg(target_family = "wasm")]
use browser as system;
#[cfg(not(target_family = "wasm"))]
use desktop as system;
pub use redraw::Awake;
pub use system::{
    Audio, Clipboard, SYSTEM, Trace, first_window, fit_engine, is_touch_screen, keep_profile, publish_controls, run,
    set_full_screen, shareable, visit_system_fonts, wants_controls,
};
pub use tasks::{Crashed, Job, Workers};

use crate::art::Sound;

/// The part that works without a window.
pub(super) fn background_plugin(app: &mut App) {
    app.add_plugins(redraw::plugin).init_resource::<Workers>().add_message::<Arrival>().add_message::<PasteWanted>();
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<keyboard::Typed>().add_message::<Traced>().add_plugins(system::plugin);
    app.init_resource::<Clipboard>().init_resource::<Audio>();
}

fn renderer(render_creation: RenderCreation) -> RenderPlugin {
    // Frames are drawn only on demand, so the first one must already be complete.
    RenderPlugin { render_creation, synchronous_pipeline_compilation: true, ..default() }
}

/// What a player can tell the systems apart by.
pub struct SystemTraits {
    pub can_quit: bool,
    /// Whether a file can be named by typing its path.
    pub has_paths: bool,
    /// Whether [`shareable`] makes a link of a code.
    pub shares_links: bool,
    /// The window draws a frame after this long, even if nothing has happened.
    pub longest_sleep: Duration,
}

/// The one of two wordings that fits what [`shareable`] gives.
pub const fn code_or_link(code: &'static str, link: &'static str) -> &'static str {
    if SYSTEM.shares_links { link } else { code }
}

/// News from the page or the desktop round the game.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// What follows the `#` of the page's address.
    Link(String),
    Warning(String),
    /// What the clipboard held at a [`PasteWanted`].
    Pasted(String),
    /// The browser has left full screen, or has refused it.
    Windowed,
    /// The notice about saves that will not last has asked for an export of the profile.
    ExportWanted,
}

/// Asks the system to paste as Ctrl+V would, for a player who has no keys.
#[derive(Message)]
pub struct PasteWanted;

/// A line for the trace, other than an order's.
#[derive(Message)]
pub struct Traced(pub serde_json::Value);

/// What plays on a channel cuts off what was playing there, so a held key cannot pile sounds up.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Channel {
    Effect(Sound),
    /// It repeats until it is stopped.
    Music,
}

/// The gain for a volume from 0 to 10. It is squared, because the ear hears ratios.
fn loudness(volume: u8) -> f32 {
    (f32::from(volume) / 10.0).powi(2)
}
