//! A match together with whom it is played against: a person here, a person by link, the computer, or a ladder.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::computer::{Computer, Strength};
use super::{Commander, Match, Seat, Side, Stage};
use crate::roster::Roster;

/// A way to play. One match of each is saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Computer,
    Ladder,
    Keyboard,
    Link,
}

impl Mode {
    pub const ALL: [Self; 4] = [Self::Computer, Self::Ladder, Self::Keyboard, Self::Link];

    pub fn name(self) -> &'static str {
        ["Against the computer", "The ladder", "Two at one keyboard", "By link"][self as usize]
    }
}

/// The computer always has seat 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rival {
    Computer(Strength),
    Ladder(Ladder),
    Keyboard,
    /// With the seat of the player at this end.
    Link(Seat),
}

/// One game against each opponent in turn. A game that is not won is played again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ladder {
    pub opponents: Vec<String>,
    /// The strength of the last of them.
    pub top: Strength,
    /// The present opponent, from 0.
    pub rung: usize,
    pub retries: u32,
}

impl Ladder {
    /// Enough for the larger built-in roster.
    const MOST_RUNGS: usize = 15;

    /// The roster's other commanders, shuffled, with its last at the top. A commander who is alone meets himself.
    pub fn new(roster: &Roster, player: &str, top: Strength, seed: u64) -> Self {
        let mut others: Vec<&str> = roster.fighters().map(|(_, name)| name).filter(|&name| name != player).collect();
        let last = others.pop().unwrap_or(player);
        others.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
        others.truncate(Self::MOST_RUNGS - 1);
        Self { opponents: others.into_iter().chain([last]).map(str::to_owned).collect(), top, rung: 0, retries: 0 }
    }

    pub fn is_at_top(&self) -> bool {
        self.rung + 1 >= self.opponents.len()
    }

    /// It rises evenly from the weakest to the top's.
    pub fn strength(&self) -> Strength {
        if self.is_at_top() {
            return self.top;
        }
        Strength::ALL[self.rung * usize::from(self.top.number()) / self.opponents.len()]
    }

    /// Every other rung is on Parade Ground, where formations count.
    fn bout(&self, player: Commander) -> Match {
        let opponent = Commander::named(self.opponents.get(self.rung).unwrap_or(&player.name));
        let is_away = self.rung % 2 == 1 && !self.is_at_top();
        let stage = if is_away { Stage::ALL[1 + self.rung / 2 % (Stage::ALL.len() - 1)] } else { Stage::ParadeGround };
        Match::new([player, opponent], stage, 1, 0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sitting {
    #[serde(rename = "match")]
    pub contest: Match,
    pub rival: Rival,
    /// For the computer's whims.
    pub seed: u64,
}

impl Sitting {
    pub fn on_ladder(player: Commander, ladder: Ladder, seed: u64) -> Self {
        Self { contest: ladder.bout(player), rival: Rival::Ladder(ladder), seed }
    }

    /// A match that has come by link. Whoever opens it is the one who did not act last.
    pub fn received(contest: Match) -> Self {
        let to_go = contest.game().position().to_go();
        let side = if contest.game().is_resigned() { to_go.other() } else { to_go };
        Self { rival: Rival::Link(contest.seat(side)), contest, seed: 0 }
    }

    pub fn mode(&self) -> Mode {
        match self.rival {
            Rival::Computer(_) => Mode::Computer,
            Rival::Ladder(_) => Mode::Ladder,
            Rival::Keyboard => Mode::Keyboard,
            Rival::Link(_) => Mode::Link,
        }
    }

    pub fn strength(&self) -> Option<Strength> {
        match &self.rival {
            Rival::Computer(strength) => Some(*strength),
            Rival::Ladder(ladder) => Some(ladder.strength()),
            Rival::Keyboard | Rival::Link(_) => None,
        }
    }

    /// Whether this side's orders are given by a person at this window.
    pub fn is_here(&self, side: Side) -> bool {
        match self.rival {
            Rival::Computer(_) | Rival::Ladder(_) => self.contest.seat(side) == 0,
            Rival::Keyboard => true,
            Rival::Link(seat) => self.contest.seat(side) == seat,
        }
    }

    /// The computer, if it has this side.
    pub fn computer(&self, side: Side) -> Option<Computer> {
        let strength = self.strength().filter(|_| !self.is_here(side))?;
        let seed = self.seed.wrapping_add(self.contest.games().len() as u64);
        Some(Computer::new(strength, self.contest.commander(side).style, seed))
    }

    /// Whether nothing is left to play.
    pub fn is_finished(&self) -> bool {
        match &self.rival {
            Rival::Ladder(ladder) => ladder.is_at_top() && self.contest.winner() == Some(0),
            Rival::Computer(_) | Rival::Keyboard | Rival::Link(_) => self.contest.is_over(),
        }
    }

    /// Sets up the game that follows a finished one, if any does.
    pub fn go_on(&mut self) {
        if self.is_finished() || !self.contest.game().is_over() || self.contest.next_game() {
            return;
        }
        if let Rival::Ladder(ladder) = &mut self.rival {
            match self.contest.winner() {
                Some(0) => ladder.rung += 1,
                _ => ladder.retries = ladder.retries.saturating_add(1),
            }
            self.contest = ladder.bout(self.contest.commanders[0].clone());
            self.seed = self.seed.wrapping_add(1);
        }
    }

    pub fn rematch(&self) -> Self {
        let seed = self.seed.wrapping_add(Match::BEST_OF as u64);
        Self { contest: self.contest.rematch(), rival: self.rival.clone(), seed }
    }
}
