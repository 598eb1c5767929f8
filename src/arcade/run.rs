//! The Arcade: one generated level against each of the other commanders, on a purse of orders over par.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

use crate::puzzle::Company::{self, Corporal, Greenhorn, Mixed, Sergeant};
use crate::puzzle::{GenerateError, Level, Recipe, generate};
use crate::roster::Roster;

/// Enough to meet everybody in a built-in roster, and few enough for one sitting.
pub const MOST_BOUTS: usize = 15;
/// The orders over par that a run starts with. A win at par puts one back, up to this.
pub const FULL_PURSE: u32 = 5;
/// What a win with a given-away order takes from the purse.
pub const HINT_PRICE: u32 = 2;

/// For each order of a level's par. A win at par earns double, and one with a given-away order nothing.
const POINTS_FOR_PAR: u32 = 100;
/// For each order left in the purse after the last opponent.
const POINTS_FOR_PURSE: u32 = 500;
/// Very few seeds give no level, so this many in a row never do.
const SEEDS_TRIED: usize = 8;

/// The company and par of each bout; a shorter run skips some. Above par 6 a level can take seconds to generate.
#[rustfmt::skip]
const LADDER: [(Company, u32); MOST_BOUTS] = [
    (Greenhorn, 2), (Greenhorn, 2), (Greenhorn, 3), (Greenhorn, 3),
    (Corporal, 3), (Corporal, 3), (Corporal, 4), (Corporal, 4),
    (Mixed, 4), (Mixed, 4), (Mixed, 5),
    (Sergeant, 5), (Sergeant, 5), (Sergeant, 5), (Sergeant, 6),
];

/// What a profile keeps of the Arcade.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arcade {
    /// The last one begun, which may be over.
    pub run: Option<Run>,
    /// The highest score of any run.
    pub best: u32,
}

/// The purse, the score and the levels all follow from what is here.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    seed: u64,
    commander: String,
    opponents: Vec<String>,
    /// Of the bouts that were won.
    wins: Vec<BoutResult>,
    lost: bool,
    /// The bout that is due has never been opened.
    #[serde(default)]
    is_new: bool,
    /// An order of that bout has been given away.
    #[serde(default)]
    is_hinted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunState {
    Playing,
    Won,
    /// The purse did not cover a level, or the player gave up.
    Lost,
}

/// One level against one opponent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bout {
    /// Counted from 1.
    pub number: usize,
    pub of: usize,
    pub opponent: String,
    pub company: Company,
    pub par: u32,
}

