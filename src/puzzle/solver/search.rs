//! Breadth-first search, with a probe from each new position for the last few orders. It teaches no routine.
//!
//! The probes spare it the last layers, which are by far the largest, and the layers let it go deep without repeating
//! itself and notice when nothing new can be reached. When memory is full it deepens from the last whole layer.

use std::ops::ControlFlow::Continue;

use super::crew::Crew;
use super::flow::Flow;
use super::layers::{Discovery, Layers};
use super::moves::Moves;
use super::probe::Probe;
use super::step::Move;
use super::troops::Troops;

pub struct Search<'a, const N: usize, const T: usize> {
    moves: &'a Moves<'a, N, T>,
    layers: Layers<N, T>,
    /// It has looked at every solution of up to this many orders.
    orders: u32,
}

impl<'a, const N: usize, const T: usize> Search<'a, N, T> {
    pub fn new(moves: &'a Moves<N, T>, memory: usize) -> Self {
        Self { moves, layers: Layers::new(moves, memory), orders: 0 }
    }

    pub fn orders(&self) -> u32 {
        self.orders
    }

    /// How many positions it has kept, unless it has run out of room.
    pub fn positions(&self) -> Option<usize> {
        Some(self.layers.store().len()).filter(|_| !self.layers.store().is_full())
    }

    /// Whether it has seen every position that can be reached.
    pub fn is_exhausted(&self) -> bool {
        self.layers.layer(self.layers.depth()).is_empty()
    }

    /// Looks for a solution of one order more than it has ruled out.
    pub fn advance(&mut self, crew: &mut Crew<N, T>) -> Flow {
        self.orders += 1;
        let orders = self.orders as usize;
        let result = if orders <= crew.leader().reach() {
            crew.leader().run(&self.moves.start, Move::START, orders)
        } else if self.layers.store().is_full() {
            self.deepen(crew, orders - self.layers.depth())
        } else {
            self.grow(crew)
        };
        result.map_break(|stop| self.layers.trace_back(stop))
    }

    fn grow(&mut self, crew: &mut Crew<N, T>) -> Flow {
        let discoveries = self.layers.layer(self.layers.depth()).flat_map(|parent| {
            // The `None` lets the limits be checked even where nothing new is found for a long time.
            let mut found = vec![None];
            self.layers.expand(self.moves, parent, |discovery| found.push(Some(discovery)));
            found
        });
        crew.find_first(discoveries, |probe, (), discovery| {
            let Some(Discovery { troops, parent, last }) = discovery else { return probe.meter.tick() };
            probe.run(&troops, last, probe.reach()).map_break(|stop| stop.after(last.step).starting_at(parent))
        })?;
        self.layers.close_layer();
        Continue(())
    }

    fn deepen(&self, crew: &mut Crew<N, T>, orders: usize) -> Flow {
        let store = self.layers.store();
        crew.find_first(self.layers.layer(self.layers.depth()), |probe, (), number| {
            let troops = store.troops(number);
            let last = self.moves.recall(&troops, store.step(number));
            self.descend(probe, &troops, last, orders).map_break(|stop| stop.starting_at(number))
        })
    }

    fn descend(&self, probe: &mut Probe<N, T>, troops: &Troops<N, T>, last: Move<N>, orders: usize) -> Flow {
        if orders == probe.reach() {
            return probe.run(troops, last, orders);
        }
        self.moves.each(troops, last, &mut |next, order| {
            probe.meter.tick()?;
            if self.layers.reaches(next, self.layers.depth()) {
                return Continue(());
            }
            self.descend(probe, next, order, orders - 1).map_break(|stop| stop.after(order.step))
        })
    }
}
