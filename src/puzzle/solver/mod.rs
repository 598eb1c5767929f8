//! Finds a solution with the lowest score, or proves that there is none. `docs/solver.md` explains the method.

mod address;
mod board;
mod book;
mod layers;
mod limits;
mod march;
mod moves;
mod plans;
mod polish;
mod probe;
mod proof;
mod search;
mod sketch;
mod squad;
mod step;
mod store;
mod target;
mod teaching;

use std::time::Duration;

pub use limits::{Limits, Progress, Without};
pub(super) use proof::unused_name;
pub(super) use target::{Extras, Target};

use serde::{Deserialize, Serialize};

use self::limits::Meter;
use self::squad::{MOST_LINES, MOST_SOLDIERS};
use self::store::RECORD_BYTES;
use super::{Level, hopeless};
use crate::drill::{Allowed, Instruction, Position, Promotion};

/// How long a par is searched for, unless the user says otherwise.
pub const PROOF_TIME: Duration = Duration::from_secs(60);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// No solution has a lower score. Empty if the goal is met already.
    Solved(Vec<Instruction>),
    /// It is proved that there is no solution.
    Impossible,
    /// A limit was reached. It is proved that no solution has a lower score than `at_least`.
    GaveUp { at_least: u32 },
}

impl Verdict {
    /// The score of the solution, which is more than its length if it teaches a routine.
    pub fn par(&self) -> Option<u32> {
        match self {
            Self::Solved(solution) => Some(cost(solution)),
            Self::Impossible | Self::GaveUp { .. } => None,
        }
    }
}

/// The score of instructions that each change something.
pub(super) fn cost(instructions: &[Instruction]) -> u32 {
    instructions.iter().map(Instruction::cost).sum()
}

/// Gives an instruction as in a level, and tells whether it changed anything.
pub(super) fn takes_step(position: &mut Position, instruction: &Instruction) -> bool {
    position.give(instruction, Promotion::Off).is_ok_and(|account| account.is_step())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum TooLarge {
    #[error("the solver takes fields of up to {MOST_LINES} × {MOST_LINES}, and this one is {rows} × {columns}")]
    Field { rows: u16, columns: u16 },
    #[error("the solver takes up to {MOST_SOLDIERS} soldiers, and this level has {0}")]
    Soldiers(usize),
}

/// Searches over all that the level allows, and ignores its own par and solution. The same level always gets the same
/// solution.
pub fn solve(level: &Level, limits: &Limits, progress: &mut dyn FnMut(Progress)) -> Result<Verdict, TooLarge> {
    Solver::default().solve(level, limits, progress)
}

/// A search from any point of a game.
#[derive(Clone, Copy)]
pub(super) struct Task<'a> {
    pub position: &'a Position,
    pub target: &'a Target,
    pub allowed: Allowed,
}

impl Task<'_> {
    /// The same task, with no more routines to teach than the search handles: one, and only as the first.
    pub fn searchable(self) -> Self {
        let most = self.position.book.routines().len().max(1) as u8;
        Self { allowed: Allowed { routines: self.allowed.routines.min(most), ..self.allowed }, ..self }
    }

    pub fn without_teaching(self) -> Self {
        Self { allowed: Allowed { routines: self.position.book.routines().len() as u8, ..self.allowed }, ..self }
    }

    /// How many routines may still be taught.
    pub fn room(self) -> usize {
        usize::from(self.allowed.routines).saturating_sub(self.position.book.routines().len())
    }
}

/// [`solve`], with the settings that most callers leave alone.
#[derive(Clone, Copy, Debug)]
pub struct Solver {
    /// It gives up once it has proved that any solution has a higher score.
    pub highest_score: u32,
    /// In bytes, for the positions that it remembers. With less it is slower, and proves less.
    pub memory: usize,
}

impl Default for Solver {
    fn default() -> Self {
        Self { highest_score: u32::MAX, memory: RECORD_BYTES }
    }
}

impl Solver {
    pub fn within(highest_score: u32) -> Self {
        Self { highest_score, ..Self::default() }
    }

    pub fn solve(
        self,
        level: &Level,
        limits: &Limits,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<Verdict, TooLarge> {
        let (position, target) = (&Position::new(level.first().field.clone(), 0), &Target::new(&level.first().goal));
        self.run(Task { position, target, allowed: level.allowed }, limits, progress)
    }

    pub(super) fn run(
        self,
        task: Task,
        limits: &Limits,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<Verdict, TooLarge> {
        let field = &task.position.field;
        let (rows, columns, soldiers) = (field.size().rows(), field.size().columns(), field.soldiers().len());
        if usize::from(rows.max(columns)) > MOST_LINES {
            return Err(TooLarge::Field { rows, columns });
        } else if soldiers > MOST_SOLDIERS {
            return Err(TooLarge::Soldiers(soldiers));
        } else if task.target.is_met(field) {
            return Ok(Verdict::Solved(Vec::new()));
        } else if hopeless(field, task.target.goal(), task.allowed).is_some() {
            return Ok(Verdict::Impossible);
        }
        Ok(match proof::prove(self, task, limits.without, Meter::new(limits, progress)) {
            Verdict::Solved(solution) => Verdict::Solved(polish::polish(task, solution)),
            unsolved => unsolved,
        })
    }
}
