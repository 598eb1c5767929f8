//! The log of each order and how the soldiers took it. A click on a step goes back, or forward, to it.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Sense, pos2, vec2};

use crate::art::palette::Ink;
use crate::drill::{Position, Step};
use crate::game::Phase;
use crate::game::look::{Pen, Style, sentence};
use crate::game::yard::{Drill, OrderIssued, Outcome, Resolved, Task};
use crate::language::{Command, reply};

pub fn plugin(app: &mut App) {
    app.add_message::<Note>().add_message::<ScrollLog>().register_required_components::<Drill, Log>();
    app.add_systems(
        Update,
        ((recall_saved_steps, log_outcomes).chain().in_set(Phase::React), log_notes.in_set(Phase::Show)),
    );
}

/// An entry of the log.
#[derive(Message, Clone)]
pub struct Note {
    heading: String,
    text: String,
    ink: Ink,
    /// For a step: how many steps are in effect after it.
    step: Option<usize>,
}

impl Note {
    pub fn fault(typed: String, message: String) -> Self {
        Self { heading: typed, text: sentence(&message), ink: Ink::RED, step: None }
    }

    pub fn advice(heading: &str, text: impl Into<String>) -> Self {
        Self { heading: heading.into(), text: text.into(), ink: Ink::SKY, step: None }
    }

    fn step(done: usize, step: Step, text: String) -> Self {
        let command = match step {
            Step::Order(order) => Command::Order(order),
            Step::Restart(rank) => Command::Restart(rank),
        };
        Self { heading: command.wording(false), text, ink: Ink::TEXT, step: Some(done) }
    }
}

/// By so many entries toward the older ones.
#[derive(Message, Clone, Copy)]
pub struct ScrollLog(pub isize);

#[derive(Component, Default)]
pub struct Log {
    notes: Vec<Note>,
    /// How many of the newest entries are below the fold.
    scrolled: usize,
}

impl Log {
    fn add(&mut self, note: Note) {
        if let Some(step) = note.step {
            self.notes.retain(|earlier| earlier.step.is_none_or(|earlier| earlier < step));
        }
        self.notes.push(note);
        self.scrolled = 0;
    }

    /// Scrolls so that the step is in view with the two entries after it.
    fn show(&mut self, done: usize) {
        let place = self.notes.iter().rposition(|note| note.step == Some(done)).unwrap_or_default();
        self.scrolled = self.notes.len().saturating_sub(place + 3);
    }
}

fn recall_saved_steps(game: Single<(&Drill, &mut Log), Added<Drill>>) {
    let (drill, mut log) = game.into_inner();
    log.notes.push(Note { heading: "Fall in!".into(), text: String::new(), ink: Ink::TEXT, step: Some(0) });
    // An army's replies would take as long to work out again as its orders did.
    let mut position = (!drill.is_army()).then(|| drill.history.position_at(0));
    for (done, &step) in (1..).zip(drill.history.steps()) {
        let text = match (step, &mut position) {
            (Step::Order(order), Some(Position { field, dice })) => {
                reply(&field.carry_out(order, drill.history.promotion(), dice, &mut |_| {}))
            }
            (Step::Restart(_), Some(position)) => {
                *position = drill.history.position_at(done);
                String::new()
            }
            (_, None) => String::new(),
        };
        log.notes.push(Note::step(done, step, text));
    }
    log.show(drill.history.done());
}

fn log_outcomes(mut resolved: MessageReader<Resolved>, mut log: Single<&mut Log>) {
    for &Resolved { outcome, counted, done, .. } in resolved.read() {
        let aside = |heading: String, text: &str| Note { heading, text: text.into(), ink: Ink::ORANGE, step: None };
        match outcome {
            Outcome::Order(report) if counted => log.add(Note::step(done, Step::Order(report.order), reply(&report))),
            Outcome::Order(report) => log.add(aside(report.order.to_string(), &reply(&report))),
            Outcome::Restart(rank) if counted => log.add(Note::step(done, Step::Restart(rank), String::new())),
            Outcome::Restart(_) => log.add(aside("restart".into(), "This is the start already.")),
            Outcome::Undo | Outcome::Redo(_) if counted => log.show(done),
            Outcome::Undo => log.add(aside("undo".into(), "There is nothing to undo.")),
            Outcome::Redo(_) => log.add(aside("redo".into(), "There is nothing to redo.")),
            Outcome::TakenBack(order) => log.add(aside(order.to_string(), "Taken back before it ended.")),
        }
    }
}

