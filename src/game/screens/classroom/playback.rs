//! A pupil's answer, played line by line beside the table of marks.

use std::time::Duration;

use crate::drill::{Instruction, Position, Promotion};
use crate::game::platform::{Job, Workers};
use crate::puzzle::{Level, Squad};

const PAUSE: Duration = Duration::from_millis(600);
/// A longer answer, or one for an army, is only watched on the whole screen, which is made for that.
const MOST_LINES: usize = 200;

#[derive(Default)]
pub struct Playback {
    /// The squads at the start, and after each line.
    stills: Vec<Vec<Squad>>,
    /// How many lines have been carried out.
    pub done: usize,
    timer: Option<Job<()>>,
}

impl Playback {
    pub fn new(level: &Level, lines: &[Instruction]) -> Self {
        let mut stills = vec![level.squads.clone()];
        if lines.len() <= MOST_LINES && !level.squads.iter().any(|squad| squad.field.is_army()) {
            let mut positions: Vec<Position> =
                level.squads.iter().map(|it| Position::new(it.field.clone(), 0)).collect();
            for line in lines {
                if positions.iter_mut().any(|position| position.give(line, Promotion::Off).is_err()) {
                    break;
                }
                let squad =
                    |(start, now): (&Squad, &Position)| Squad { field: now.field.clone(), goal: start.goal.clone() };
                stills.push(level.squads.iter().zip(&positions).map(squad).collect());
            }
        }
        Self { stills, done: 0, timer: None }
    }

    pub fn squads(&self) -> &[Squad] {
        self.stills.get(self.done).map_or(&[], Vec::as_slice)
    }

    /// It stays on the last line, so that the window can rest.
    pub fn advance(&mut self, workers: &Workers) {
        if self.timer.as_ref().is_some_and(|timer| timer.take().is_some()) {
            self.timer = None;
            self.done += 1;
        }
        if self.timer.is_none() && self.done + 1 < self.stills.len() {
            self.timer = Some(workers.alarm(PAUSE));
        }
    }
}
