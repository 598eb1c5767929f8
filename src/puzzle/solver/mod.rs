//! Finds a solution with the lowest score, or proves that there is none. `docs/solver.md` explains the method.

mod address;
mod bits;
mod board;
mod book;
mod crew;
mod failures;
mod flow;
mod ground;
mod layers;
mod limits;
mod man;
mod march;
mod marks;
mod moves;
mod pairing;
mod plans;
mod polish;
mod probe;
mod proof;
mod search;
mod sketch;
mod step;
mod store;
mod target;
mod teaching;
mod troops;

use std::time::Duration;

pub use limits::{Limits, Progress, Without};
pub(super) use proof::unused_name;
pub(super) use target::{Extras, Target};

use serde::{Deserialize, Serialize};

use self::store::RECORD_BYTES;
use super::{Level, hopeless};
use crate::drill::{Allowed, Book, Field, Instruction, Position, Promotion, Soldier};

/// The most rows, and the most columns, that the solver takes.
const MOST_LINES: usize = 16;
/// The most soldiers that a squad may start with. Tents may add any number.
const MOST_SOLDIERS: usize = 16;

/// How long a par is searched for, unless the user says otherwise.
pub const PROOF_TIME: Duration = Duration::from_secs(60);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// No solution has a lower score. Empty if the goal is met already.
    Solved(Vec<Instruction>),
    /// It is proved that there is no solution, or none within the level's limit.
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

/// One position for each squad.
pub(super) fn start_of(level: &Level) -> Vec<Position> {
    level.squads.iter().map(|squad| Position::new(squad.field.clone(), 0)).collect()
}

/// Gives an instruction to every squad as in a level, and tells whether it changed anything.
pub(super) fn takes_step(positions: &mut [Position], instruction: &Instruction) -> bool {
    let mut changed = false;
    for position in positions {
        changed |= position.give(instruction, Promotion::Off).is_ok_and(|account| account.is_step());
    }
    changed
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum TooLarge {
    #[error("the solver takes fields of up to {MOST_LINES} × {MOST_LINES}, and this one is {rows} × {columns}")]
    Field { rows: u16, columns: u16 },
    #[error("the solver takes up to {MOST_SOLDIERS} soldiers in a squad, and this level has {0}")]
    Soldiers(usize),
}

pub(super) fn check_size(field: &Field) -> Result<(), TooLarge> {
    let (rows, columns, soldiers) = (field.size().rows(), field.size().columns(), field.soldiers().len());
    if usize::from(rows.max(columns)) > MOST_LINES {
        Err(TooLarge::Field { rows, columns })
    } else if soldiers > MOST_SOLDIERS {
        Err(TooLarge::Soldiers(soldiers))
    } else {
        Ok(())
    }
}

/// Searches over all that the level allows, and ignores its own par and solution. The same level always gets the same
/// solution, on any number of threads.
pub fn solve(level: &Level, limits: &Limits, progress: &mut dyn FnMut(Progress)) -> Result<Verdict, TooLarge> {
    Solver::default().solve(level, limits, progress)
}

/// A search from any point of a game.
#[derive(Clone, Copy)]
pub(super) struct Task<'a> {
    /// One for each squad, as are the targets.
    pub positions: &'a [Position],
    pub targets: &'a [Target],
    pub allowed: Allowed,
}

impl<'a> Task<'a> {
    /// Every squad has been taught the same.
    pub fn book(self) -> &'a Book {
        &self.positions[0].book
    }

    pub fn fields(self) -> impl Iterator<Item = &'a Field> {
        self.positions.iter().map(|position| &position.field)
    }

    pub fn soldiers(self) -> impl Iterator<Item = &'a Soldier> {
        self.fields().flat_map(Field::soldiers)
    }

    pub fn is_met(self, positions: &[Position]) -> bool {
        self.targets.iter().zip(positions).all(|(target, position)| target.is_met(&position.field))
    }

    /// The same task, with no more routines to teach than the search handles: one, and only as the first.
    pub fn searchable(self) -> Self {
        let most = self.book().routines().len().max(1) as u8;
        Self { allowed: Allowed { routines: self.allowed.routines.min(most), ..self.allowed }, ..self }
    }

    pub fn without_teaching(self) -> Self {
        Self { allowed: Allowed { routines: self.book().routines().len() as u8, ..self.allowed }, ..self }
    }

    /// How many routines may still be taught.
    pub fn room(self) -> usize {
        usize::from(self.allowed.routines).saturating_sub(self.book().routines().len())
    }
}

/// [`solve`], with the settings that most callers leave alone.
#[derive(Clone, Copy, Debug)]
pub struct Solver {
    /// It gives up once it has proved that any solution has a higher score.
    pub highest_score: u32,
    /// In bytes, for the positions that it remembers. With less it is slower, and proves less.
    pub memory: usize,
    /// `None` is every core, once the search has run long enough to gain by them.
    pub threads: Option<usize>,
}

impl Default for Solver {
    fn default() -> Self {
        Self { highest_score: u32::MAX, memory: RECORD_BYTES, threads: None }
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
        level.squads.iter().try_for_each(|squad| check_size(&squad.field))?;
        let task = Task { positions: &start_of(level), targets: &Target::all_of(level), allowed: level.allowed };
        let solver = Self { highest_score: self.highest_score.min(level.limit.unwrap_or(u32::MAX)), ..self };
        Ok(match solver.run(task, limits, progress)? {
            Verdict::GaveUp { at_least } if level.over_limit(at_least).is_some() => Verdict::Impossible,
            verdict => verdict,
        })
    }

    pub(super) fn run(
        self,
        task: Task,
        limits: &Limits,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<Verdict, TooLarge> {
        for field in task.fields() {
            match check_size(field) {
                Err(TooLarge::Soldiers(_)) if !field.ground().tents().is_empty() => {}
                checked => checked?,
            }
        }
        let is_hopeless = |(field, target): (&Field, &Target)| hopeless(field, target.goal(), task.allowed).is_some();
        if task.is_met(task.positions) {
            return Ok(Verdict::Solved(Vec::new()));
        } else if task.fields().zip(task.targets).any(is_hopeless) {
            return Ok(Verdict::Impossible);
        }
        Ok(match proof::prove(self, task, limits, progress) {
            Verdict::Solved(solution) => Verdict::Solved(polish::polish(task, solution)),
            unsolved => unsolved,
        })
    }
}
