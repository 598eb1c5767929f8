//! Breadth-first search, with a probe from each new position for the last few orders. It teaches no routine.
//!
//! The probes spare it the last layers, which are by far the largest, and the layers let it go deep without repeating
//! itself and notice when nothing new can be reached. When memory is full it deepens from the last whole layer.

use std::ops::ControlFlow::Continue;

use super::layers::Layers;
use super::moves::Moves;
use super::probe::{Flow, Probe};
use super::squad::Squad;
use super::step::Step;

pub struct Search<'a> {
    moves: &'a Moves,
    layers: Layers,
    /// It has looked at every solution of up to this many orders.
    orders: u32,
}

impl<'a> Search<'a> {
    pub fn new(moves: &'a Moves, start: &Squad, memory: usize) -> Self {
        Self { moves, layers: Layers::new(start, memory), orders: 0 }
    }

    pub fn orders(&self) -> u32 {
        self.orders
    }

    /// Whether it has seen every position that can be reached.
    pub fn is_exhausted(&self) -> bool {
        self.layers.layer(self.layers.depth()).is_empty()
    }

    /// Looks for a solution of one order more than it has ruled out.
    pub fn advance(&mut self, probe: &mut Probe) -> Flow {
        self.orders += 1;
        let (orders, reach) = (self.orders as usize, probe.reach());
        if orders <= reach {
            probe.run(&self.layers.store().squad(0), Step::START, orders)
        } else if self.layers.store().is_full() {
            self.deepen(probe, orders - self.layers.depth())
        } else {
            self.layers.grow(
                self.moves,
                |next, step, is_new| {
                    if is_new { probe.run(next, step, reach) } else { probe.tick() }
                },
            )
        }
    }

    fn deepen(&self, probe: &mut Probe, orders: usize) -> Flow {
        let store = self.layers.store();
        self.layers.layer(self.layers.depth()).try_for_each(|number| {
            let result = self.descend(probe, &store.squad(number), store.step(number), orders);
            result.map_break(|stop| self.layers.trace_back(number, stop))
        })
    }

    fn descend(&self, probe: &mut Probe, squad: &Squad, last: Step, orders: usize) -> Flow {
        if orders == probe.reach() {
            return probe.run(squad, last, orders);
        }
        self.moves.each(squad, last, |next, step| {
            probe.tick()?;
            if self.layers.reaches(&next.sorted(0).0, self.layers.depth()) {
                return Continue(());
            }
            self.descend(probe, next, step, orders - 1).map_break(|stop| stop.after(step))
        })
    }
}
