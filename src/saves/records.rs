//! The best solution of each level.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::packing::{puzzle_key, worded};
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
    bests: BTreeMap<String, Best>,
}

impl Records {
    /// This reads the whole level, so keep the answer for a huge one.
    pub fn best(&self, level: &Level) -> Option<&Best> {
        self.bests.get(&puzzle_key(&level.field, &level.goal))
    }

    pub(super) fn offer(&mut self, level: &Level, best: Best) {
        self.keep_better(puzzle_key(&level.field, &level.goal), best);
    }

    pub(super) fn merged(mut self, other: Self) -> Self {
        other.bests.into_iter().for_each(|(key, best)| self.keep_better(key, best));
        self
    }

    fn keep_better(&mut self, key: String, best: Best) {
        if self.bests.get(&key).is_none_or(|old| best.beats(old)) {
            self.bests.insert(key, best);
        }
    }
}
