//! The appended part of a saved game: a line for each thing that the player does.

use serde::{Deserialize, Serialize};

use crate::drill::Step;
use crate::language::Voice;
use crate::language::{Command, parse_line};

/// No line of a journal is this long.
pub const LONGEST_ENTRY: usize = 1024;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Entry {
    Step(String),
    Seek(usize),
    Helped(bool),
}

impl Entry {
    pub fn step(step: Step) -> Self {
        let command = match step {
            Step::Give(instruction) => Command::Give(instruction),
            Step::Restart(rank) => Command::Restart(rank),
        };
        Self::Step(command.wording(Voice::Polite))
    }
}

/// What a journal's entries add up to.
#[derive(Default)]
pub struct Progress {
    pub steps: Vec<Step>,
    pub done: usize,
    pub helped: bool,
}

impl Progress {
    /// `None`, and no change, if the entry makes no sense.
    pub fn apply(&mut self, entry: Entry) -> Option<()> {
        match entry {
            Entry::Step(text) => {
                let step = match parse_line(&text).ok()?[..] {
                    [Command::Give(ref instruction)] => Step::Give(instruction.clone()),
                    [Command::Restart(rank)] => Step::Restart(rank),
                    _ => return None,
                };
                self.steps.truncate(self.done);
                self.steps.push(step);
                self.done += 1;
            }
            Entry::Seek(done) => self.done = done.min(self.steps.len()),
            Entry::Helped(helped) => self.helped = helped,
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::drill::{Address, Axis, Call, LONGEST_NAME, MAX_STEPS, MOST_PARTS, MOST_TIMES, Name, Routine};
    use crate::saves::lines::Chain;

    #[test]
    fn the_longest_step_fits_the_longest_entry() {
        let name = Name::new(&"x".repeat(LONGEST_NAME)).unwrap();
        let call = Call { address: Address::Nth(Axis::Column, MAX_STEPS), name, times: MOST_TIMES };
        let routine = Routine { name, parts: vec![call.into(); MOST_PARTS] };
        let mut line = Vec::new();
        Chain::after_header(b"").write(&Entry::step(Step::Give(routine.into())), &mut line);
        assert!(line.len() < LONGEST_ENTRY);
    }
}