impl Bout {
    pub fn is_last(&self) -> bool {
        self.number == self.of
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoutResult {
    /// The orders over par, and the price of a hint.
    pub spent: u32,
    pub points: u32,
}

impl Run {
    /// The seed draws the opponents and their order. A commander who is alone in the roster meets a double.
    pub fn new(seed: u64, commander: &str, roster: &Roster) -> Self {
        let others: BTreeSet<&str> =
            roster.fighters().map(|(_, name)| name).filter(|&name| name != commander).collect();
        let mut drawn: Vec<(u64, &str)> = draws(seed, 0).zip(others).collect();
        drawn.sort_unstable();
        let mut opponents: Vec<String> = drawn.into_iter().take(MOST_BOUTS).map(|(_, name)| name.into()).collect();
        if opponents.is_empty() {
            opponents.push(commander.into());
        }
        Self {
            seed,
            commander: commander.into(),
            opponents,
            wins: Vec::new(),
            lost: false,
            is_new: true,
            is_hinted: false,
        }
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn commander(&self) -> &str {
        &self.commander
    }

    /// In the order in which they are met.
    pub fn opponents(&self) -> &[String] {
        &self.opponents
    }

    /// How many of the opponents are beaten.
    pub fn wins(&self) -> usize {
        self.wins.len()
    }

    pub fn state(&self) -> RunState {
        match self.wins() < self.opponents.len() {
            false => RunState::Won,
            true if self.lost => RunState::Lost,
            true => RunState::Playing,
        }
    }

    /// The one to be played; `None` once the run is over.
    pub fn bout(&self) -> Option<Bout> {
        let opponent = self.opponents.get(self.wins()).filter(|_| !self.lost)?.clone();
        let (top, of) = (LADDER.len() - 1, self.opponents.len());
        let (company, par) = LADDER[(self.wins() * top).checked_div(of - 1).unwrap_or(top)];
        Some(Bout { number: self.wins() + 1, of, opponent, company, par })
    }

    /// The level of [`Run::bout`], titled after the opponent. It can take half a second. A run that is over gives
    /// `Cancelled`.
    pub fn level(&self, cancel: Option<Arc<AtomicBool>>) -> Result<Level, GenerateError> {
        let Bout { number, opponent, company, par, .. } = self.bout().ok_or(GenerateError::Cancelled)?;
        let seeds = draws(self.seed, number as u64).take(SEEDS_TRIED);
        let mut levels = seeds.map(|seed| generate(company, par, seed, cancel.clone()));
        let found = levels.find(|level| !matches!(level, Err(GenerateError::NoneFound(_))));
        let level = found.unwrap_or(Err(GenerateError::NoneFound(Recipe { company, par, mechanic: None })))?;
        Ok(Level { title: format!("Bout {number}: {opponent}"), ..level })
    }

    /// The orders over par that are left to spend.
    pub fn purse(&self) -> u32 {
        self.wins.iter().fold(FULL_PURSE, |purse, win| match win.spent {
            0 => FULL_PURSE.min(purse + 1),
            spent => purse.saturating_sub(spent),
        })
    }

    pub fn score(&self) -> u32 {
        let bonus = if self.state() == RunState::Won { self.purse() * POINTS_FOR_PURSE } else { 0 };
        self.wins.iter().map(|win| win.points).fold(bonus, u32::saturating_add)
    }

    /// Whether the two have the same level due.
    pub fn is_at_same_bout(&self, other: &Self) -> bool {
        self.seed == other.seed && self.bout() == other.bout()
    }

    /// Notes that the bout has been opened, and returns whether that is for the first time.
    pub fn begin_bout(&mut self) -> bool {
        std::mem::take(&mut self.is_new)
    }

    pub fn is_hinted(&self) -> bool {
        self.is_hinted
    }

    /// It is paid for when the bout is finished.
    pub fn take_hint(&mut self) {
        self.is_hinted = true;
    }

    /// What a win with this score would take from the purse.
    pub fn price(&self, score: u32, helped: bool) -> u32 {
        let over_par = score.saturating_sub(self.bout().map_or(score, |bout| bout.par));
        over_par.saturating_add(if helped || self.is_hinted { HINT_PRICE } else { 0 })
    }

    /// The level was solved with this score. If the purse cannot pay for it, the run is lost. `None` if it was over.
    pub fn finish_bout(&mut self, score: u32, helped: bool) -> Option<BoutResult> {
        let par = self.bout()?.par;
        let spent = self.price(score, helped);
        let helped = std::mem::take(&mut self.is_hinted) || helped;
        self.is_new = true;
        self.lost = spent > self.purse();
        let points = match spent {
            _ if helped || self.lost => 0,
            0 => 2 * par * POINTS_FOR_PAR,
            _ => par * POINTS_FOR_PAR,
        };
        let result = BoutResult { spent, points };
        self.wins.extend((!self.lost).then_some(result));
        Some(result)
    }

    /// The points so far still count.
    pub fn give_up(&mut self) {
        self.lost = true;
    }
}

/// Whole words, because rand's own sampling has changed between versions.
fn draws(seed: u64, stream: u64) -> impl Iterator<Item = u64> {
    let mut words = ChaCha8Rng::seed_from_u64(seed);
    words.set_stream(stream);
    std::iter::repeat_with(move || words.next_u64())
}
