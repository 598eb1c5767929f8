//! The panel that takes orders: the line, what it would do, and the buttons. When no order is due it offers the way on.

use bevy_egui::egui::{self, Align, Align2, Button, Id, Layout, Margin, ScrollArea, Ui, vec2};

use super::line::{OrderLine, Reading};
use super::pages::offers_run;
use super::panel::View;
use super::{Played, Turn};
use crate::art::Ink;
use crate::art::versus::side_ink;
use crate::drill::{Address, Axis, Facing, Parity};
use crate::game::actions::{GoAction, MatchAction, OpenAction, PlayerAction};
use crate::game::platform::{code_or_link, shareable};
use crate::game::ui::{BigButton, FINGER, Paint, Style, TextBox, Widgets, button_rows, card, colour};
use crate::versus::{Go, Mode};

const BUTTON_HEIGHT: f32 = 34.0;
/// Between the buttons of a narrow layout, and between its rows.
const GAP: f32 = 3.0;
/// The height of a narrow layout's line, and of one row of the text under it.
const LINE: f32 = FINGER + 4.0;
const TEXT_ROW: f32 = 16.5;
/// From this width up, a narrow layout has its buttons in one row.
const ONE_ROW_FROM: f32 = 740.0;

/// What the panel needs at this width. It never changes with the turn, so that the field does not jump from go to go.
pub fn panel_height(ui: &mut Ui, width: f32) -> f32 {
    match (ui.is_narrow(), ui.is_cramped()) {
        (false, _) => 102.0,
        (true, true) => LINE + GAP + 2.0 * TEXT_ROW,
        (true, false) if width >= ONE_ROW_FROM => LINE + GAP + 2.0 * TEXT_ROW + GAP + FINGER,
        (true, false) => LINE + GAP + 3.0 * TEXT_ROW + 2.0 * (GAP + FINGER),
    }
}

struct OrderButton {
    /// With its arrow, if it has one.
    words: String,
    action: PlayerAction,
    fill: Option<Ink>,
}

impl OrderButton {
    fn label(&self) -> &str {
        self.words.trim_start_matches(|sign: char| !sign.is_alphabetic())
    }
}