fn log_notes(mut notes: MessageReader<Note>, mut scrolls: MessageReader<ScrollLog>, mut log: Single<&mut Log>) {
    notes.read().for_each(|note| log.add(note.clone()));
    for &ScrollLog(by) in scrolls.read() {
        log.scrolled = log.scrolled.saturating_add_signed(by).min(log.notes.len().saturating_sub(1));
    }
}

/// Lays out only the entries in view, from the newest back, so a long game costs no more than a short one.
pub fn draw_log(pen: &mut Pen, area: egui::Rect, log: &Log, done: usize) {
    let wheel = pen.wheel(&pen.sense(area, Sense::hover()));
    if wheel.abs() >= 0.25 {
        pen.send(ScrollLog(wheel.signum() as isize));
    }
    let gutter = 14.0 + 7.5 * (log.notes.len().max(1).ilog10() + 1) as f32;
    let (width, mut height, mut rows) = (area.width() - gutter - 8.0, 0.0, Vec::new());
    for note in log.notes.iter().rev().skip(log.scrolled) {
        let undone = note.step.is_some_and(|step| step > done);
        let heading_ink = if undone {
            Ink::BORDER
        } else if note.step == Some(done) {
            Ink::GOLD
        } else {
            note.ink
        };
        let text_ink = if undone {
            Ink::BORDER
        } else if note.step.is_some() {
            Ink::DIM
        } else {
            Ink::TEXT
        };
        let heading = pen.lay_out(&note.heading, Style::body(heading_ink).wrapped(width).at_most(2));
        let text =
            (!note.text.is_empty()).then(|| pen.lay_out(&note.text, Style::small(text_ink).wrapped(width).at_most(40)));
        let needed = heading.size().y + text.as_ref().map_or(0.0, |text| text.size().y + 1.0) + 7.0;
        if height + needed > area.height() && !rows.is_empty() {
            break;
        }
        height += needed;
        rows.push((note, heading, text, needed));
    }

    let (shown, mut top) = (rows.len(), area.top());
    pen.within(area, |pen| {
        for (note, heading, text, needed) in rows.into_iter().rev() {
            let row = egui::Rect::from_min_size(pos2(area.left(), top), vec2(area.width() - 6.0, needed));
            top = row.bottom();
            if let Some(step) = note.step {
                let touch = pen.touch(row);
                if touch.hovered() || step == done {
                    pen.notched(row, if touch.hovered() { Ink::PANEL_LIGHT } else { Ink::NIGHT });
                }
                pen.text(
                    row.min + vec2(gutter - 8.0, 5.0),
                    Align2::RIGHT_TOP,
                    &step.to_string(),
                    Style::small(Ink::BORDER),
                );
                if touch.clicked() {
                    pen.send(OrderIssued(Task::Seek(step)));
                }
            }
            let heading = pen.put(row.min + vec2(gutter, 3.0), heading);
            text.map(|text| pen.put(heading.left_bottom() + vec2(0.0, 1.0), text));
        }
    });
    if shown < log.notes.len() {
        let place = |newer: usize| area.bottom() - area.height() * newer as f32 / log.notes.len() as f32;
        let thumb = egui::Rect::from_x_y_ranges(
            area.right() - 3.0..=area.right(),
            place(log.scrolled + shown) - 4.0..=place(log.scrolled),
        );
        pen.fill(thumb, Ink::BORDER);
    }
}
