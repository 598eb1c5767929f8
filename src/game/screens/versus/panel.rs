//! The screen of a game: the bar or the lesson's task, the field, and the panel under it that takes orders.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Align2, Button, Id, Layout, Margin, Panel, Ui, vec2};

use super::board::Board;
use super::commanders::{BAR, Commanders};
use super::line::{OrderLine, Reading};
use super::pages::offers_run;
use super::turns::CELEBRATION;
use super::{Page, Played, Showing, Turn};
use crate::art::versus::{Tableau, scenery, side_ink};
use crate::art::{Ink, Scenery};
use crate::drill::{Address, Axis, Facing, Parity};
use crate::game::actions::{Focus, GoAction, MatchAction, PlayerAction};
use crate::game::platform::{code_or_link, shareable};
use crate::game::session::Preferences;
use crate::game::two_sides::Arena;
use crate::game::ui::{Egui, Paint, Style, TextBox, Widgets, card, colour, key_bar, strip};
use crate::saves::Pace;
use crate::versus::{Ending, Forecast, Go, Lesson, Mode, Outcome, Position};

/// It never changes, so that the field does not jump from go to go.
const PANEL_HEIGHT: f32 = 112.0;
const BUTTON_HEIGHT: f32 = 34.0;

pub fn show_game(
    egui: Res<Egui>,
    table: Single<(&Played, &Page, &Showing, &Reading, &mut OrderLine)>,
    arena: Single<&Arena>,
    focus: Res<Focus>,
    preferences: Res<Preferences>,
) {
    let (played, page, showing, reading, mut line) = table.into_inner();
    if *page != Page::Game {
        return;
    }
    let view = View { played, showing, reading, position: &arena, turn: played.turn(showing), pace: preferences.pace };
    let ui = &mut egui.screen("versus");
    key_bar(ui, &focus.places);
    strip(Panel::bottom("orders"), Ink::NIGHT, Margin::symmetric(8, 5)).exact_size(PANEL_HEIGHT).show(ui, |ui| {
        match view.turn {
            Turn::Person | Turn::Computer => {
                view.show_line(ui, &mut line, focus.dialog.is_none());
                view.show_reading(ui, &line);
                ui.add_enabled_ui(view.turn == Turn::Person, |ui| view.show_buttons(ui));
            }
            Turn::Absent => view.show_code(ui),
            Turn::Replay => offer(ui, &view.last_go(), Ink::TEXT, "Skip the replay"),
            Turn::RunningHome => _ = ui.words("Nobody can catch him!", Style::heading(Ink::GOLD).centred()),
            Turn::Over => view.show_end(ui),
        }
    });
    let top = strip(Panel::top("standing"), Ink::NIGHT, Margin::symmetric(12, 6));
    let bar = match played {
        Played::Lesson(lesson, _) => top.show(ui, |ui| show_task(ui, *lesson)).response.rect,
        Played::Match(_) => top.exact_size(BAR).show(ui, |_| {}).response.rect,
    };
    let room = ui.available_rect_before_wrap();
    let board = Board::with_numbers(ui, room, arena.ground().size());
    view.show_field(&mut ui.new_child(egui::UiBuilder::new().max_rect(room)), board);
    if let Some(sitting) = played.sitting() {
        let is_moving = showing.progress(view.pace).is_some();
        Commanders { sitting, position: &arena, showing, is_moving }.show(ui, bar, room, board.outer());
    }
}

struct View<'a> {
    played: &'a Played,
    showing: &'a Showing,
    reading: &'a Reading,
    position: &'a Position,
    turn: Turn,
    pace: Pace,
}

