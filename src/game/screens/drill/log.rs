//! The log of each order and how the soldiers took it. A click on a step goes back, or forward, to it.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Align2, Button, Id, Response, ScrollArea, Sense, Ui, WidgetType, vec2};

use crate::art::Ink;
use crate::game::actions::DrillAction;
use crate::game::flow::Phase;
use crate::game::soldiers::{Drill, Resolved};
use crate::game::ui::{Announce, Paint, Style, Widgets, colour, sentence};
use crate::language::Voice;
use crate::language::reply_to;
use crate::puzzle::Event;

/// Only this many entries on each side of the one in view are laid out, so a long game costs no more than a short one.
const REACH: usize = 30;

pub fn plugin(app: &mut App) {
    app.add_message::<Note>().register_required_components::<Drill, Log>();
    app.add_systems(Update, (log_outcomes.in_set(Phase::React), log_notes.in_set(Phase::Show)));
}

/// An entry of the log.
#[derive(Message, Clone)]
pub struct Note {
    heading: String,
    text: String,
    ink: Ink,
    /// For a step: how many steps are in effect after it, and the score then.
    step: Option<(usize, u32)>,
}

impl Note {
    pub fn fault(typed: String, message: &str) -> Self {
        Self { heading: typed, text: message.into(), ink: Ink::RED, step: None }
    }

    pub fn advice(heading: &str, text: impl Into<String>) -> Self {
        Self { heading: heading.into(), text: text.into(), ink: Ink::SKY, step: None }
    }

    fn aside(heading: impl ToString, text: &str) -> Self {
        Self { heading: heading.to_string(), text: text.into(), ink: Ink::ORANGE, step: None }
    }

    fn spoken(&self) -> String {
        format!("{} {}", sentence(&self.heading), self.text).trim_end().to_owned()
    }
}

#[derive(Component, Default)]
pub struct Log {
    notes: Vec<Note>,
    /// The entry to bring to the foot of the view, and a count of the times that one has been asked for.
    wanted: (usize, u64),
}

impl Log {
    fn add(&mut self, note: Note) {
        if let Some((step, _)) = note.step {
            let first_undone = self.place_of(step).unwrap_or(self.notes.len());
            let asides = self.notes.split_off(first_undone).into_iter().filter(|it| it.step.is_none());
            self.notes.extend(asides);
        }
        self.notes.push(note);
        self.bring_into_view(usize::MAX);
    }

    /// It searches from the end, and no further back than the step can be.
    fn place_of(&self, step: usize) -> Option<usize> {
        let steps = self.notes.iter().enumerate().rev().filter_map(|(place, note)| Some((place, note.step?.0)));
        steps.take_while(|&(_, done)| done >= step).last().map(|(place, _)| place)
    }

    fn bring_into_view(&mut self, place: usize) {
        self.wanted = (place.min(self.notes.len().saturating_sub(1)), self.wanted.1 + 1);
    }

    fn bring_step_into_view(&mut self, done: usize) {
        self.bring_into_view(self.place_of(done).unwrap_or_default() + 1);
    }

    pub fn scroll(&mut self, older: bool) {
        self.bring_into_view(if older { self.wanted.0.saturating_sub(1) } else { self.wanted.0 + 1 });
    }

    pub fn show(&self, ui: &mut Ui, done: usize) {
        // The middle of the entries laid out. The buttons at their ends move it.
        let (id, height) = (Id::new("log"), ui.available_height() as i32);
        let asked = (self.wanted, height);
        let kept = ui.data(|data| data.get_temp::<(((usize, u64), i32), usize, bool)>(id)).filter(|it| it.0 == asked);
        let (middle, scrolls) = kept.map_or((self.wanted.0, true), |(_, middle, scrolls)| (middle, scrolls));
        let shown = middle.saturating_sub(REACH)..self.notes.len().min(middle + REACH);
        let mut next = None;
        ScrollArea::vertical().id_salt(id).auto_shrink(false).min_scrolled_height(20.0).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            if shown.start > 0 && ui.button("Earlier entries").clicked() {
                next = Some(shown.start);
            }
            for place in shown.clone() {
                let row = show_note(ui, &self.notes[place], done);
                if scrolls && place == middle {
                    row.scroll_to_me(Some(Align::BOTTOM));
                }
            }
            if shown.end < self.notes.len() && ui.button("Later entries").clicked() {
                next = Some(shown.end);
            }
        });
        ui.data_mut(|data| data.insert_temp(id, (asked, next.unwrap_or(middle), next.is_some())));
    }
}

fn show_note(ui: &mut Ui, note: &Note, done: usize) -> Response {
    const GUTTER: f32 = 26.0;
    let (heading_ink, text_ink) = match note.step {
        Some((step, _)) if step > done => (Ink::BORDER, Ink::BORDER),
        Some((step, _)) => (if step == done { Ink::GOLD } else { note.ink }, Ink::DIM),
        None => (note.ink, Ink::TEXT),
    };
    let width = ui.available_width();
    let heading: String = note.heading.chars().take(240).collect();
    let mut job = Style::body(heading_ink).at_most(40).job(ui.ctx(), &heading, width - GUTTER - 20.0);
    if !note.text.is_empty() {
        let text = Style::small(text_ink).job(ui.ctx(), &note.text, width);
        job.append(&format!("\n{}", text.text), 0.0, text.sections[0].format.clone());
    }
    let text = ui.painter().layout_job(job);
    let gutter = bevy_egui::egui::Atom { size: Some(vec2(GUTTER - 6.0, 1.0)), ..default() };
    let button = Button::new((gutter, text)).right_text("").gap(2.0).min_size(vec2(width, 0.0));
    let Some((step, score)) = note.step else {
        let row = ui.add(button.frame_when_inactive(false).sense(Sense::hover()));
        ui.name(&row, WidgetType::Label, &note.spoken());
        return row;
    };
    let button = if step == done { button.fill(colour(Ink::NIGHT)) } else { button.frame_when_inactive(false) };
    let row = ui.control(button, &format!("{score}. {}", note.spoken()), DrillAction::Seek(step));
    let number = Style::small(Ink::DIM).sized(if score < 1000 { 12.0 } else { 8.0 });
    ui.painter().caption(
        row.rect.min + vec2(GUTTER - 5.0, 4.0),
        Align2::RIGHT_TOP,
        &score.to_string(),
        number,
        f32::INFINITY,
    );
    row
}

fn log_outcomes(mut resolved: MessageReader<Resolved>, mut log: Single<&mut Log>, mut said: MessageWriter<Announce>) {
    for Resolved { event, .. } in resolved.read() {
        let note = match event {
            Event::Given(given) => Note::aside(given.instruction(), &reply_to(given.first())),
            Event::Refused(why) => Note::fault("Refused".into(), &sentence(&why.to_string())),
            _ => Note::aside(event.wording(Voice::Gruff).unwrap_or_default(), ""),
        };
        said.write(Announce(note.spoken()));
        log.add(note);
    }
}

fn log_notes(mut notes: MessageReader<Note>, mut log: Single<&mut Log>, mut said: MessageWriter<Announce>) {
    for note in notes.read() {
        said.write(Announce(note.spoken()));
        log.add(note.clone());
    }
}
