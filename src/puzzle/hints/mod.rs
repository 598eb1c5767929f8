//! Hints that start from where the player has got to.

mod advice;
mod adviser;
mod known;
mod ladder;
mod rejoin;
mod trail;
mod translate;
mod wording;

pub use advice::{Advice, BetterWay, Stuck, Way, WayBack};
pub use adviser::{Adviser, HINT_TIME};
pub use known::Findings;
pub use ladder::{Asked, Found, HintLadder, HintSearch, Told};
