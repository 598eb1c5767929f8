//! Levels and their goals, and the solver that proves their pars.

mod goal;
mod hopeless;
mod level;
mod solver;

pub use goal::{Goal, Mark};
pub use hopeless::{Hopeless, hopeless};
pub use level::{Level, LevelError, Refusal};
pub use solver::{Limits, Progress, Solver, TooLarge, Verdict, Without, solve};
