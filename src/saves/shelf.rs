//! Starting and resuming saved games.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::error::shown;
use super::file::{SaveFile, Unusable, from_versioned};
use super::game::{Decoded, Header, Tail};
use super::lock::Lock;
use super::{Journal, SaveError, SavedGame, Store};
use crate::files::write_atomically;

/// [`Store::peek`] reads no more than this.
const LONGEST_HEADER: u64 = 1 << 20;

/// A place for one game in play. Each is saved apart, so that opening a file never costs the campaign's game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shelf {
    Training,
    Campaign,
    Other,
}

impl Store {
    fn shelf(&self, shelf: Shelf) -> SaveFile<'_> {
        self.data_file(["training.game", "campaign.game", "other.game"][shelf as usize])
    }

    /// Puts a game on the shelf in place of the one there. This writes the whole field, so it may be slow. It fails
    /// while any [`Journal`] of the shelf exists, in this process or another.
    pub fn begin(&self, shelf: Shelf, game: &SavedGame) -> Result<Journal, SaveError> {
        let file = self.shelf(shelf);
        self.register_profile();
        let lock = Lock::take(&file.path, Duration::ZERO)?;
        if let Some(old) = file.examine(&lock, SavedGame::decode)? {
            cut_tail(&file, &lock, &old)?;
        }
        let (bytes, chain) = game.encode().map_err(|error| file.write_error(error))?;
        file.write(&lock, &bytes)?;
        Journal::open(file.path, chain, lock)
    }

    /// The game on the shelf. It comes without a journal, and with a notice of why, if it cannot be added to.
    pub fn resume(&self, shelf: Shelf) -> Option<(SavedGame, Option<Journal>)> {
        let file = self.shelf(shelf);
        if !file.path.exists() {
            return None;
        }
        let Some(lock) = file.notices.unless_told(Lock::take(&file.path, Duration::ZERO)) else {
            return Some((look_at(&file)?, None));
        };
        let decoded = file.notices.unless_told(file.examine(&lock, SavedGame::decode))??;
        let journal = cut_tail(&file, &lock, &decoded).and_then(|()| Journal::open(file.path, decoded.chain, lock));
        Some((decoded.game, file.notices.unless_told(journal)))
    }

    /// The name of the game on the shelf, without reading the game.
    pub fn peek(&self, shelf: Shelf) -> Option<String> {
        let mut line = Vec::new();
        BufReader::new(File::open(self.shelf(shelf).path).ok()?.take(LONGEST_HEADER))
            .read_until(b'\n', &mut line)
            .ok()?;
        from_versioned(&line).ok().map(|Header { name }| name)
    }
}

/// Reads a game that must not be touched.
fn look_at(file: &SaveFile) -> Option<SavedGame> {
    let decoded = SavedGame::decode(&file.notices.unless_told(file.bytes())??);
    match decoded {
        Err(Unusable::Newer) => file.notices.add(SaveError::Newer(file.path.clone())),
        Err(Unusable::Damaged) | Ok(Decoded { tail: Tail::Damaged, .. }) => file.report_damage(),
        Ok(_) => {}
    }
    Some(decoded.ok()?.game)
}

/// Ends the file at its last sound line. If more than a torn line would go, the whole file is first copied aside.
fn cut_tail(file: &SaveFile, _: &Lock, decoded: &Decoded) -> Result<(), SaveError> {
    match decoded.tail {
        Tail::Nothing => return Ok(()),
        Tail::Torn => {}
        Tail::Damaged => {
            let (aside, bytes) = (file.free_name(), file.bytes()?.unwrap_or_default());
            write_atomically(&aside, &bytes).map_err(|error| SaveError::Damaged(file.path.clone(), error))?;
            let aside = shown(&aside);
            file.notices
                .add(format!("The last orders of a saved game were damaged. It has been set aside as {aside}."));
        }
    }
    let cut = File::options().write(true).open(&file.path).and_then(|open| open.set_len(decoded.sound_bytes as u64));
    cut.map_err(|error| file.write_error(error))
}
