//! Finds a shortest solution, or proves that there is none. `docs/solver.md` explains the method.

mod board;
mod limits;
mod moves;
mod plans;
mod polish;
mod probe;
mod roll;
mod search;
mod sketch;
mod squad;
mod step;
mod store;

pub use limits::{Limits, Progress, Without};

use self::limits::Meter;
use self::moves::Moves;
use self::plans::Plans;
use self::probe::Probe;
use self::search::Search;
use self::sketch::Sketch;
use self::squad::{MOST_LINES, MOST_SOLDIERS, Squad};
use self::store::{RECORD_BYTES, Store};
use super::{Goal, hopeless};
use crate::drill::{Field, Order};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// No solution is shorter. Empty if the goal is met already.
    Solved(Vec<Order>),
    /// It is proved that there is no solution.
    Impossible,
    /// A limit was reached. It is proved that no solution has fewer orders than `at_least`.
    GaveUp { at_least: u32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TooLarge {
    #[error("the solver takes fields of up to {MOST_LINES} × {MOST_LINES}, and this one is {rows} × {columns}")]
    Field { rows: u16, columns: u16 },
    #[error("the solver takes up to {MOST_SOLDIERS} soldiers, and this level has {0}")]
    Soldiers(usize),
}

/// Searches over every order but scatter. The same level always gets the same solution.
pub fn solve(
    field: &Field,
    goal: &Goal,
    limits: &Limits,
    progress: &mut dyn FnMut(Progress),
) -> Result<Verdict, TooLarge> {
    Solver::default().solve(field, goal, limits, progress)
}

/// [`solve`], with the settings that most callers leave alone.
#[derive(Clone, Copy, Debug)]
pub struct Solver {
    /// It gives up once it has proved that any solution is longer.
    pub most_orders: u32,
    /// In bytes, for the positions that it remembers. With less it is slower, and proves fewer levels impossible.
    pub memory: usize,
}

impl Default for Solver {
    fn default() -> Self {
        Self { most_orders: u32::MAX, memory: RECORD_BYTES }
    }
}

impl Solver {
    pub fn within(most_orders: u32) -> Self {
        Self { most_orders, ..Self::default() }
    }

    pub fn solve(
        self,
        field: &Field,
        goal: &Goal,
        limits: &Limits,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<Verdict, TooLarge> {
        let (rows, columns, soldiers) = (field.size().rows(), field.size().columns(), field.soldiers().len());
        if usize::from(rows.max(columns)) > MOST_LINES {
            return Err(TooLarge::Field { rows, columns });
        } else if soldiers > MOST_SOLDIERS {
            return Err(TooLarge::Soldiers(soldiers));
        } else if goal.is_met(field) {
            return Ok(Verdict::Solved(Vec::new()));
        } else if hopeless(field, goal).is_some() {
            return Ok(Verdict::Impossible);
        }
        let moves = Moves::new(field, goal.marks().len(), limits.without);
        let alphabets = Sketch::alphabets(field, goal, &moves);
        let plans = Plans::new(&moves.board, field, goal, &alphabets);
        let probe = Probe::new(&moves, plans, Meter::new(limits, progress));
        let store = Store::new(soldiers, self.memory);
        Ok(match (Search { moves: &moves, probe, store, most_orders: self.most_orders }).run(&Squad::new(field)) {
            Verdict::Solved(orders) => Verdict::Solved(polish::polish(field, goal, orders)),
            unsolved => unsolved,
        })
    }
}
