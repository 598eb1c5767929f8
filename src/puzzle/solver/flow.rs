//! How a part of the search ends.

use std::ops::ControlFlow;

use super::step::Step;
use crate::drill::Order;

/// `Continue` means that nothing was found.
pub type Flow<T = ()> = ControlFlow<Stop, T>;

/// Why a search stops early.
pub enum Stop {
    Found(Box<Solution>),
    Spent,
}

/// It is put together on the way back from the goal.
#[derive(Default)]
pub struct Solution {
    /// From the last to the first.
    pub steps: Vec<Step>,
    /// The orders of the routine that it teaches, if any.
    pub routine: Vec<Order>,
    /// The number in the store of the position that the steps start from.
    pub origin: usize,
}

impl Stop {
    pub fn at_goal() -> Self {
        Self::Found(Box::default())
    }

    /// The same result, as seen from before `step`.
    pub fn after(self, step: Step) -> Self {
        self.amended(|solution| solution.steps.push(step))
    }

    pub fn starting_at(self, origin: usize) -> Self {
        self.amended(|solution| solution.origin = origin)
    }

    pub fn amended(mut self, amend: impl FnOnce(&mut Solution)) -> Self {
        if let Self::Found(solution) = &mut self {
            amend(solution);
        }
        self
    }
}
