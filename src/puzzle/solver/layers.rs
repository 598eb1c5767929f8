//! The positions at each distance from the start.

use std::ops::ControlFlow::Continue;
use std::ops::Range;

use super::flow::Stop;
use super::moves::Moves;
use super::step::{Move, Step};
use super::store::Store;
use super::troops::Troops;

/// A position that has not been met before, and how it was reached.
pub struct Discovery<const N: usize, const T: usize> {
    pub troops: Troops<N, T>,
    pub parent: usize,
    pub last: Move<N>,
}

pub struct Layers<const N: usize, const T: usize> {
    store: Store<N, T>,
    /// For each whole layer, the number that follows its last position's.
    ends: Vec<usize>,
}

impl<const N: usize, const T: usize> Layers<N, T> {
    pub fn new(moves: &Moves<N, T>, memory: usize) -> Self {
        let mut store = Store::new(moves, memory);
        store.add(&moves.start, 0, Step::START);
        Self { store, ends: vec![1] }
    }

    pub fn store(&self) -> &Store<N, T> {
        &self.store
    }

    /// The distance of the last whole layer.
    pub fn depth(&self) -> usize {
        self.ends.len() - 1
    }

    pub fn layer(&self, distance: usize) -> Range<usize> {
        distance.checked_sub(1).map_or(0, |nearer| self.ends[nearer])..self.ends[distance]
    }

    /// Whether a position is known to be no more than `orders` from the start.
    #[inline]
    pub fn reaches(&self, troops: &Troops<N, T>, orders: usize) -> bool {
        self.store.find(troops).is_some_and(|number| number < self.ends[orders.min(self.depth())])
    }

    /// Keeps all that a position of the last layer leads to, and tells `discover` what is new.
    pub fn expand(&mut self, moves: &Moves<N, T>, parent: usize, mut discover: impl FnMut(Discovery<N, T>)) {
        let troops = self.store.troops(parent);
        let before = moves.recall(&troops, self.store.step(parent));
        let _never_stopped = moves.each(&troops, before, &mut |next, last| {
            if self.store.add(next, parent, last.step) {
                discover(Discovery { troops: *next, parent, last });
            }
            Continue(())
        });
    }

    /// Once the whole of the last layer has been expanded, what it led to is the next, if memory has held it.
    pub fn close_layer(&mut self) {
        if !self.store.is_full() {
            self.ends.push(self.store.len());
        }
    }

    /// The result of a search from a stored position, as seen from the start.
    pub fn trace_back(&self, stop: Stop) -> Stop {
        stop.amended(|solution| {
            while solution.origin != 0 {
                solution.steps.push(self.store.step(solution.origin));
                solution.origin = self.store.parent(solution.origin);
            }
        })
    }
}
