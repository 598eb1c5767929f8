//! The tents of one march. When a man steps out of one, there is another just like him inside.

use super::Ticket;
use crate::drill::{Facing, Rank, Skills, StandingOrder};

/// A man as he appeared in a tent.
#[derive(Clone, Copy)]
pub struct Recruit {
    pub ticket: Ticket,
    /// The tent's place in the march's index.
    pub at: usize,
    pub facing: Facing,
    pub standing: StandingOrder,
    pub rank: Rank,
    pub skills: Skills,
    /// The beat, from 1, at whose end he appeared.
    pub beat: u8,
}

#[derive(Default)]
pub struct Tents {
    /// By ticket: what a recruit takes over and a march has no other use for. Any marcher may pass through a tent.
    pub kinds: Vec<(Rank, Skills)>,
    /// Who stepped out of which tent in this beat.
    pub left: Vec<(Ticket, usize)>,
    /// The tents that somebody stepped into in this beat.
    pub entered: Vec<usize>,
    /// In the order of their tickets.
    pub recruits: Vec<Recruit>,
}

impl Tents {
    /// The tents that this beat left empty, each with the man who stepped out of it.
    pub fn take_empty(&mut self) -> Vec<(Ticket, usize)> {
        self.entered.sort_unstable();
        let mut empty = std::mem::take(&mut self.left);
        empty.retain(|(_, tent)| self.entered.binary_search(tent).is_err());
        self.entered.clear();
        empty
    }
}
