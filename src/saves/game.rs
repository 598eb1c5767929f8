//! A saved game as one file: a header, a snapshot of the start, and the journal. In one file they cannot be mismatched.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::entry::{Entries, Entry};
use super::file::{Unusable, from_versioned, versioned};
use super::lines::{Chain, to_json};
use super::packed_level::PackedLevel;
use super::packing::PackedField;
use crate::drill::{History, Promotion};
use crate::puzzle::Level;

#[derive(Clone, Debug)]
pub struct SavedGame {
    pub name: String,
    pub level: Option<Arc<Level>>,
    pub history: History,
    /// A hint gave an order away.
    pub helped: bool,
    /// The window's own note of where the game came from.
    pub origin: serde_json::Value,
}

/// The first line. Every later format must begin with a line of JSON that has its version.
#[derive(Serialize, Deserialize)]
pub struct Header {
    pub name: String,
    /// When the game was last opened, in microseconds since 1970.
    #[serde(default)]
    pub opened: i64,
}

#[derive(Serialize, Deserialize)]
struct Snapshot {
    origin: serde_json::Value,
    seed: u64,
    promotion: Promotion,
    field: PackedField,
    level: Option<PackedLevel>,
}

/// A file's lines, checked but with its fields still packed, so that it is quick to make for an army too.
pub struct GameFile {
    header: Header,
    snapshot: Snapshot,
    entries: Entries,
    /// After the last sound line.
    pub chain: Chain,
    /// The length up to there.
    pub sound_bytes: usize,
    /// More follows than the torn beginning of one line, which is all that a kill or a full disk leaves.
    pub ends_in_damage: bool,
}

impl GameFile {
    pub fn read(bytes: &[u8]) -> Result<Self, Unusable> {
        let mut lines = bytes.split_inclusive(|&byte| byte == b'\n');
        let (header, snapshot) = (lines.next().unwrap_or_default(), lines.next().unwrap_or_default());
        let (mut sound_bytes, chain) = (header.len() + snapshot.len(), Chain::after_header(header));
        let header = from_versioned(header)?;
        let (snapshot, mut chain) = chain.read(snapshot).ok_or(Unusable::Damaged)?;
        let mut entries = Entries::default();
        for line in lines {
            let Some(next) = chain.read(line).and_then(|(entry, next)| entries.add(entry).and(Some(next))) else {
                break;
            };
            (chain, sound_bytes) = (next, sound_bytes + line.len());
        }
        let ends_in_damage = !is_start_of_line(&bytes[sound_bytes..]);
        Ok(Self { header, snapshot, entries, chain, sound_bytes, ends_in_damage })
    }

    pub fn unpack(self) -> Result<SavedGame, Unusable> {
        let Self { header, snapshot: Snapshot { origin, seed, promotion, field, level }, entries, .. } = self;
        let start = field.to_field().ok_or(Unusable::Damaged)?;
        let level = level.map(|level| level.into_level(&start).map(Arc::new).ok_or(Unusable::Damaged)).transpose()?;
        let other_squads = level.iter().flat_map(|level| &level.squads[1..]).map(|squad| squad.field.clone());
        let helped = entries.helped;
        let history = entries.into_history(History::new(start, seed, promotion).with_other_squads(other_squads));
        Ok(SavedGame { name: header.name, level, history, helped, origin })
    }
}

/// An entry is text with no control character, and its only closing brace is its last character. A cut may fall
/// within a letter.
fn is_start_of_line(bytes: &[u8]) -> bool {
    let inside = bytes.strip_suffix(b"}").unwrap_or(bytes);
    let is_text = !str::from_utf8(inside).is_err_and(|error| error.error_len().is_some());
    is_text && inside.iter().all(|&byte| byte != b'}' && !byte.is_ascii_control())
}

impl SavedGame {
    /// The whole file, and the chain for the lines to come.
    pub(super) fn encode(&self) -> (Vec<u8>, Chain) {
        let header = Header { name: self.name.clone(), opened: jiff::Timestamp::now().as_microsecond() };
        let mut bytes = to_json(&versioned(&header));
        bytes.push(b'\n');
        let (mut chain, history) = (Chain::after_header(&bytes), &self.history);
        let snapshot = Snapshot {
            origin: self.origin.clone(),
            seed: history.seed(),
            promotion: history.promotion(),
            field: PackedField::new(history.start()),
            level: self.level.as_ref().map(|level| PackedLevel::new(level, history.start())),
        };
        chain.write(&snapshot, &mut bytes);
        let undone = (history.done() < history.step_count()).then_some(Entry::Seek(history.done()));
        let helped = self.helped.then_some(Entry::Helped(true));
        for entry in history.steps().into_iter().map(Entry::step).chain(undone).chain(helped) {
            chain.write(&entry, &mut bytes);
        }
        (bytes, chain)
    }

    /// Whether it has been played, and is not won. The replay is kept as a checkpoint, so that it is not done twice.
    pub(super) fn is_unfinished(&mut self) -> bool {
        let is_played = self.helped || !self.history.is_unplayed();
        let is_won = |level: &Arc<Level>| {
            let positions = self.history.present();
            level.is_met(positions.iter().map(|it| &it.field)) && level.over_limit(self.history.score()).is_none()
        };
        is_played && !self.level.as_ref().is_some_and(is_won)
    }
}
