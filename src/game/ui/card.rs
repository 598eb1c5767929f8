//! A card in a panel that says how things stand and offers the way on. It takes no keys from the order line.

use bevy::prelude::*;
use bevy_egui::egui::{ProgressBar, Ui};

use super::{BigButton, Style, Widgets, button_rows, card, colour, sentence};
use crate::art::{Ink, Sprite as Art};
use crate::game::actions::{PlayerAction, binding};

/// On the game's entity it lasts until the position changes.
#[derive(Component, Clone)]
pub struct Card {
    title: String,
    ink: Ink,
    text: String,
    medals: Option<u8>,
    emblem: Option<Art>,
    progress: Option<f32>,
    /// Each with its key and its label.
    choices: Vec<(String, String, PlayerAction)>,
}

const ENTER: &str = "Enter";

impl Card {
    pub fn new(title: impl Into<String>, ink: Ink, text: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            ink,
            text: text.into(),
            medals: None,
            emblem: None,
            progress: None,
            choices: Vec::new(),
        }
    }

    /// The first choice, which Enter takes while the line is empty.
    pub fn or_on_enter(mut self, label: &str, action: impl Into<PlayerAction>) -> Self {
        self.choices.insert(0, (ENTER.into(), label.into(), action.into()));
        self
    }

    /// A choice with its key and label from the table.
    pub fn or(self, action: impl Into<PlayerAction>) -> Self {
        let action = action.into();
        self.or_called(binding(&action).map_or("", |row| row.label), action)
    }

    pub fn or_called(mut self, label: &str, action: impl Into<PlayerAction>) -> Self {
        let action = action.into();
        self.choices.push((binding(&action).map(|row| row.key()).unwrap_or_default(), label.into(), action));
        self
    }

    pub fn adding(mut self, more: &str) -> Self {
        self.text += more;
        self
    }

    pub fn with_medals(self, medals: u8) -> Self {
        Self { medals: Some(medals), ..self }
    }

    pub fn with_emblem(self, emblem: Option<Art>) -> Self {
        Self { emblem, ..self }
    }

    /// From 0 to 1.
    pub fn with_progress(self, share: f32) -> Self {
        Self { progress: Some(share), ..self }
    }

    pub fn on_enter(&self) -> Option<&PlayerAction> {
        self.choices.iter().find(|(key, ..)| key == ENTER).map(|(.., action)| action)
    }

    pub fn ink(&self) -> Ink {
        self.ink
    }

    /// For a screen reader.
    pub fn spoken(&self) -> String {
        let medals = self.medals.map(|won| format!(" {won} of 3 medals.")).unwrap_or_default();
        format!("{} {}{medals}", sentence(&self.title), self.text)
    }

    pub fn show(&self, ui: &mut Ui) {
        ui.add_space(2.0);
        card(self.ink, Ink::NIGHT).show(ui, |ui| {
            ui.words(&self.title, Style::heading(self.ink).at_most(2).centred());
            if let Some(won) = self.medals {
                ui.medal_row(won, 2.0);
            }
            if let Some(emblem) = self.emblem {
                let image = ui.sprite_image(emblem, 2.0).alt_text("Badge");
                ui.vertical_centered(|ui| ui.add(image));
            }
            if let Some(share) = self.progress {
                ui.add(ProgressBar::new(share).fill(colour(Ink::GOLD)).corner_radius(2).desired_height(10.0));
            }
            // A narrow panel is low, and the way on must not be scrolled out of it.
            if ui.is_narrow() {
                self.show_big_choices(ui);
            }
            ui.words(&self.text, Style::body(Ink::TEXT).sized(13.0).centred());
            if !ui.is_narrow() {
                ui.horizontal_wrapped(|ui| self.show_choices(ui));
            }
        });
    }

    /// Only its buttons, in a row across the middle.
    pub fn show_choices_centred(&self, ui: &mut Ui) {
        if ui.is_narrow() {
            return self.show_big_choices(ui);
        }
        let padding = 2.0 * ui.spacing().button_padding.x + ui.spacing().item_spacing.x;
        let width: f32 = self.choices.iter().map(|(key, label, _)| ui.key_text(key, label).size().x + padding).sum();
        ui.horizontal_wrapped(|ui| {
            ui.add_space((ui.available_width() - width).max(0.0) / 2.0);
            self.show_choices(ui);
        });
    }

    fn show_big_choices(&self, ui: &mut Ui) {
        let button = |(key, label, action): &(String, String, PlayerAction)| {
            let button = BigButton::new(label, action.clone());
            if key == ENTER { button.coloured(Ink::BLACK, Ink::GOLD) } else { button }
        };
        button_rows(ui, &[self.choices.iter().map(button).collect()]);
    }

    fn show_choices(&self, ui: &mut Ui) {
        for (key, label, action) in &self.choices {
            ui.key_button(key, label, action.clone());
        }
    }
}

#[cfg(test)]
impl Card {
    pub fn choice(&self, label: &str) -> Option<PlayerAction> {
        self.choices.iter().find(|choice| choice.1 == label).map(|(.., action)| action.clone())
    }
}