impl View<'_> {
    pub fn show_orders(&self, ui: &mut Ui, line: &mut OrderLine, is_active: bool) {
        match self.turn {
            Turn::Person | Turn::Computer if ui.is_narrow() => {
                ui.spacing_mut().item_spacing = vec2(GAP, GAP);
                self.show_narrow_line(ui, line, is_active);
                let rows = if ui.available_width() >= ONE_ROW_FROM { 1 } else { 2 };
                let buttons = if ui.is_cramped() { 0.0 } else { rows as f32 * (FINGER + GAP) };
                self.show_narrow_reading(ui, line, ui.available_height() - buttons);
                if !ui.is_cramped() {
                    ui.add_enabled_ui(self.turn == Turn::Person, |ui| self.show_pad(ui, line, rows));
                }
            }
            Turn::Person | Turn::Computer => {
                self.show_line(ui, line, is_active);
                self.show_reading(ui, line);
                ui.add_enabled_ui(self.turn == Turn::Person, |ui| self.show_buttons(ui));
            }
            _ if ui.is_narrow() => {
                let usual_height = if self.turn == Turn::Absent { 180.0 } else { 130.0 };
                ui.add_space(((ui.available_height() - usual_height) / 2.0).max(0.0).round());
                ScrollArea::vertical().show(ui, |ui| self.show_way_on(ui));
            }
            _ => self.show_way_on(ui),
        }
    }

    fn show_way_on(&self, ui: &mut Ui) {
        match self.turn {
            Turn::Absent => self.show_code(ui),
            Turn::Replay => offer(ui, &self.last_go(), Ink::TEXT, "Skip the replay"),
            Turn::RunningHome => _ = ui.words("Nobody can catch him!", Style::heading(Ink::GOLD).centred()),
            Turn::Over => self.show_end(ui),
            Turn::Person | Turn::Computer => {}
        }
    }

    fn last_go(&self) -> String {
        let mover = self.played.name(self.position.to_go().other());
        let Some((go, forecast)) = &self.showing.last else { return String::new() };
        let gloss = if go.way == Some(Facing::North) { " (North.)" } else { "" };
        format!("{mover}: {go}{gloss} {forecast}.")
    }

    fn whose_go(&self) -> String {
        let side = self.position.to_go();
        match self.turn {
            Turn::Computer => "Thinking…".to_owned(),
            _ if self.played.is_here(side.other()) => format!("{} to go:", side.name()),
            _ => "Your go:".to_owned(),
        }
    }

    /// Whether going on would play out the rest of the game.
    fn runs(&self, line: &OrderLine) -> bool {
        line.text.trim().is_empty() && self.turn == Turn::Person && offers_run(self.played)
    }

    fn go_on_label(&self, line: &OrderLine) -> &'static str {
        if self.runs(line) { "Run him home" } else { "Give the order" }
    }

    fn show_line(&self, ui: &mut Ui, line: &mut OrderLine, is_active: bool) {
        let ink = side_ink(self.position.to_go());
        card(ink, Ink::NIGHT).inner_margin(Margin::symmetric(6, 3)).show(ui, |ui| {
            ui.allocate_ui_with_layout(vec2(ui.available_width(), 26.0), Layout::right_to_left(Align::Center), |ui| {
                ui.push_button("Clear", GoAction::Clear);
                let label = self.go_on_label(line);
                let text = ui.key_text("Enter", label);
                ui.control(Button::new(text).min_size(vec2(0.0, 24.0)), label, MatchAction::GoOn);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.words(&self.whose_go(), Style::heading(ink).at_most(1));
                    show_text_box(ui, line, 18.0, is_active);
                });
            });
        });
    }

    /// An order needs all of its width, so whose go it is shows only while it is empty.
    fn show_narrow_line(&self, ui: &mut Ui, line: &mut OrderLine, is_active: bool) {
        let ink = side_ink(self.position.to_go());
        card(ink, Ink::NIGHT).inner_margin(Margin { left: 6, ..Margin::ZERO }).show(ui, |ui| {
            ui.allocate_ui_with_layout(
                vec2(ui.available_width(), FINGER),
                Layout::right_to_left(Align::Center),
                |ui| {
                    ui.spacing_mut().button_padding.x = 6.0;
                    if ui.is_cramped() {
                        let give = Button::new(ui.set("Give", Style::small(Ink::BLACK), f32::INFINITY));
                        let give = ui.control(give.fill(colour(Ink::GREEN)), self.go_on_label(line), MatchAction::GoOn);
                        ui.edits(&give, text_box_id());
                    }
                    let edit = match line.text.is_empty() {
                        true => ui.push_button("Paste", OpenAction::Paste),
                        false => ui.push_button("Clear", GoAction::Clear),
                    };
                    ui.edits(&edit, text_box_id());
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                        if line.text.is_empty() {
                            let (start, whose) = (ui.max_rect().left_center() + vec2(6.0, 0.0), self.whose_go());
                            let (style, width) = (Style::heading(ink).at_most(1), ui.available_width());
                            ui.painter().caption(start, Align2::LEFT_CENTER, whose.trim_end_matches(':'), style, width);
                        }
                        show_text_box(ui, line, 14.0, is_active);
                    });
                },
            );
        });
    }

    /// What to say under the line, and a legend that may follow it.
    fn reading_in_words(&self, line: &OrderLine, is_narrow: bool) -> (String, &'static str, Ink) {
        let Reading { go, fault, in_danger, runner, .. } = self.reading;
        let is_refused = line.refused.as_ref() == Some(&line.text);
        let legend = |words| if in_danger.is_empty() { "" } else { words };
        match (fault, go) {
            (Some(fault), _) => {
                let key = if is_narrow { "Giving the order" } else { "Enter" };
                let offer = fault.suggestion.map(|go| format!("Did you mean: {go} {key} puts it on the line."));
                let ink = if go.is_some() { Ink::ORANGE } else { Ink::DIM };
                (offer.unwrap_or_else(|| fault.message.clone()), "", if is_refused { Ink::RED } else { ink })
            }
            (None, Some((go, forecast))) => {
                let is_on_the_line = is_narrow && line.text == go.to_string();
                let text = if is_on_the_line { format!("{forecast}.") } else { format!("{go} {forecast}.") };
                (text, legend(" It leaves those marked ! open."), Ink::GREEN)
            }
            (None, None) => match runner.filter(|_| offers_run(self.played)) {
                Some(runner) => {
                    let name = self.played.name(runner.man.side);
                    let key = if is_narrow { "\"Run home\"" } else { "Enter" };
                    (format!("{name} has a man who cannot be caught. {key} plays out the rest."), "", Ink::GOLD)
                }
                None if self.showing.last.is_some() => {
                    (self.last_go(), legend(" A man marked ! can be taken."), Ink::TEXT)
                }
                None if is_narrow => {
                    ("Tap a man for his row, or again for his column. Then tap a way twice.".to_owned(), "", Ink::DIM)
                }
                None => {
                    let how = "Name a line and a way: type r2 e, or click a number beside the field and then an arrow below, twice.";
                    (how.to_owned(), "", Ink::DIM)
                }
            },
        }
    }

    fn show_reading(&self, ui: &mut Ui, line: &OrderLine) {
        let (text, legend, ink) = self.reading_in_words(line, false);
        let text = text + legend;
        // Two small rows fit where one of the usual size does not.
        let fits = ui.set(&text, Style::body(ink), f32::INFINITY).size().x <= ui.available_width();
        ui.allocate_ui_with_layout(vec2(ui.available_width(), 26.0), Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_height(26.0);
            ui.words(&text, if fits { Style::body(ink) } else { Style::small(ink).sized(11.0).at_most(2) });
        });
    }

    /// The legend is left out where it does not fit, and a text that is still too long scrolls.
    fn show_narrow_reading(&self, ui: &mut Ui, line: &OrderLine, height: f32) {
        let (text, legend, ink) = self.reading_in_words(line, true);
        let (whole, width) = (format!("{text}{legend}"), ui.available_width());
        let fits = ui.set(&whole, Style::body(ink), width).size().y <= height;
        let rows = ScrollArea::vertical().id_salt(&text).auto_shrink(false).min_scrolled_height(0.0).max_height(height);
        rows.show(ui, |ui| ui.words(if fits { &whole } else { &text }, Style::body(ink)));
    }

    /// Four addresses, and then the five ways.
    fn buttons(&self) -> Vec<OrderButton> {
        let mut buttons = Vec::new();
        for axis in Axis::ALL {
            for parity in [Parity::Odd, Parity::Even] {
                let address = Address::Alternate(axis, parity);
                let fill = (self.reading.address == Some(address)).then_some(Ink::GOLD);
                buttons.push(OrderButton {
                    words: address.to_string(),
                    action: GoAction::Address(address).into(),
                    fill,
                });
            }
        }
        for (way, words) in Go::WAYS.into_iter().zip(["↑ North", "→ East", "↓ South", "← West", "Forward"]) {
            let fill = self.reading.go.as_ref().is_some_and(|(go, _)| go.way == way).then_some(Ink::GOLD);
            buttons.push(OrderButton { words: words.to_owned(), action: GoAction::Way(way).into(), fill });
        }
        buttons
    }

    /// The same buttons for a finger, each with its words one over another. The last gives the order.
    fn show_pad(&self, ui: &mut Ui, line: &OrderLine, rows: usize) {
        let mut buttons = self.buttons();
        // West goes to the left of the other arrows and East to their right. In two rows, Forward ends the first.
        buttons[4..8].rotate_right(1);
        buttons.swap(6, 7);
        if rows == 2 {
            buttons[4..].rotate_right(1);
        }
        let is_ready = self.runs(line) || self.reading.go.is_some() && self.reading.fault.is_none();
        let big = |button: &OrderButton| {
            filled(BigButton::new(button.label(), button.action.clone()).showing(&button.words), button.fill)
        };
        let face = if self.runs(line) { "Run home" } else { "Give order" };
        let give = BigButton::new(self.go_on_label(line), MatchAction::GoOn).showing(face);
        let all: Vec<BigButton> =
            buttons.iter().map(big).chain([filled(give, is_ready.then_some(Ink::GREEN))]).collect();
        button_rows(ui, &all.chunks(all.len() / rows).map(Vec::from).collect::<Vec<_>>());
    }

    fn show_buttons(&self, ui: &mut Ui) {
        let buttons = self.buttons();
        let width =
            ((ui.available_width() - 20.0) / buttons.len() as f32 - ui.spacing().item_spacing.x).min(110.0).floor();
        let spare = ui.available_width() - 20.0 - (width + ui.spacing().item_spacing.x) * buttons.len() as f32;
        ui.horizontal(|ui| {
            ui.spacing_mut().button_padding.x = 0.0;
            ui.add_space(spare / 2.0);
            for (place, button) in buttons.iter().enumerate() {
                ui.add_space(if place == 4 { 20.0 } else { 0.0 });
                // The addresses have the longer names.
                let width = width + if place < 4 { 10.0 } else { -8.0 };
                let text = ui.set(
                    &button.words,
                    Style::small(if button.fill.is_some() { Ink::BLACK } else { Ink::TEXT }),
                    width,
                );
                let face = Button::new((egui::Atom::grow(), text, egui::Atom::grow()))
                    .gap(0.0)
                    .min_size(vec2(width, BUTTON_HEIGHT - 4.0));
                let face = if let Some(fill) = button.fill { face.fill(colour(fill)) } else { face };
                ui.control(face, button.label(), button.action.clone());
            }
        });
    }

    fn show_code(&self, ui: &mut Ui) {
        let Some(sitting) = self.played.sitting() else { return };
        let other = self.played.name(self.position.to_go());
        let text = code_or_link("this code, and paste the answer here", "this link, and open the one that comes back");
        offer(ui, &format!("Send {other}'s player {text}."), Ink::GOLD, code_or_link("Copy the code", "Copy the link"));
        let mut rows = 2;
        if ui.is_narrow() {
            ui.vertical_centered(|ui| second_button(ui, "Paste the answer", OpenAction::Paste));
            rows = (ui.available_height() / TEXT_ROW) as usize;
        }
        if rows > 0 {
            let code = sitting.contest.code().map(shareable).unwrap_or_default();
            ui.words(&code, Style::small(Ink::DIM).at_most(rows.min(2)).centred());
        }
    }

    fn show_end(&self, ui: &mut Ui) {
        match self.played {
            Played::Lesson(lesson, game) if lesson.verdict(game) == Some(true) => {
                offer(
                    ui,
                    lesson.moral(),
                    Ink::GREEN,
                    if lesson.next().is_some() { "Next position" } else { "Play a match" },
                );
            }
            Played::Lesson(lesson, _) => offer(ui, lesson.advice(), Ink::ORANGE, "Try again"),
            Played::Match(sitting) => {
                let Some(outcome) = self.position.outcome() else { return };
                offer(ui, &outcome.told(outcome.winner.map_or("", |side| self.played.name(side))), Ink::GOLD, "Go on");
                if sitting.mode() == Mode::Link {
                    let label =
                        code_or_link("Copy the code, to show how it ended", "Copy the link, to show how it ended");
                    ui.vertical_centered(|ui| second_button(ui, label, MatchAction::CopyCode));
                }
            }
        }
    }
}

