//! The panel of the parade ground: the order line with its live preview, the log, and what stands beside them.

mod briefing;
mod draw_line;
mod keys;
mod line;
mod log;
mod offer;
mod preview;
mod script;
mod side;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui;
pub use line::EditLine;
pub use log::Note;
pub use offer::Offer;
pub use preview::Preview;
pub use script::RunScript;

use super::Screen;
use super::look::{KEY_BAR, Layer};

pub fn plugin(app: &mut App) {
    app.add_plugins((line::plugin, keys::plugin, log::plugin, offer::plugin, preview::plugin, script::plugin));
    app.add_systems(
        EguiPrimaryContextPass,
        (side::draw_side, draw_line::draw_order_line).chain().run_if(in_state(Screen::Yard)).in_set(Layer::Screen),
    );
}

/// How the window is shared out.
pub struct Layout {
    pub yard: egui::Rect,
    pub side: egui::Rect,
    pub line: egui::Rect,
}

impl Layout {
    pub fn new(window: egui::Rect) -> Self {
        Self::with_line(window, 64.0)
    }

    /// For the workshop, which has no order line.
    pub fn with_line(window: egui::Rect, height: f32) -> Self {
        let (above, line) =
            window.with_max_y(window.bottom() - KEY_BAR).split_top_bottom_at_y(window.bottom() - KEY_BAR - height);
        let (yard, side) =
            above.split_left_right_at_x(window.right() - (window.width() * 0.3).clamp(288.0, 420.0).round());
        Self { yard, side, line }
    }
}
