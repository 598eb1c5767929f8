//! Levels and their goals, and the solver that proves their pars.

mod goal;
mod level;

pub use goal::{Goal, Mark};
pub use level::{Level, LevelError, Refusal};
