//! The orders that follow the last call.

use std::ops::ControlFlow::Continue;

use rustc_hash::FxHashMap;

use crate::puzzle::solver::moves::Moves;
use crate::puzzle::solver::probe::{Flow, Probe};
use crate::puzzle::solver::squad::Squad;
use crate::puzzle::solver::step::Step;

/// Very many routines lead to the same few positions, so it remembers which are too far from the goal.
pub struct Endings {
    /// For sorted squads: no solution has this many orders or fewer.
    ruled_out: FxHashMap<Squad, u8>,
    room: usize,
}

impl Endings {
    /// An ending with fewer orders is quicker to search than to look up.
    pub const WORTH_REMEMBERING: usize = 2;

    pub fn new(memory: usize) -> Self {
        Self { ruled_out: FxHashMap::default(), room: memory / (2 * size_of::<(Squad, u8)>()) }
    }

    /// Looks for a solution of exactly `orders` orders from a sorted squad, given that there is no shorter one.
    pub fn search(&mut self, moves: &Moves, probe: &mut Probe, squad: &Squad, orders: usize) -> Flow {
        probe.tick()?;
        if self.ruled_out.get(squad).is_some_and(|&known| usize::from(known) >= orders) {
            return Continue(());
        }
        if orders <= probe.reach() {
            probe.run(squad, Step::START, orders)?;
        } else {
            moves.each(squad, Step::START, |next, step| {
                self.search(moves, probe, &next.sorted(0).0, orders - 1).map_break(|stop| stop.after(step))
            })?;
        }
        if self.ruled_out.len() >= self.room {
            self.ruled_out.clear();
        }
        self.ruled_out.insert(*squad, orders.min(u8::MAX.into()) as u8);
        Continue(())
    }
}
