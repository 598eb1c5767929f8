//! Versus: two commanders on one field. It borrows the drill's addresses, ground and parser, and none of its rules.

mod beat;
mod code;
mod commander;
pub mod computer;
mod contest;
mod game;
mod go;
mod lesson;
mod notation;
mod position;
mod reading;
mod sitting;
mod stage;
mod wording;

pub use beat::{Fate, Files, Obstacle, Ready, fates};
pub use code::CodeError;
pub use commander::Commander;
pub use contest::{Match, Seat};
pub use game::Game;
pub use go::{Go, Man, Side};
pub use lesson::Lesson;
pub use notation::{GoLine, MOST_LINES, read_position, write_rows};
pub use position::{Ending, Forecast, LAST_GO, Outcome, Position, Refusal};
pub use reading::{Entry, Misreading, read_entry};
pub use sitting::{Ladder, Mode, Rival, Sitting};
pub use stage::{Lineup, Stage};
pub use wording::{ORDERS, RULES, men};
