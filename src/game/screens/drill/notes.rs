//! What the player is told beside the sheet: hints, advice, and why something was not done.

use bevy::prelude::*;
use bevy_egui::egui::{Response, Ui};

use crate::art::Ink;
use crate::game::flow::Phase;
use crate::game::soldiers::{Drill, Resolved};
use crate::game::ui::{Announce, Style, Widgets, sentence};
use crate::language::{count, reply_to_all};
use crate::puzzle::Event;

/// Older advice is dropped.
const MOST_KEPT: usize = 6;

pub fn plugin(app: &mut App) {
    app.add_message::<Note>().register_required_components::<Drill, Notes>();
    app.add_systems(Update, (follow_commands, take_notes).chain().in_set(Phase::Show));
}

#[derive(Message, Clone)]
pub struct Note {
    heading: String,
    text: String,
    ink: Ink,
}

impl Note {
    pub fn fault(typed: String, message: &str) -> Self {
        Self { heading: typed.chars().take(240).collect(), text: message.into(), ink: Ink::RED }
    }

    /// It is kept after the next order.
    pub fn advice(heading: &str, text: impl Into<String>) -> Self {
        Self { heading: heading.into(), text: text.into(), ink: Ink::SKY }
    }

    fn aside(heading: &str, text: &str) -> Self {
        Self { heading: heading.into(), text: text.into(), ink: Ink::ORANGE }
    }

    pub fn is_advice(&self) -> bool {
        self.ink == Ink::SKY
    }

    pub fn spoken(&self) -> String {
        format!("{} {}", sentence(&self.heading), self.text)
    }

    pub fn show(&self, ui: &mut Ui) -> Response {
        ui.add_space(4.0);
        let width = ui.available_width() - 10.0;
        let mut job = Style::body(self.ink).at_most(40).job(ui.ctx(), &self.heading, width);
        let text = Style::small(Ink::TEXT).job(ui.ctx(), &self.text, width);
        job.append(&format!("\n{}", text.text), 0.0, text.sections[0].format.clone());
        let label = ui.label(ui.painter().layout_job(job));
        ui.name(&label, bevy_egui::egui::WidgetType::Label, &self.spoken());
        ui.add_space(4.0);
        label
    }
}

#[derive(Component, Default)]
pub struct Notes {
    /// Advice from before the last command, which stands above the sheet's lines.
    pub earlier: Vec<Note>,
    /// What has been said since, which stands below them.
    pub fresh: Vec<Note>,
    /// How many there have ever been, so that the panel knows when to scroll.
    pub count: u64,
}

impl Notes {
    fn add(&mut self, note: Note) {
        self.fresh.retain(Note::is_advice);
        self.fresh.push(note);
        self.fresh.drain(..self.fresh.len().saturating_sub(MOST_KEPT));
        self.count += 1;
    }

    fn put_away(&mut self) {
        self.earlier.extend(self.fresh.drain(..).filter(Note::is_advice));
        self.earlier.drain(..self.earlier.len().saturating_sub(MOST_KEPT));
    }
}

/// Why a command did nothing, if it did not.
fn excuse(event: &Event) -> Option<Note> {
    Some(match event {
        Event::Undo(false) => Note::aside("undo", "There is nothing to undo."),
        Event::Redo { moved: false, .. } => Note::aside("redo", "There is nothing to redo."),
        Event::Restart(false) => Note::aside("restart", "This is the start already."),
        Event::Interrupted => Note::aside("Stopped", "Taken back before it ended. The sheet is as it was."),
        Event::Refused(why) => Note::fault("Refused".into(), &sentence(&why.to_string())),
        _ => return None,
    })
}

fn follow_commands(
    mut resolved: MessageReader<Resolved>,
    game: Single<(&Drill, &mut Notes)>,
    mut said: MessageWriter<Announce>,
) {
    let (drill, mut notes) = game.into_inner();
    for Resolved { event, score, .. } in resolved.read() {
        notes.put_away();
        let spoken = if let Some(note) = excuse(event) {
            notes.add(note.clone());
            note.spoken()
        } else if let Event::Given(given) = event {
            // It ends in a full stop, because the field is told next.
            format!("{} {}.", given.instruction(), reply_to_all(&given.accounts).trim_end_matches('.'))
        } else {
            format!("The sheet now has {}, and scores {score}.", count(drill.sheet().len(), "line"))
        };
        said.write(Announce(spoken));
    }
}

fn take_notes(mut new: MessageReader<Note>, mut notes: Single<&mut Notes>, mut said: MessageWriter<Announce>) {
    for note in new.read() {
        said.write(Announce(note.spoken()));
        notes.add(note.clone());
    }
}
