//! The best solution of each level.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::document::Document;
use super::fingerprint::Fingerprint;
use super::packing::level_key;
use crate::drill::Instruction;
use crate::puzzle::Level;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    pub orders: Vec<Instruction>,
    /// A hint gave an order away.
    pub helped: bool,
}

impl Best {
    pub fn score(&self) -> u32 {
        self.orders.iter().map(Instruction::cost).sum()
    }

    /// The lower score wins, and at an equal score unhelped beats helped.
    pub fn beats(&self, other: &Self) -> bool {
        (self.score(), self.helped) < (other.score(), other.helped)
    }
}

/// A level is known by its field and goal, so it keeps its best when it is renamed, moved or shared.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records {
    bests: BTreeMap<Fingerprint, Best>,
    /// Format 1 lacks this key, and its lack is what the key records.
    #[serde(default = "yes")]
    from_format_1: bool,
}

fn yes() -> bool {
    true
}

impl Records {
    /// Whether some of these are from before the Daily drill had a log.
    pub(super) fn dates_from_format_1(&self) -> bool {
        self.from_format_1
    }

    /// This reads the whole level, so keep the answer for a huge one.
    pub fn best(&self, level: &Level) -> Option<&Best> {
        self.bests.get(&level_key(level))
    }

    pub(super) fn of_one(level: &Level, best: Best) -> Self {
        Self { bests: [(level_key(level), best)].into(), from_format_1: false }
    }
}

impl Document for Records {
    const FILE: &str = "records.json";

    fn updated_by(mut self, newer: Self) -> Self {
        self.from_format_1 |= newer.from_format_1;
        for (key, best) in newer.bests {
            if self.bests.get(&key).is_none_or(|old| best.beats(old)) {
                self.bests.insert(key, best);
            }
        }
        self
    }
}
