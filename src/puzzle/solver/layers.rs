//! The positions at each distance from the start.

use std::ops::ControlFlow::Continue;
use std::ops::Range;

use super::moves::Moves;
use super::probe::{Flow, Stop};
use super::squad::Squad;
use super::step::Step;
use super::store::Store;

pub struct Layers {
    store: Store,
    /// For each whole layer, the number that follows its last position's.
    ends: Vec<usize>,
}

impl Layers {
    pub fn new(start: &Squad, memory: usize) -> Self {
        let mut store = Store::new(start.len(), memory);
        store.add(&start.sorted(0).0, 0, Step::START);
        Self { store, ends: vec![1] }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// The distance of the last whole layer.
    pub fn depth(&self) -> usize {
        self.ends.len() - 1
    }

    pub fn layer(&self, distance: usize) -> Range<usize> {
        distance.checked_sub(1).map_or(0, |nearer| self.ends[nearer])..self.ends[distance]
    }

    /// Whether a sorted squad is known to be no more than `orders` from the start.
    #[inline]
    pub fn reaches(&self, squad: &Squad, orders: usize) -> bool {
        self.store.find(squad).is_some_and(|number| number < self.ends[orders.min(self.depth())])
    }

    /// Visits all that the last layer leads to, and tells which is new. That is the next layer, if memory holds it.
    #[inline]
    pub fn grow(&mut self, moves: &Moves, mut visit: impl FnMut(&Squad, Step, bool) -> Flow) -> Flow {
        for number in self.layer(self.depth()) {
            let result = moves.each(&self.store.squad(number), self.store.step(number), |next, step| {
                let (next, group) = next.sorted(step.group);
                let step = Step { group, ..step };
                visit(&next, step, self.store.add(&next, number, step)).map_break(|stop| stop.after(step))
            });
            result.map_break(|stop| self.trace_back(number, stop))?;
        }
        if !self.store.is_full() {
            self.ends.push(self.store.len());
        }
        Continue(())
    }

    /// The result of a search from a position, as seen from the start.
    pub fn trace_back(&self, mut number: usize, mut stop: Stop) -> Stop {
        while number != 0 {
            stop = stop.after(self.store.step(number));
            number = self.store.parent(number);
        }
        stop
    }
}
