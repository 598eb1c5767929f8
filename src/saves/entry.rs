//! The appended part of a saved game: a line for each thing that the player does.

use serde::{Deserialize, Serialize};

use crate::drill::{History, Instruction, Line, Step, stored};
use crate::puzzle::Event;

/// Lines of the sheet are in the strict syntax of [`stored`].
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Entry {
    /// A line that does something, or a restart.
    Step(String),
    Idle(Instruction),
    /// How many lines stay, and those that follow them, each with whether it is idle.
    Edit(usize, Vec<(Instruction, bool)>),
    Seek(usize),
    Helped(bool),
}

impl Entry {
    pub fn step(step: Step) -> Self {
        match step {
            Step::Give(instruction) => Self::Step(stored::write(&instruction)),
            Step::Restart(rank) => Self::Step(stored::write_restart(rank).into()),
            Step::Idle(instruction) => Self::Idle(instruction),
            Step::Edit { keep, lines } => {
                Self::Edit(keep, lines.into_iter().map(|line| (line.instruction, line.idle)).collect())
            }
        }
    }

    /// What is to be added for an event, given the history straight after it.
    pub fn after(event: &Event, history: &History) -> Option<Self> {
        match event {
            Event::Given(given) => Some(Self::step(given.step())),
            &Event::Edited { first, .. } => {
                let lines = history.sheet().lines_from(first).into_iter().cloned().collect();
                Some(Self::step(Step::Edit { keep: first, lines }))
            }
            Event::Restart(true) => Some(Self::step(Step::Restart(history.sheet().recruited()))),
            Event::Undo(true) | Event::Redo { moved: true, .. } => Some(Self::Seek(history.done())),
            Event::Undo(false) | Event::Redo { moved: false, .. } | Event::Restart(false) => None,
            Event::Refused(_) | Event::Interrupted => None,
        }
    }
}

/// A journal's entries, read and checked.
#[derive(Default)]
pub struct Entries {
    changes: Vec<Change>,
    pub helped: bool,
}

enum Change {
    Step(Step),
    Seek(usize),
}

impl Entries {
    /// `None`, and no change, if the entry makes no sense.
    pub fn add(&mut self, entry: Entry) -> Option<()> {
        let change = match entry {
            Entry::Step(text) => match stored::read_restart(&text) {
                Some(rank) => Change::Step(Step::Restart(rank)),
                None => Change::Step(Step::Give(stored::read(&text)?)),
            },
            Entry::Idle(instruction) => Change::Step(Step::Idle(instruction)),
            Entry::Edit(keep, lines) => {
                let lines = lines.into_iter().map(|(instruction, idle)| Line { instruction, idle }).collect();
                Change::Step(Step::Edit { keep, lines })
            }
            Entry::Seek(done) => Change::Seek(done),
            Entry::Helped(helped) => {
                self.helped = helped;
                return Some(());
            }
        };
        self.changes.push(change);
        Some(())
    }

    /// The history that they make of one that has not begun.
    pub fn into_history(self, mut history: History) -> History {
        for change in self.changes {
            match change {
                Change::Step(step) => history.apply(step),
                Change::Seek(done) => history.seek(done),
            }
        }
        history
    }
}
