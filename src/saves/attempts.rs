//! The saved games of all levels together: which are unfinished, and which go when there are too many.

use std::cmp::Reverse;

use super::file::from_versioned;
use super::game::Header;
use super::lock::Lock;
use super::slot::ATTEMPTS_FOLDER;
use super::{SaveSlot, Store};

/// A profile keeps no more games than this, besides Training.
pub const MOST_ATTEMPTS: usize = 250;
/// Many go at once, because choosing them means reading all.
const KEPT_ATTEMPTS: usize = 200;
/// A header with a longer name than fits in this counts as the oldest.
const LONGEST_HEADER: usize = 4096;

impl Store {
    /// The slot and name of each game but Training that is played and not won, from the last opened. A game is read only
    /// when the iterator comes to it.
    pub fn unfinished(&self) -> impl Iterator<Item = (SaveSlot, String)> {
        // A game may move to a copy when it is written.
        self.flush().ok();
        let slots = self.by_age(self.attempts()).into_iter().chain(SaveSlot::OF_FORMAT_1);
        slots.filter_map(|slot| Some((slot, self.unfinished_name(slot)?)))
    }

    /// Games that are won or unplayed go first. Unfinished ones go only if there are too many of them alone.
    pub(super) fn make_room_for_attempt(&self) {
        let slots = self.attempts();
        if slots.len() < MOST_ATTEMPTS {
            return;
        }
        let resumed = self.player().resume;
        let (unfinished, finished): (Vec<_>, Vec<_>) = (self.by_age(slots).into_iter())
            .filter(|&slot| Some(slot) != resumed)
            .partition(|&slot| self.unfinished_name(slot).is_some());
        for &slot in finished.iter().chain(unfinished.iter().skip(KEPT_ATTEMPTS)) {
            self.discard(slot);
        }
    }

    /// A game that is in play, unreadable or from a newer version stays. A damaged one has been set aside already.
    fn discard(&self, slot: SaveSlot) {
        let file = self.file(&slot.file_name());
        if let Ok(_lock) = file.lock_at_once()
            && self.peek(slot).is_some()
        {
            // What cannot be removed now is tried again with the next level.
            file.storage.remove(&file.path).and_then(|()| file.storage.remove(&Lock::file_of(&file.path))).ok();
        }
    }

    fn unfinished_name(&self, slot: SaveSlot) -> Option<String> {
        let mut game = self.peek(slot)?;
        let note = if matches!(slot, SaveSlot::Copy(_)) { " (copy)" } else { "" };
        game.is_unfinished().then(|| game.name + note)
    }

    /// Every slot that may hold a game.
    pub(super) fn saved_slots(&self) -> Vec<SaveSlot> {
        [SaveSlot::Training].into_iter().chain(SaveSlot::OF_FORMAT_1).chain(self.attempts()).collect()
    }

    pub(super) fn attempts(&self) -> Vec<SaveSlot> {
        self.names_in(ATTEMPTS_FOLDER).iter().filter_map(|name| SaveSlot::from_file_name(name)).collect()
    }

    /// From the last opened.
    fn by_age(&self, mut slots: Vec<SaveSlot>) -> Vec<SaveSlot> {
        slots.sort_by_cached_key(|slot| {
            let stored = || self.storage().read_part(&self.file(&slot.file_name()).path, 0, LONGEST_HEADER).ok()?;
            let start = self.waiting_game(*slot).or_else(stored).unwrap_or_default();
            let line = start.split(|&byte| byte == b'\n').next().unwrap_or_default();
            Reverse(from_versioned(line).map_or(0, |Header { opened, .. }| opened))
        });
        slots
    }
}