fn filled(button: BigButton, fill: Option<Ink>) -> BigButton {
    match fill {
        Some(fill) => button.coloured(Ink::BLACK, fill),
        None => button,
    }
}

fn text_box_id() -> Id {
    Id::new("go")
}

fn show_text_box(ui: &mut Ui, line: &mut OrderLine, size: f32, is_active: bool) {
    let select = std::mem::take(&mut line.is_rewritten).then_some(line.text.len()..line.text.len());
    let style = Style::body(Ink::TEXT).sized(size);
    TextBox { id: text_box_id(), label: "Order", style, active: is_active, select }.show(ui, &mut line.text);
}

/// A sentence, with a large button under it for what Enter does.
fn offer(ui: &mut Ui, text: &str, ink: Ink, label: &str) {
    let is_small = ui.is_narrow() && ui.available_width() < ONE_ROW_FROM;
    let style = if is_small { Style::body(ink) } else { Style::body(ink).sized(16.0).at_most(2) };
    ui.add_space(4.0);
    ui.words(text, style.centred());
    ui.add_space(2.0);
    ui.vertical_centered(|ui| go_on_button(ui, label));
}

pub fn go_on_button(ui: &mut Ui, label: &str) {
    if ui.is_narrow() {
        let text = ui.set(label, Style::heading(Ink::BLACK), f32::INFINITY);
        let size = finger_button_size(ui);
        ui.control(Button::new(text).fill(colour(Ink::GOLD)).min_size(size), label, MatchAction::GoOn);
        return;
    }
    let text = ui.key_text("Enter", label);
    ui.spacing_mut().button_padding.x = 16.0;
    ui.control(Button::new(text).min_size(vec2(0.0, BUTTON_HEIGHT)), label, MatchAction::GoOn);
}

/// One that goes with [`go_on_button`].
pub fn second_button(ui: &mut Ui, label: &str, action: impl Into<PlayerAction>) {
    if ui.is_narrow() {
        let size = finger_button_size(ui);
        let text = ui.set(label, Style::small(Ink::TEXT), size.x - 20.0);
        ui.control(Button::new(text).min_size(size), label, action);
    } else {
        ui.push_button(label, action);
    }
}

fn finger_button_size(ui: &Ui) -> egui::Vec2 {
    vec2(ui.available_width().min(320.0), FINGER)
}
