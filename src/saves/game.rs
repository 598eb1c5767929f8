//! A saved game as one file: a header, a snapshot of the start, and the journal. In one file they cannot be mismatched.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::file::{Unusable, from_versioned, versioned};
use super::journal::{Entry, LONGEST_ENTRY, Progress};
use super::lines::Chain;
use super::packing::{Packed, PackedField, worded};
use crate::drill::{Field, History, Order, Promotion};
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
}

#[derive(Serialize, Deserialize)]
struct Snapshot {
    origin: serde_json::Value,
    seed: u64,
    promotion: Promotion,
    field: PackedField,
    level: Option<PackedLevel>,
}

#[derive(Serialize, Deserialize)]
struct PackedLevel {
    title: String,
    brief: String,
    hint: String,
    par: Option<u32>,
    #[serde(with = "worded")]
    solution: Vec<Order>,
    goal: Packed,
    /// Only if the game did not start from the level's own field.
    #[serde(skip_serializing_if = "Option::is_none")]
    field: Option<PackedField>,
}

impl PackedLevel {
    fn new(level: &Level, start: &Field) -> Self {
        let [title, brief, hint] = [&level.title, &level.brief, &level.hint].map(String::clone);
        let goal = Packed::from_goal(&level.goal, level.field.size());
        let field = (level.field != *start).then(|| PackedField::new(&level.field));
        Self { title, brief, hint, par: level.par, solution: level.solution.clone(), goal, field }
    }

    fn into_level(self, start: &Field) -> Option<Level> {
        let Self { title, brief, hint, par, solution, goal, field } = self;
        let field = field.map_or_else(|| Some(start.clone()), |own| own.to_field())?;
        let goal = goal.to_goal(field.size())?;
        Some(Level { title, brief, hint, par, solution, ..Level::new(field, goal).ok()? })
    }
}

/// What follows the last sound line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tail {
    Nothing,
    /// The beginning of one line, as a kill or a full disk leaves it.
    Torn,
    Damaged,
}

pub struct Decoded {
    pub game: SavedGame,
    pub chain: Chain,
    pub sound_bytes: usize,
    pub tail: Tail,
}

impl SavedGame {
    /// The whole file, and the chain for the lines to come.
    pub(super) fn encode(&self) -> serde_json::Result<(Vec<u8>, Chain)> {
        let mut bytes = serde_json::to_vec(&versioned(&Header { name: self.name.clone() }))?;
        bytes.push(b'\n');
        let (mut chain, history) = (Chain::after_header(&bytes), &self.history);
        let snapshot = Snapshot {
            origin: self.origin.clone(),
            seed: history.seed(),
            promotion: history.promotion(),
            field: PackedField::new(history.start()),
            level: self.level.as_ref().map(|level| PackedLevel::new(level, history.start())),
        };
        chain.write(&snapshot, &mut bytes)?;
        let undone = (history.done() < history.steps().len()).then_some(Entry::Seek(history.done()));
        let helped = self.helped.then_some(Entry::Helped(true));
        for entry in history.steps().iter().copied().map(Entry::step).chain(undone).chain(helped) {
            chain.write(&entry, &mut bytes)?;
        }
        Ok((bytes, chain))
    }

    pub(super) fn decode(bytes: &[u8]) -> Result<Decoded, Unusable> {
        let mut lines = bytes.split_inclusive(|&byte| byte == b'\n');
        let (header, snapshot) = (lines.next().unwrap_or_default(), lines.next().unwrap_or_default());
        let Header { name } = from_versioned(header)?;
        let mut sound_bytes = header.len() + snapshot.len();
        let (Snapshot { origin, seed, promotion, field, level }, mut chain) =
            Chain::after_header(header).read(snapshot).ok_or(Unusable::Damaged)?;
        let start = field.to_field().ok_or(Unusable::Damaged)?;
        let level = level.map(|level| level.into_level(&start).map(Arc::new).ok_or(Unusable::Damaged)).transpose()?;

        let mut progress = Progress::default();
        for line in lines {
            let Some(next) = chain.read(line).and_then(|(entry, next)| progress.apply(entry).and(Some(next))) else {
                break;
            };
            (chain, sound_bytes) = (next, sound_bytes + line.len());
        }
        let tail = match &bytes[sound_bytes..] {
            [] => Tail::Nothing,
            rest if rest.len() < LONGEST_ENTRY && is_start_of_line(rest) => Tail::Torn,
            _ => Tail::Damaged,
        };
        let history = History::new(start, seed, promotion).with_steps(progress.steps, progress.done);
        Ok(Decoded { game: Self { name, level, history, helped: progress.helped, origin }, chain, sound_bytes, tail })
    }
}

/// An entry is printable ASCII, and its only closing brace is its last character.
fn is_start_of_line(bytes: &[u8]) -> bool {
    bytes.strip_suffix(b"}").unwrap_or(bytes).iter().all(|byte| matches!(byte, b' '..=b'|'))
}
