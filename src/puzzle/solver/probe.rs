//! The last few orders: a depth-first search that follows only the plans that might work.

use std::ops::ControlFlow::{self, Break, Continue};

use super::address::AddressGroups;
use super::limits::Meter;
use super::moves::Moves;
use super::plans::Plans;
use super::squad::{Group, Squad};
use super::step::Step;

/// Why a search stops early.
pub enum Stop {
    /// The steps, from the last to the first.
    Found(Vec<Step>),
    Spent,
}

/// `Continue` means that nothing was found.
pub type Flow<T = ()> = ControlFlow<Stop, T>;

impl Stop {
    /// The same result, as seen from before `step`.
    pub fn after(mut self, step: Step) -> Self {
        if let Self::Found(steps) = &mut self {
            steps.push(step);
        }
        self
    }
}

pub struct Probe<'a, 'm> {
    moves: &'a Moves,
    plans: Plans<'a>,
    pub meter: Meter<'m>,
    /// Room for two sets of plans of each length, so that probing allocates nothing.
    scratch: Vec<u64>,
}

impl<'a, 'm> Probe<'a, 'm> {
    pub fn new(moves: &'a Moves, plans: Plans<'a>, meter: Meter<'m>) -> Self {
        let scratch = vec![0; (0..=plans.longest()).map(|length| 2 * plans.words(length)).sum()];
        Self { moves, plans, meter, scratch }
    }

    /// How many orders it can look ahead.
    #[inline]
    pub fn reach(&self) -> usize {
        self.plans.longest()
    }

    #[inline]
    pub fn tick(&mut self) -> Flow {
        if self.meter.tick() { Continue(()) } else { Break(Stop::Spent) }
    }

    /// Whether `group` might be left as it stands until only `orders` orders remain.
    #[inline]
    pub fn may_leave(&mut self, squad: &Squad, group: Group, orders: usize) -> bool {
        orders > self.reach() || {
            let all = &mut self.scratch[..self.plans.words(orders)];
            all.fill(u64::MAX);
            self.plans.suit(orders, squad, group, all)
        }
    }

    /// Looks for a solution of exactly `orders` orders, at most [`Probe::reach`], given that there is no shorter one.
    pub fn run(&mut self, squad: &Squad, last: Step, orders: usize) -> Flow {
        let mut scratch = std::mem::take(&mut self.scratch);
        let (all, rest) = scratch.split_at_mut(self.plans.words(orders));
        all.fill(u64::MAX);
        let result = self.visit(squad, last, orders, all, rest);
        self.scratch = scratch;
        result
    }

    #[inline]
    fn visit(&mut self, squad: &Squad, last: Step, orders: usize, plans: &[u64], scratch: &mut [u64]) -> Flow {
        self.tick()?;
        let (kept, scratch) = scratch.split_at_mut(plans.len());
        if !self.plans.narrow(orders, squad, plans, kept) {
            Continue(())
        } else if orders == 0 {
            Break(Stop::Found(Vec::new()))
        } else {
            self.follow(squad, last, orders, kept, scratch)
        }
    }

    fn follow(&mut self, squad: &Squad, last: Step, orders: usize, plans: &[u64], scratch: &mut [u64]) -> Flow {
        let (moves, left) = (self.moves, orders - 1);
        let groups = AddressGroups::new(squad, moves.without);
        let (rests, scratch) = scratch.split_at_mut(self.plans.words(left));
        for (number, sketch) in self.plans.first_sketches(orders).iter().enumerate() {
            if !self.plans.after(orders, plans, number, rests) {
                continue;
            }
            for (address, obeying) in groups.obeying(sketch.verb).iter() {
                if !sketch.covers(address) || last.rules_out(sketch.verb, address, obeying) {
                    continue;
                }
                if sketch.verb.moves_men() && !self.plans.suit(left, squad, squad.everybody() & !obeying, rests) {
                    continue;
                }
                moves.give(squad, sketch.verb, address, obeying, |next, step| {
                    self.visit(next, step, left, rests, scratch).map_break(|stop| stop.after(step))
                })?;
            }
        }
        Continue(())
    }
}