impl View<'_> {
    fn show_field(&self, ui: &mut Ui, board: Board) {
        let (position, room) = (self.position, ui.max_rect());
        let scenery = self.played.sitting().map_or(Scenery::Parade, |sitting| scenery(sitting.contest.stage));
        let last = self.showing.last.as_ref().map(|(_, forecast)| forecast);
        let moving = last.zip(self.showing.progress(self.pace));
        let preview = self.reading.go.as_ref().map(|(_, forecast)| forecast).filter(|_| self.turn == Turn::Person);
        let since_the_end =
            (self.showing.since.elapsed().as_secs_f32() - self.showing.stride(self.pace)).clamp(0.0, CELEBRATION);
        let mut tableau = Tableau::of_ground(position.ground(), scenery);
        match (moving, preview) {
            (_, Some(forecast)) => tableau.preview(position.ground(), forecast),
            (Some((forecast, progress)), None) => tableau.in_motion(forecast, progress),
            (None, None) if position.outcome().is_some() => tableau.after_the_end(position, since_the_end),
            (None, None) => {
                tableau.at_rest(position.men().iter().copied());
                let (go, formation) =
                    (self.reading.address.map(|address| Go { address, way: None }), position.formation());
                for &man in position.men() {
                    if go.is_some_and(|go| {
                        go.address != Address::Everybody && go.names(position.to_go(), &formation, man)
                    }) {
                        tableau.spotlight(man.cell);
                    }
                }
            }
        }
        ui.set_clip_rect(room);
        board.paint_verge(ui, room, scenery);
        board.paint_far_edges(ui.painter(), position.ground().size());
        board.paint(ui, tableau);
        if self.turn == Turn::Person {
            board.offer_lines(ui, position, self.reading.address);
        }
        match (moving, preview, position.outcome()) {
            (_, Some(forecast), _) => board.paint_clashes(ui.painter(), forecast),
            (Some(_), None, _) => return,
            (None, None, Some(outcome)) if since_the_end < CELEBRATION => {
                return self.paint_banner(ui, board, outcome, since_the_end);
            }
            (None, None, _) => board.paint_footprints(ui.painter(), last.unwrap_or(&Forecast::default())),
        }
        if self.turn != Turn::Over {
            board.paint_dangers(
                ui.painter(),
                &self.reading.in_danger,
                self.reading.runner.filter(|_| preview.is_none() && offers_run(self.played)),
            );
        }
    }

    /// It slides in across the field.
    fn paint_banner(&self, ui: &Ui, board: Board, outcome: Outcome, seconds: f32) {
        let word = match outcome.by {
            Ending::Breakthrough => "BREAKTHROUGH!",
            Ending::Rout => "ROUT!",
            Ending::Time => "TIME!",
            Ending::Resignation => "SURRENDER!",
        };
        let (ink, room) = (outcome.winner.map_or(Ink::GOLD, side_ink), ui.max_rect());
        let middle = board.area.center() + vec2(room.width() * (1.0 - seconds / 0.3).max(0.0).powi(2), 0.0);
        let band = egui::Rect::from_center_size(middle, vec2(board.outer().width().max(520.0), 108.0));
        ui.painter().framed(band, ink, Ink::NIGHT);
        let winner = outcome.winner.map_or("A draw".to_owned(), |side| format!("{} wins", self.played.name(side)));
        ui.painter().shadowed(
            middle - vec2(0.0, 18.0),
            Align2::CENTER_CENTER,
            word,
            Style::title(Ink::GOLD).sized(40.0),
            f32::INFINITY,
        );
        ui.painter().caption(
            middle + vec2(0.0, 28.0),
            Align2::CENTER_CENTER,
            &winner,
            Style::title(ink).sized(24.0).at_most(1),
            band.width() - 20.0,
        );
    }

    fn last_go(&self) -> String {
        let mover = self.played.name(self.position.to_go().other());
        let Some((go, forecast)) = &self.showing.last else { return String::new() };
        let gloss = if go.way == Some(Facing::North) { " (North.)" } else { "" };
        format!("{mover}: {go}{gloss} {forecast}.")
    }

    fn show_line(&self, ui: &mut Ui, line: &mut OrderLine, is_active: bool) {
        let side = self.position.to_go();
        let whose = match self.turn {
            Turn::Computer => "Thinking…".to_owned(),
            _ if self.played.is_here(side.other()) => format!("{} to go:", side.name()),
            _ => "Your go:".to_owned(),
        };
        let runs = line.text.trim().is_empty() && self.turn == Turn::Person && offers_run(self.played);
        card(side_ink(side), Ink::NIGHT).inner_margin(Margin::symmetric(6, 3)).show(ui, |ui| {
            ui.allocate_ui_with_layout(vec2(ui.available_width(), 26.0), Layout::right_to_left(Align::Center), |ui| {
                ui.push_button("Clear", GoAction::Clear);
                let label = if runs { "Run him home" } else { "Give the order" };
                let text = ui.key_text("Enter", label);
                ui.control(Button::new(text).min_size(vec2(0.0, 24.0)), label, MatchAction::GoOn);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.words(&whose, Style::heading(side_ink(side)).at_most(1));
                    let select = std::mem::take(&mut line.is_rewritten).then_some(line.text.len()..line.text.len());
                    let style = Style::body(Ink::TEXT).sized(18.0);
                    TextBox { id: Id::new("go"), label: "Order", style, active: is_active, select }
                        .show(ui, &mut line.text);
                });
            });
        });
    }

    fn show_reading(&self, ui: &mut Ui, line: &OrderLine) {
        let Reading { go, fault, in_danger, runner, .. } = self.reading;
        let is_refused = line.refused.as_ref() == Some(&line.text);
        let (text, ink) = match (fault, go) {
            (Some(fault), _) => {
                let offer = fault.suggestion.map(|go| format!("Did you mean: {go} Enter puts it on the line."));
                let ink = if go.is_some() { Ink::ORANGE } else { Ink::DIM };
                (offer.unwrap_or_else(|| fault.message.clone()), if is_refused { Ink::RED } else { ink })
            }
            (None, Some((go, forecast))) => {
                let danger = if in_danger.is_empty() { "" } else { " It leaves those marked ! open." };
                (format!("{go} {forecast}.{danger}"), Ink::GREEN)
            }
            (None, None) => match runner.filter(|_| offers_run(self.played)) {
                Some(runner) => (
                    format!(
                        "{} has a man who cannot be caught. Enter plays out the rest.",
                        self.played.name(runner.man.side)
                    ),
                    Ink::GOLD,
                ),
                None if self.showing.last.is_some() => {
                    let legend = if in_danger.is_empty() { "" } else { " A man marked ! can be taken." };
                    (format!("{}{legend}", self.last_go()), Ink::TEXT)
                }
                None => {
                    ("Name a line and a way: type r2 e, or click a number beside the field and then an arrow below, twice.".to_owned(), Ink::DIM)
                }
            },
        };
        // Two small rows fit where one of the usual size does not.
        let fits = ui.set(&text, Style::body(ink), f32::INFINITY).size().x <= ui.available_width();
        ui.allocate_ui_with_layout(vec2(ui.available_width(), 26.0), Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_height(26.0);
            ui.words(&text, if fits { Style::body(ink) } else { Style::small(ink).sized(11.0).at_most(2) });
        });
    }

    fn show_buttons(&self, ui: &mut Ui) {
        let mut buttons: Vec<(String, PlayerAction, bool)> = Vec::new();
        for axis in Axis::ALL {
            for parity in [Parity::Odd, Parity::Even] {
                let address = Address::Alternate(axis, parity);
                buttons.push((
                    address.to_string(),
                    GoAction::Address(address).into(),
                    self.reading.address == Some(address),
                ));
            }
        }
        for (way, label) in Go::WAYS.into_iter().zip(["↑ North", "→ East", "↓ South", "← West", "Forward"]) {
            let is_chosen = self.reading.go.as_ref().is_some_and(|(go, _)| go.way == way);
            buttons.push((label.to_owned(), GoAction::Way(way).into(), is_chosen));
        }
        let width =
            ((ui.available_width() - 20.0) / buttons.len() as f32 - ui.spacing().item_spacing.x).min(110.0).floor();
        let spare = ui.available_width() - 20.0 - (width + ui.spacing().item_spacing.x) * buttons.len() as f32;
        ui.horizontal(|ui| {
            ui.spacing_mut().button_padding.x = 0.0;
            ui.add_space(spare / 2.0);
            for (place, (label, action, is_chosen)) in buttons.into_iter().enumerate() {
                ui.add_space(if place == 4 { 20.0 } else { 0.0 });
                // The addresses have the longer names.
                let width = width + if place < 4 { 10.0 } else { -8.0 };
                let text = ui.set(&label, Style::small(if is_chosen { Ink::BLACK } else { Ink::TEXT }), width);
                let button = Button::new((egui::Atom::grow(), text, egui::Atom::grow()))
                    .gap(0.0)
                    .min_size(vec2(width, BUTTON_HEIGHT - 4.0));
                let button = if is_chosen { button.fill(colour(Ink::GOLD)) } else { button };
                ui.control(button, label.trim_start_matches(|sign: char| !sign.is_alphabetic()), action);
            }
        });
    }

    fn show_code(&self, ui: &mut Ui) {
        let Some(sitting) = self.played.sitting() else { return };
        let other = self.played.name(self.position.to_go());
        let text = code_or_link("this code, and paste the answer here", "this link, and open the one that comes back");
        offer(ui, &format!("Send {other}'s player {text}."), Ink::GOLD, code_or_link("Copy the code", "Copy the link"));
        ui.words(
            &sitting.contest.code().map(shareable).unwrap_or_default(),
            Style::small(Ink::DIM).at_most(2).centred(),
        );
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
                    ui.vertical_centered(|ui| ui.push_button(label, MatchAction::CopyCode));
                }
            }
        }
    }
}

/// A sentence, with a large button under it for what Enter does.
fn offer(ui: &mut Ui, text: &str, ink: Ink, label: &str) {
    ui.add_space(4.0);
    ui.words(text, Style::body(ink).sized(16.0).at_most(2).centred());
    ui.add_space(2.0);
    ui.vertical_centered(|ui| go_on_button(ui, label));
}

pub fn go_on_button(ui: &mut Ui, label: &str) {
    let text = ui.key_text("Enter", label);
    ui.spacing_mut().button_padding.x = 16.0;
    ui.control(Button::new(text).min_size(vec2(0.0, BUTTON_HEIGHT)), label, MatchAction::GoOn);
}

fn show_task(ui: &mut Ui, lesson: Lesson) {
    let title = format!("{} of {}: {}", lesson as usize + 1, Lesson::ALL.len(), lesson.title());
    ui.words(&title, Style::heading(Ink::GOLD).centred());
    ui.vertical_centered(|ui| {
        ui.set_max_width(ui.available_width().min(940.0));
        ui.words(lesson.task(), Style::body(Ink::TEXT).sized(16.0).centred());
    });
}
