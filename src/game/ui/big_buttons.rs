//! Rows of buttons for a finger, which share the whole width as the keys of a keyboard do.

use std::sync::Arc;

use bevy_egui::egui::{Button, Color32, Galley, Response, Ui, vec2};

use super::{FINGER, Style, Widgets, colour};
use crate::art::palette::Ink;
use crate::game::actions::{PlayerAction, binding};

const GAP: f32 = 3.0;
const PADDING: f32 = 2.0;
/// The height that a row takes.
pub const BUTTON_ROW: f32 = FINGER + GAP;

#[derive(Clone)]
pub struct BigButton {
    pub label: String,
    pub action: PlayerAction,
    /// What it shows, in one row or two.
    face: String,
    ink: Ink,
    fill: Ink,
    is_enabled: bool,
}

impl BigButton {
    pub fn new(label: impl Into<String>, action: impl Into<PlayerAction>) -> Self {
        let label = label.into();
        let face = in_two_rows(&label);
        Self { label, action: action.into(), face, ink: Ink::TEXT, fill: Ink::PANEL_LIGHT, is_enabled: true }
    }

    /// With its label from the table of actions.
    pub fn action(action: impl Into<PlayerAction>) -> Self {
        let action = action.into();
        Self::new(binding(&action).map_or("", |row| row.label), action)
    }

    /// A shorter text in place of the label, which a screen reader still gets.
    pub fn showing(self, face: &str) -> Self {
        Self { face: in_two_rows(face), ..self }
    }

    pub fn coloured(self, ink: Ink, fill: Ink) -> Self {
        Self { ink, fill, ..self }
    }

    /// Otherwise it is greyed out, and keeps its place.
    pub fn only_if(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    fn text(&self, ui: &mut Ui) -> Arc<Galley> {
        ui.set(&self.face, Style::small(self.ink).centred(), f32::INFINITY)
    }

    fn least_width(&self, ui: &mut Ui) -> f32 {
        (self.text(ui).size().x + 2.0 * PADDING).max(FINGER).ceil()
    }

    /// With the gap after it.
    pub(super) fn least_room(&self, ui: &mut Ui) -> f32 {
        self.least_width(ui) + GAP
    }

    /// It is at least `width` wide.
    pub fn show(&self, ui: &mut Ui, width: f32) -> Response {
        if self.is_enabled {
            self.add_to(ui, width)
        } else {
            ui.add_enabled_ui(false, |ui| self.add_to(ui, width)).inner
        }
    }

    fn add_to(&self, ui: &mut Ui, width: f32) -> Response {
        let size = vec2(width.max(self.least_width(ui)), FINGER);
        let in_one_row = ui.set(&self.face.replace('\n', " "), Style::small(self.ink), f32::INFINITY);
        let text = if in_one_row.size().x + 12.0 <= size.x { in_one_row } else { self.text(ui) };
        let response =
            ui.control(Button::new("").min_size(size).fill(colour(self.fill)), &self.label, self.action.clone());
        if response.is_pointer_button_down_on() {
            ui.painter().rect_filled(response.rect, 2.0, colour(Ink::TEXT).gamma_multiply(0.25));
        }
        ui.painter().galley((response.rect.center() - text.rect.center().to_vec2()).round(), text, Color32::WHITE);
        response
    }
}

/// Broken at the space that is nearest to its middle.
fn in_two_rows(words: &str) -> String {
    match words.match_indices(' ').min_by_key(|(at, _)| (2 * at + 1).abs_diff(words.len())) {
        Some((at, _)) => format!("{}\n{}", &words[..at], &words[at + 1..]),
        None => words.to_owned(),
    }
}

/// The room that a row has for buttons and their gaps.
pub(super) fn room_in(width: f32) -> f32 {
    width + GAP
}

/// Each group begins a row, and takes more than one if it must.
pub fn rows_of<'a>(ui: &mut Ui, groups: &'a [Vec<BigButton>], width: f32) -> Vec<&'a [BigButton]> {
    let mut rows = Vec::new();
    for group in groups.iter().filter(|group| !group.is_empty()) {
        let (mut first, mut taken) = (0, 0.0);
        for (place, button) in group.iter().enumerate() {
            let needed = button.least_room(ui);
            if taken + needed > room_in(width) && place > first {
                rows.push(&group[first..place]);
                (first, taken) = (place, 0.0);
            }
            taken += needed;
        }
        rows.push(&group[first..]);
    }
    rows
}

pub fn button_rows(ui: &mut Ui, groups: &[Vec<BigButton>]) {
    let width = ui.available_width();
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = GAP;
        for row in rows_of(ui, groups, width) {
            button_row(ui, row);
        }
    });
}

/// The buttons are equally wide, apart from any that need more.
pub(super) fn button_row(ui: &mut Ui, buttons: &[BigButton]) -> Vec<Response> {
    let mut widest_first: Vec<f32> = buttons.iter().map(|button| button.least_room(ui)).collect();
    widest_first.sort_by(|one, other| other.total_cmp(one));
    let (mut room, mut sharers) = (room_in(ui.available_width()), buttons.len() as f32);
    for needed in widest_first {
        if needed > room / sharers && sharers > 1.0 {
            room -= needed;
            sharers -= 1.0;
        }
    }
    let width = (room / sharers - GAP).floor();
    let row = ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        buttons.iter().map(|button| button.show(ui, width)).collect()
    });
    row.inner
}
