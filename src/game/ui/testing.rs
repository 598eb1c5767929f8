//! Panels under test, with the theme and without Bevy. Controls are found by their labels.

use bevy_egui::egui::{Ui, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use super::theme::{self, Look};
use crate::game::actions::PlayerAction;

pub fn harness<'a, S>(state: S, mut show: impl FnMut(&mut Ui, &mut S) + 'a) -> Harness<'a, S> {
    let mut has_fonts = false;
    let frame = move |ui: &mut Ui, state: &mut S| {
        if std::mem::replace(&mut has_fonts, true) {
            show(ui, state);
        } else {
            theme::install(ui.ctx());
        }
    };
    let mut harness = Harness::builder().with_size(vec2(800.0, 600.0)).build_ui_state(frame, state);
    harness.run_steps(3);
    harness
}

/// Clicks the control with this label, and returns what that asked for.
pub fn click<S>(harness: &mut Harness<S>, label: &str) -> Vec<PlayerAction> {
    harness.get_by_label(label).click();
    harness.run_steps(2);
    Look::of(&harness.ctx).take_actions()
}
