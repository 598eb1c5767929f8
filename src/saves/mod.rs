//! What is kept between runs: settings, best scores, the games in play, the Arcade and the workshop's draft.
//!
//! Every file is a `SaveFile`, which holds the promises common to all: a version, one writer at a time, and nothing
//! damaged or newer ever overwritten. Files are reached only through a [`Storage`]. All calls are synchronous.

mod arcade;
mod attempts;
mod backlog;
mod dailies;
mod document;
mod draft;
mod entry;
mod error;
mod export;
mod file;
mod fingerprint;
mod game;
mod game_writer;
mod import;
mod journal;
mod lines;
mod lock;
mod notices;
mod packed_level;
mod packing;
mod player;
mod preferences;
mod profile;
mod profile_data;
mod profiles;
mod records;
mod slot;
mod storage;
mod store;
mod versus;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use attempts::MOST_ATTEMPTS;
pub use dailies::OldDailies;
pub use draft::DraftSaver;
pub use error::SaveError;
pub use export::resembles_export;
pub use game::SavedGame;
pub use import::{Import, Imported};
pub use journal::Journal;
pub use packed_level::PackedLevel;
pub use packing::{Packed, PackedField, level_key};
pub use player::{LessonSource, Player, SavedLesson};
pub use preferences::{Pace, Scale, Settings};
pub use profile::Profile;
pub use profile_data::ProfileData;
pub use records::{Best, Records};
pub use slot::SaveSlot;
pub use storage::{Disk, LockGuard, Memory, Storage};
pub use store::Store;
pub use versus::SavedMatches;

/// A panic on another thread must not stop the saving.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
