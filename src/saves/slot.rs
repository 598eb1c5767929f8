//! Starting and resuming saved games. All of this reads and writes whole fields, so it is slow for an army.

use serde::{Deserialize, Serialize};

use super::file::SaveFile;
use super::fingerprint::Fingerprint;
use super::game::GameFile;
use super::game_writer::GameWriter;
use super::lines::Chain;
use super::packing::{field_key, level_key};
use super::{Journal, SavedGame, Store};
use crate::puzzle::Level;

pub const ATTEMPTS_FOLDER: &str = "attempts";

/// A place for one game in play. Every level has its own, so that opening one never costs the game of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SaveSlot {
    Training,
    /// See [`SaveSlot::of`].
    Attempt(Fingerprint),
    /// A game whose own slot holds other play: that of another window, or the player's own before an import.
    Copy(Fingerprint),
    /// Format 1 kept one campaign level here. It can be played on, but nothing begins here.
    Campaign,
    /// And here it kept one game of any other kind.
    Other,
}

impl SaveSlot {
    pub(super) const OF_FORMAT_1: [Self; 2] = [Self::Campaign, Self::Other];

    /// The slot of this game's level, or bare field, whatever its name and wherever it came from.
    pub fn of(game: &SavedGame) -> Self {
        Self::Attempt(game.level.as_deref().map_or_else(|| field_key(game.history.start()), level_key))
    }

    pub(super) fn new_copy() -> Self {
        Self::Copy(Fingerprint::random())
    }

    pub fn of_level(level: &Level) -> Self {
        Self::Attempt(level_key(level))
    }

    /// Within the profile's folder.
    pub(super) fn file_name(self) -> String {
        match self {
            Self::Training => "training.game".into(),
            Self::Attempt(key) => format!("{ATTEMPTS_FOLDER}/{key}.game"),
            Self::Copy(key) => format!("{ATTEMPTS_FOLDER}/{key}.copy.game"),
            Self::Campaign => "campaign.game".into(),
            Self::Other => "other.game".into(),
        }
    }

    pub(super) fn from_file_name(name: &str) -> Option<Self> {
        let key = Fingerprint::try_from(name.rsplit('/').next()?.split('.').next()?.to_owned()).ok();
        let with_key = key.into_iter().flat_map(|key| [Self::Attempt(key), Self::Copy(key)]);
        [Self::Training, Self::Campaign, Self::Other].into_iter().chain(with_key).find(|slot| slot.file_name() == name)
    }
}

impl Store {
    /// Puts a game in the slot, in place of the one there.
    pub fn begin(&self, slot: SaveSlot, game: &SavedGame) -> Journal {
        let old = self.file(&slot.file_name()).load_with(GameFile::read, SaveFile::lock_at_once);
        self.begin_over(slot, game, old.map(|old| old.chain))
    }

    /// The game in the slot, only to be looked at.
    pub fn peek(&self, slot: SaveSlot) -> Option<SavedGame> {
        self.read_game(slot).map(|(game, _)| game)
    }

    pub fn resume(&self, slot: SaveSlot) -> Option<(SavedGame, Journal)> {
        let (game, chain) = self.read_game(slot)?;
        let journal = Journal::open(self, slot, &game, chain);
        Some((game, journal))
    }

    /// The unfinished game in the slot, under the name, level and origin of `fresh`. If there is none, `fresh` begins.
    pub fn carry_on(&self, slot: SaveSlot, fresh: SavedGame) -> (SavedGame, Journal) {
        let own = self.read_game(slot);
        let over = own.as_ref().and_then(|&(_, chain)| chain);
        let found = own.map(|own| (slot, own)).or_else(|| self.find_in_format_1(slot));
        if let Some((slot, (mut saved, chain))) = found
            && (slot == SaveSlot::Training || saved.is_unfinished())
        {
            // The file keeps its origin: a level of the campaign stays one, though it has been opened from a file.
            let saved = SavedGame { name: fresh.name, level: fresh.level, ..saved };
            let journal = Journal::open(self, slot, &saved, chain);
            return (SavedGame { origin: fresh.origin, ..saved }, journal);
        }
        let journal = self.begin_over(slot, &fresh, over);
        (fresh, journal)
    }

    fn find_in_format_1(&self, wanted: SaveSlot) -> Option<(SaveSlot, (SavedGame, Option<Chain>))> {
        let mut games = SaveSlot::OF_FORMAT_1.into_iter().filter_map(|slot| Some((slot, self.read_game(slot)?)));
        games.find(|(_, (game, _))| SaveSlot::of(game) == wanted)
    }

    fn begin_over(&self, slot: SaveSlot, game: &SavedGame, old: Option<Chain>) -> Journal {
        if old.is_none() {
            self.make_room_for_attempt();
        }
        Journal::open(self, slot, game, old)
    }

    /// With the chain at the end of its file, which lags behind a game that waits for the disk.
    fn read_game(&self, slot: SaveSlot) -> Option<(SavedGame, Option<Chain>)> {
        let file = self.file(&slot.file_name());
        if let Some(bytes) = self.waiting_game(slot) {
            let stored = file.load_with(GameFile::read, SaveFile::lock_at_once);
            return Some((GameFile::read(&bytes).and_then(GameFile::unpack).ok()?, stored.map(|file| file.chain)));
        }
        let decode = |bytes: &[u8]| {
            let file = GameFile::read(bytes)?;
            let chain = file.chain;
            Ok((file.unpack()?, Some(chain)))
        };
        file.load_with(decode, SaveFile::lock_at_once)
    }

    /// What the slot's file should hold, if that still cannot be written.
    pub(super) fn waiting_game(&self, slot: SaveSlot) -> Option<Vec<u8>> {
        let waiting = || self.waiting::<GameWriter>(&self.file(&slot.file_name()).path);
        waiting()?;
        // This also finds out whether another window has saved there meanwhile.
        self.flush().ok();
        waiting().map(|writer| writer.content())
    }
}
