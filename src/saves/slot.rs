//! Starting and resuming saved games. All of this reads and writes whole fields, so it is slow for an army.

use serde::{Deserialize, Serialize};

use super::file::SaveFile;
use super::fingerprint::Fingerprint;
use super::game::GameFile;
use super::lines::Chain;
use super::packing::{field_key, level_key};
use super::{Journal, SavedGame, Store};

pub const ATTEMPTS_FOLDER: &str = "attempts";

/// A place for one game in play. Every level has its own, so that opening one never costs the game of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SaveSlot {
    Training,
    /// See [`SaveSlot::of`].
    Attempt(Fingerprint),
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

    /// Within the profile's folder.
    pub(super) fn file_name(self) -> String {
        match self {
            Self::Training => "training.game".into(),
            Self::Attempt(key) => format!("{ATTEMPTS_FOLDER}/{key}.game"),
            Self::Campaign => "campaign.game".into(),
            Self::Other => "other.game".into(),
        }
    }

    pub(super) fn from_file_name(name: &str) -> Option<Self> {
        let key = name.strip_suffix(".game")?.rsplit('/').next()?.to_owned();
        let attempt = key.try_into().ok().map(Self::Attempt);
        [Self::Training, Self::Campaign, Self::Other].into_iter().chain(attempt).find(|slot| slot.file_name() == name)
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
        let journal = Journal::open(self, slot, &game, Some(chain));
        Some((game, journal))
    }

    /// The unfinished game in the slot, under the name, level and origin of `fresh`. If there is none, `fresh` begins.
    pub fn carry_on(&self, slot: SaveSlot, fresh: SavedGame) -> (SavedGame, Journal) {
        let own = self.read_game(slot);
        let over = own.as_ref().map(|&(_, chain)| chain);
        let found = own.map(|own| (slot, own)).or_else(|| self.find_in_format_1(slot));
        if let Some((slot, (mut saved, chain))) = found
            && (slot == SaveSlot::Training || saved.is_unfinished())
        {
            // The file keeps its origin: a level of the campaign stays one, though it has been opened from a file.
            let saved = SavedGame { name: fresh.name, level: fresh.level, ..saved };
            let journal = Journal::open(self, slot, &saved, Some(chain));
            return (SavedGame { origin: fresh.origin, ..saved }, journal);
        }
        let journal = self.begin_over(slot, &fresh, over);
        (fresh, journal)
    }

    fn find_in_format_1(&self, wanted: SaveSlot) -> Option<(SaveSlot, (SavedGame, Chain))> {
        let mut games = SaveSlot::OF_FORMAT_1.into_iter().filter_map(|slot| Some((slot, self.read_game(slot)?)));
        games.find(|(_, (game, _))| SaveSlot::of(game) == wanted)
    }

    fn begin_over(&self, slot: SaveSlot, game: &SavedGame, old: Option<Chain>) -> Journal {
        if old.is_none() {
            self.make_room_for_attempt();
        }
        Journal::open(self, slot, game, old)
    }

    /// With the chain at its end.
    pub(super) fn read_game(&self, slot: SaveSlot) -> Option<(SavedGame, Chain)> {
        let decode = |bytes: &[u8]| {
            let file = GameFile::read(bytes)?;
            let chain = file.chain;
            Ok((file.unpack()?, chain))
        };
        self.file(&slot.file_name()).load_with(decode, SaveFile::lock_at_once)
    }
}
