//! The best solution of each level.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::document::Document;
use super::fingerprint::Fingerprint;
use super::packing::{level_key, worded};
use crate::drill::Order;
use crate::puzzle::Level;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    #[serde(with = "worded")]
    pub orders: Vec<Order>,
    /// A hint gave an order away.
    pub helped: bool,
}

impl Best {
    /// Fewer orders win, and at an equal score unhelped beats helped.
    pub fn beats(&self, other: &Self) -> bool {
        (self.orders.len(), self.helped) < (other.orders.len(), other.helped)
    }
}

/// A level is known by its field and goal, so it keeps its best when it is renamed, moved or shared.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records {
    bests: BTreeMap<Fingerprint, Best>,
}

impl Records {
    /// This reads the whole level, so keep the answer for a huge one.
    pub fn best(&self, level: &Level) -> Option<&Best> {
        self.bests.get(&level_key(level))
    }

    pub(super) fn of_one(level: &Level, best: Best) -> Self {
        Self { bests: [(level_key(level), best)].into() }
    }
}

impl Document for Records {
    const FILE: &str = "records.json";

    fn updated_by(mut self, newer: Self) -> Self {
        for (key, best) in newer.bests {
            if self.bests.get(&key).is_none_or(|old| best.beats(old)) {
                self.bests.insert(key, best);
            }
        }
        self
    }
}
