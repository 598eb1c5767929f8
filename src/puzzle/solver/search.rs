//! Breadth-first search, with a probe from each new position for the last few orders.
//!
//! The probes spare it the last layers, which are by far the largest, and the layers let it go deep without repeating
//! itself and notice when nothing new can be reached. When memory is full it deepens from the last whole layer.

use std::ops::ControlFlow::{Break, Continue};
use std::ops::Range;

use super::Verdict;
use super::moves::Moves;
use super::probe::{Flow, Probe, Stop};
use super::squad::Squad;
use super::step::Step;
use super::store::Store;

pub struct Search<'a, 'm> {
    pub moves: &'a Moves,
    pub probe: Probe<'a, 'm>,
    pub store: Store,
    /// It gives up rather than look for a longer solution.
    pub most_orders: u32,
}

impl Search<'_, '_> {
    pub fn run(mut self, start: &Squad) -> Verdict {
        match self.explore(start) {
            Continue(()) => Verdict::Impossible,
            Break(Stop::Found(steps)) => Verdict::Solved(steps.into_iter().rev().map(Step::order).collect()),
            Break(Stop::Spent) => Verdict::GaveUp { at_least: self.probe.meter.at_least() },
        }
    }

    fn explore(&mut self, start: &Squad) -> Flow {
        for orders in 1..=self.probe.reach() {
            self.look_one_further()?;
            self.probe.run(start, Step::START, orders)?;
        }
        self.store.add(start, 0, Step::START);
        let mut layer = 0..1;
        while !layer.is_empty() {
            self.look_one_further()?;
            layer.clone().try_for_each(|number| self.expand(number))?;
            if self.store.is_full() {
                return self.deepen_from(layer);
            }
            layer = layer.end..self.store.len();
        }
        Continue(())
    }

    /// Notes that the present length has no solution.
    fn look_one_further(&mut self) -> Flow {
        let orders = self.probe.meter.at_least() + 1;
        self.probe.meter.prove(orders);
        if orders > self.most_orders { Break(Stop::Spent) } else { Continue(()) }
    }

    fn expand(&mut self, number: usize) -> Flow {
        let result = self.moves.each(&self.store.squad(number), self.store.step(number), |next, step| {
            let (next, group) = next.sorted(step.group);
            let step = Step { group, ..step };
            if self.store.add(&next, number, step) {
                self.probe.run(&next, step, self.probe.reach()).map_break(|stop| stop.after(step))
            } else {
                self.probe.tick()
            }
        });
        result.map_break(|stop| self.trace_back(number, stop))
    }

    fn trace_back(&self, mut number: usize, mut stop: Stop) -> Stop {
        while number != 0 {
            stop = stop.after(self.store.step(number));
            number = self.store.parent(number);
        }
        stop
    }

    fn deepen_from(&mut self, layer: Range<usize>) -> Flow {
        let mut orders = self.probe.reach() + 1;
        loop {
            orders += 1;
            self.look_one_further()?;
            for number in layer.clone() {
                let (squad, last) = (self.store.squad(number), self.store.step(number));
                self.descend(&squad, last, orders, layer.end).map_break(|stop| self.trace_back(number, stop))?;
            }
        }
    }

    /// Positions numbered below `settled` are known to have shorter ways to them.
    fn descend(&mut self, squad: &Squad, last: Step, orders: usize, settled: usize) -> Flow {
        if orders == self.probe.reach() {
            return self.probe.run(squad, last, orders);
        }
        self.moves.each(squad, last, |next, step| {
            self.probe.tick()?;
            if self.store.find(&next.sorted(0).0).is_some_and(|number| number < settled) {
                return Continue(());
            }
            self.descend(next, step, orders - 1, settled).map_break(|stop| stop.after(step))
        })
    }
}
