//! Levels in the making. Unlike a `Level`, a draft may be unsound, so it has a JSON form of its own, which is a save format.

mod draft;
mod plan;
mod square;

pub use draft::Draft;
pub use plan::{MOST_SIDE, SquadPlan};
pub use square::Tool;
