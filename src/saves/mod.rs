//! What is kept between runs: settings, best scores, the games in play and the editor's draft.
//!
//! Every file is a `SaveFile`, which holds the promises common to all: a version, one writer at a time, and nothing
//! damaged or newer ever overwritten. All calls are synchronous.

mod error;
mod file;
mod game;
mod journal;
mod lines;
mod lock;
mod packing;
mod places;
mod preferences;
mod profile;
mod records;
mod shelf;
mod store;

pub use error::SaveError;
pub use game::SavedGame;
pub use journal::Journal;
pub use preferences::{Pace, Player, Scale, Settings};
pub use profile::Profile;
pub use records::{Best, Records};
pub use shelf::Shelf;
pub use store::Store;
