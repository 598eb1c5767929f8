//! The orders that follow the last call.

use std::ops::ControlFlow::Continue;
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use crate::puzzle::solver::flow::Flow;
use crate::puzzle::solver::moves::Moves;
use crate::puzzle::solver::probe::Probe;
use crate::puzzle::solver::step::Move;
use crate::puzzle::solver::troops::Troops;

/// The threads share what is remembered, in this many parts with a lock each.
const SHELVES: usize = 64;

/// No solution from these positions has this many orders or fewer.
type Shelf<const N: usize, const T: usize> = FxHashMap<Troops<N, T>, u8>;

/// Very many routines lead to the same few positions, so it remembers which are too far from the goal.
pub struct Endings<const N: usize, const T: usize> {
    shelves: Vec<Mutex<Shelf<N, T>>>,
    /// On each shelf.
    room: usize,
}

impl<const N: usize, const T: usize> Endings<N, T> {
    /// An ending with fewer orders is quicker to search than to look up.
    pub const WORTH_REMEMBERING: usize = 2;

    pub fn new(memory: usize) -> Self {
        let shelves = (0..SHELVES).map(|_| Mutex::default()).collect();
        Self { shelves, room: memory / (2 * SHELVES * size_of::<(Troops<N, T>, u8)>()) }
    }

    fn shelf(&self, troops: &Troops<N, T>) -> MutexGuard<'_, Shelf<N, T>> {
        let shelf = troops.everybody().scrambled() % SHELVES;
        self.shelves[shelf].lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Looks for a solution of exactly `orders` orders, given that there is no shorter one.
    pub fn search(&self, moves: &Moves<N, T>, probe: &mut Probe<N, T>, troops: &Troops<N, T>, orders: usize) -> Flow {
        probe.meter.tick()?;
        if self.shelf(troops).get(troops).is_some_and(|&known| usize::from(known) >= orders) {
            return Continue(());
        }
        if orders <= probe.reach() {
            probe.run(troops, Move::START, orders)?;
        } else {
            moves.each(troops, Move::START, &mut |next, order| {
                self.search(moves, probe, next, orders - 1).map_break(|stop| stop.after(order.step))
            })?;
        }
        let mut shelf = self.shelf(troops);
        if shelf.len() >= self.room {
            shelf.clear();
        }
        shelf.insert(*troops, orders.min(u8::MAX.into()) as u8);
        Continue(())
    }
}
