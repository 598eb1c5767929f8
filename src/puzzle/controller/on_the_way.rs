//! Where a drill that runs on too long had already met its goal.

use std::sync::Arc;

use super::Controller;
use crate::drill::{Call, Instruction, Position, Promotion, Rehearsal, Revision, Sheet};
use crate::puzzle::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MetOnTheWay {
    /// Counted from 0.
    pub line: usize,
    /// After this many rounds of the line's call, which has more. Otherwise at the end of the line.
    pub rounds: Option<u32>,
}

impl MetOnTheWay {
    /// The sheet as far as here.
    pub(super) fn cut(self, sheet: &Sheet) -> Revision {
        let through = sheet.beginning(self.line + 1);
        let last = through.backward().next().map(|line| line.instruction.clone());
        match (self.rounds, last) {
            (Some(times), Some(Instruction::Call(call))) => {
                Revision { kept: through.beginning(self.line), rest: vec![Call { times, ..call }.into()] }
            }
            _ => Revision { kept: through, rest: Vec::new() },
        }
    }
}

impl Controller {
    /// The first place, from line `first` on, where the goal is met before the drill ends, if stopping there would be
    /// of any use. An army is not searched.
    pub fn goal_on_the_way(&self, first: usize) -> Option<MetOnTheWay> {
        let level = self.level().filter(|_| !self.is_army())?;
        let sheet = self.sheet().trimmed();
        let mut positions = self.history.positions_of(&sheet.beginning(first));
        for (number, line) in (first..).zip(sheet.lines_from(first)) {
            // Fewer rounds of the last line would score the same.
            if number + 1 == sheet.len() && self.is_on_marks() {
                return None;
            }
            if let Instruction::Call(call) = line.instruction
                && let Some(rounds) = first_winning_round(level, &positions, call)
            {
                return Some(MetOnTheWay { line: number, rounds: Some(rounds) });
            }
            for position in &mut positions {
                Arc::make_mut(position).give(&line.instruction, Promotion::Off).ok()?;
            }
            if !line.idle && level.is_met(positions.iter().map(|position| &position.field)) {
                return Some(MetOnTheWay { line: number, rounds: None });
            }
        }
        None
    }
}

/// Of those before the last.
fn first_winning_round(level: &Level, positions: &[Arc<Position>], call: Call) -> Option<u32> {
    let orders_to_a_round = positions[0].book.length(Call { times: 1, ..call }.into()).ok()? as usize;
    let rehearse = |position: &Arc<Position>| Rehearsal::new(position, &call.into(), Promotion::Off).ok();
    let mut rehearsals: Vec<Rehearsal> = positions.iter().map(rehearse).collect::<Option<_>>()?;
    for round in 1..call.times {
        let ends = rehearsals.iter_mut().map(|rehearsal| Some(rehearsal.nth(orders_to_a_round - 1)?.field()));
        if level.is_met(&ends.collect::<Option<Vec<_>>>()?) {
            return Some(round);
        }
    }
    None
}
