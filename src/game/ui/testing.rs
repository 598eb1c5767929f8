//! Panels under test, with the theme and without Bevy. Controls are found by their labels.

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{Ui, Vec2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use super::theme::{self, Look};
use super::{FINGER, Room};
use crate::game::actions::PlayerAction;

pub fn harness<'a, S>(state: S, show: impl FnMut(&mut Ui, &mut S) + 'a) -> Harness<'a, S> {
    window(vec2(800.0, 600.0), state, show)
}

/// The same on the smallest phone.
pub fn phone<'a, S>(state: S, show: impl FnMut(&mut Ui, &mut S) + 'a) -> Harness<'a, S> {
    window(vec2(360.0, 640.0), state, show)
}

fn window<'a, S>(size: Vec2, state: S, mut show: impl FnMut(&mut Ui, &mut S) + 'a) -> Harness<'a, S> {
    let mut has_fonts = false;
    let frame = move |ui: &mut Ui, state: &mut S| {
        if std::mem::replace(&mut has_fonts, true) {
            show(ui, state);
        } else {
            theme::install(ui.ctx());
            theme::lay_out_for(ui.ctx(), Room::choose(size, false));
        }
    };
    let mut harness = Harness::builder().with_size(size).build_ui_state(frame, state);
    harness.run_steps(3);
    harness
}

/// Every button is large enough to tap, and within the window's width.
#[track_caller]
pub fn assert_fit_for_a_finger<S>(harness: &Harness<S>) {
    for button in harness.get_all_by_role(Role::Button) {
        let (area, window) = (button.rect(), harness.ctx.content_rect());
        assert!(area.size().min_elem() >= FINGER && area.right() <= window.right(), "{button:?} is at {area}");
    }
}

/// Clicks the control with this label, and returns what that asked for.
pub fn click<S>(harness: &mut Harness<S>, label: &str) -> Vec<PlayerAction> {
    harness.get_by_label(label).click();
    harness.run_steps(2);
    Look::of(&harness.ctx).take_actions()
}
