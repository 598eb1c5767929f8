//! The screen of a game: the bar or the lesson's task, the field, and the place of the panel that takes orders.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Margin, Panel, Rect, Sense, Ui, WidgetType, vec2};

use super::board::Board;
use super::commanders::{BAR, Commanders, SPEECH};
use super::line::{OrderLine, Reading};
use super::orders::panel_height;
use super::pages::offers_run;
use super::turns::CELEBRATION;
use super::{Page, Played, Showing, Turn};
use crate::art::versus::{Tableau, scenery, side_ink};
use crate::art::{Ink, Scenery};
use crate::drill::Address;
use crate::game::actions::Focus;
use crate::game::session::Preferences;
use crate::game::two_sides::Arena;
use crate::game::ui::{Egui, Paint, Room, Style, Widgets, key_bar, strip};
use crate::saves::Pace;
use crate::versus::{Ending, Forecast, Go, Lesson, Outcome, Position};

/// A screen on its side that is lower than this has the panel beside the field.
const LOWEST_STACK: f32 = 600.0;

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
    view.show(&mut egui.screen("versus"), &mut line, &focus);
}

pub struct View<'a> {
    pub played: &'a Played,
    pub showing: &'a Showing,
    pub reading: &'a Reading,
    pub position: &'a Position,
    pub turn: Turn,
    pace: Pace,
}

impl View<'_> {
    fn show(&self, ui: &mut Ui, line: &mut OrderLine, focus: &Focus) {
        let (whole, is_cramped) = (ui.max_rect().size(), ui.is_cramped());
        let bar = if ui.room() == Room::OnItsSide && whole.y < LOWEST_STACK {
            // The field needs the whole height, so everything else stands beside it.
            let column = strip(Panel::right("beside"), Ink::NIGHT, Margin::ZERO);
            let width = (whole.x * 0.46).clamp(320.0, 440.0).round();
            column.exact_size(width).show(ui, |ui| self.show_panels(ui, line, focus, true)).inner
        } else {
            self.show_panels(ui, line, focus, false)
        };
        if let Played::Lesson(lesson, _) = self.played
            && !is_cramped
        {
            let margin = if ui.is_narrow() { Margin::same(6) } else { Margin::symmetric(12, 6) };
            strip(Panel::top("task"), Ink::NIGHT, margin).show(ui, |ui| show_task(ui, *lesson));
        }
        let room = ui.available_rect_before_wrap();
        let mut board = Board::with_numbers(ui, room, self.position.ground().size());
        if ui.room() == Room::Upright && bar.is_some() {
            board = board.leaving_above(SPEECH, room);
        }
        self.show_field(&mut ui.new_child(egui::UiBuilder::new().max_rect(room)), board);
        if let Some((sitting, bar)) = self.played.sitting().zip(bar) {
            let is_moving = self.showing.progress(self.pace).is_some();
            let commanders = Commanders { sitting, position: self.position, showing: self.showing, is_moving };
            commanders.show(ui, bar, room, board.outer());
        }
    }

    /// The key bar and the orders, which take all that is left if they are `alone` in the room. Returns the place that
    /// is kept for the commanders, if they are shown.
    fn show_panels(&self, ui: &mut Ui, line: &mut OrderLine, focus: &Focus, alone: bool) -> Option<Rect> {
        let is_cramped = ui.is_cramped();
        if !is_cramped {
            key_bar(ui, &focus.places);
        }
        let bar = self.played.sitting().filter(|_| !is_cramped).map(|_| {
            strip(Panel::top("standing"), Ink::NIGHT, Margin::ZERO).exact_size(BAR).show(ui, |_| {}).response.rect
        });
        let margin = if ui.is_narrow() { Margin::same(4) } else { Margin::symmetric(8, 5) };
        let needed = panel_height(ui, ui.available_width() - margin.sum().x) + margin.sum().y;
        let height = if alone { ui.available_height() } else { needed.ceil() };
        strip(Panel::bottom("orders"), Ink::NIGHT, margin)
            .exact_size(height)
            .show(ui, |ui| self.show_orders(ui, line, focus.dialog.is_none()));
        bar
    }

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
        let field = ui.interact(board.area, ui.id().with("field"), Sense::hover());
        ui.name(&field, WidgetType::Image, &position.in_words());
        board.paint_outline(ui.painter());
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
        let width = board.outer().width().max(520.0).min(room.width());
        let band = Rect::from_center_size(middle, vec2(width, 108.0));
        ui.painter().framed(band, ink, Ink::NIGHT);
        let winner = outcome.winner.map_or("A draw".to_owned(), |side| format!("{} wins", self.played.name(side)));
        ui.painter().shadowed(
            middle - vec2(0.0, 18.0),
            Align2::CENTER_CENTER,
            word,
            Style::title(Ink::GOLD).sized(if width < 520.0 { 24.0 } else { 40.0 }),
            f32::INFINITY,
        );
        ui.painter().caption(
            middle + vec2(0.0, 28.0),
            Align2::CENTER_CENTER,
            &winner,
            Style::title(ink).sized(if width < 520.0 { 16.0 } else { 24.0 }).at_most(1),
            band.width() - 20.0,
        );
    }
}

fn show_task(ui: &mut Ui, lesson: Lesson) {
    let title = format!("{} of {}: {}", lesson as usize + 1, Lesson::ALL.len(), lesson.title());
    let fits = ui.set(&title, Style::heading(Ink::GOLD), f32::INFINITY).size().x <= ui.available_width();
    ui.words(&title, if fits { Style::heading(Ink::GOLD) } else { Style::body(Ink::GOLD) }.centred());
    ui.vertical_centered(|ui| {
        ui.set_max_width(ui.available_width().min(940.0));
        let task = if ui.is_narrow() { lesson.task().replace("click", "tap") } else { lesson.task().to_owned() };
        let size = if ui.available_width() < 600.0 { 14.0 } else { 16.0 };
        ui.words(&task, Style::body(Ink::TEXT).sized(size).centred());
    });
}
