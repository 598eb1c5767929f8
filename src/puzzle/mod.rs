//! Levels and their goals, the solver that proves their pars, hints, and the generator of new levels.

mod controller;
mod generator;
mod goal;
mod hints;
mod hopeless;
mod level;
mod solver;

pub use controller::{Begun, Controller, Event, Given, MetOnTheWay, Plan};
pub use generator::{Company, Day, GenerateError, Mechanic, Recipe, daily, generate, generate_with};
pub use goal::{Goal, Mark};
pub use hints::{
    Advice, Adviser, Asked, BetterWay, Findings, Found, HINT_TIME, HintLadder, HintSearch, Stuck, Told, Way, WayBack,
};
pub use hopeless::{DeadEnd, Hopeless, dead_end, hopeless};
pub use level::{Level, LevelError, MOST_HINTS, MOST_SQUADS, Squad};
pub use solver::{Limits, PROOF_TIME, Progress, Solver, TooLarge, Verdict, Without, solve};
