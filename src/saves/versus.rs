//! Versus: the latest match of each way to play, and the computer's strength.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::document::Document;
use super::{SaveError, Store};
use crate::versus::computer::Strength;
use crate::versus::{Mode, Rival, Sitting};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedMatches {
    pub matches: BTreeMap<Mode, Sitting>,
    /// The one that was chosen last.
    pub strength: Option<Strength>,
}

impl SavedMatches {
    pub fn unfinished(&self, mode: Mode) -> Option<&Sitting> {
        self.matches.get(&mode).filter(|sitting| !sitting.is_finished())
    }
}

impl Document for SavedMatches {
    const FILE: &str = "versus.json";

    fn updated_by(mut self, mut newer: Self) -> Self {
        newer.matches.retain(|mode, new| !self.matches.get(mode).is_some_and(|stored| is_further_up(stored, new)));
        self.matches.append(&mut newer.matches);
        Self { matches: self.matches, strength: newer.strength.or(self.strength) }
    }
}

/// A second window that was left on a lower rung must not wind the ladder back. Other matches may go back, by undo.
fn is_further_up(stored: &Sitting, new: &Sitting) -> bool {
    let (Rival::Ladder(stored_ladder), Rival::Ladder(ladder)) = (&stored.rival, &new.rival) else { return false };
    let is_begun_afresh = ladder.rung == 0 && ladder.retries == 0 && new.contest.game().goes().is_empty();
    stored_ladder.opponents == ladder.opponents && stored_ladder.rung > ladder.rung && !is_begun_afresh
}

/// A failure to save is a notice.
impl Store {
    pub fn matches(&self) -> SavedMatches {
        self.read()
    }

    pub fn save_match(&self, sitting: &Sitting) {
        self.save_or_warn(SavedMatches { matches: [(sitting.mode(), sitting.clone())].into(), strength: None });
    }

    /// An unfinished match of this profile stays. Returns how many unfinished ones were left out for that.
    pub(super) fn import_matches(&self, mut imported: SavedMatches) -> Result<usize, SaveError> {
        let own = self.matches();
        let is_rival = |&&mode: &&Mode| {
            own.unfinished(mode).zip(imported.unfinished(mode)).is_some_and(|(own, other)| own != other)
        };
        let left_out = imported.matches.keys().filter(is_rival).count();
        imported.matches.retain(|&mode, _| own.unfinished(mode).is_none());
        imported.strength = own.strength.or(imported.strength);
        if imported != SavedMatches::default() {
            self.save(imported)?;
        }
        Ok(left_out)
    }

    pub fn save_strength(&self, strength: Strength) {
        self.save_or_warn(SavedMatches { strength: Some(strength), ..SavedMatches::default() });
    }
}
