//! What a hint has found, and how it is told.

use serde::{Deserialize, Serialize};

use crate::drill::{Instruction, Name};
use crate::language::Voice;
use crate::language::count;
use crate::puzzle::solver::cost;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Advice {
    /// The goal is met.
    Solved,
    /// These orders, one or more, meet it. With `shortest` it is proved that no others cost less.
    ///
    /// `idle_routine` is one that the player has taught to no purpose, in a level that needs its place for a better one.
    Route { orders: Vec<Instruction>, shortest: bool, idle_routine: Option<Name> },
    /// It is proved that no orders meet it. Undoing `undo` orders leads back to a position with a known solution.
    OutOfReach { undo: Option<usize> },
    /// The search was stopped, or the level is too large for it. `undo` is as above.
    Unknown { undo: Option<usize> },
}

/// How much a hint tells. Each asking tells more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum HintDepth {
    /// The level's own `hint`, and whether the goal can still be reached.
    #[default]
    Idea,
    /// How many orders remain.
    Distance,
    NextOrder,
}

impl HintDepth {
    #[must_use]
    pub fn deeper(self) -> Self {
        if self == Self::Idea { Self::Distance } else { Self::NextOrder }
    }
}

impl Advice {
    /// The order that a hint of this depth gives away, if any.
    pub fn given_away(&self, depth: HintDepth) -> Option<&Instruction> {
        match self {
            Self::Route { orders, .. } if depth == HintDepth::NextOrder => orders.first(),
            _ => None,
        }
    }

    /// How many orders it tells the player to undo.
    pub fn undo(&self) -> Option<usize> {
        match *self {
            Self::OutOfReach { undo } | Self::Unknown { undo } => undo,
            Self::Solved | Self::Route { .. } => None,
        }
    }

    /// Whole sentences for the player. The level's idea is not among them.
    pub fn wording(&self, depth: HintDepth, voice: Voice) -> String {
        let way_back = |undo: usize| format!("Undo {} to get back to a known solution.", count(undo, "order"));
        match self {
            Self::Solved => "The goal is met.".to_owned(),
            Self::Route { .. } if depth == HintDepth::Idea => "The goal can be reached from here.".to_owned(),
            Self::Route { orders, shortest, idle_routine } => {
                let mut distance = match (count(cost(orders) as usize, "order"), shortest) {
                    (orders, true) => format!("The shortest way from here takes {orders}."),
                    (orders, false) => format!("There is a way from here in {orders}, and perhaps a shorter one."),
                };
                if let Some(name) = idle_routine {
                    distance += &format!(" It has no use for \"{name}\", and par needs another routine in its place.");
                }
                match self.given_away(depth) {
                    Some(order) => format!("{distance} Next: {}", order.wording(voice)),
                    None => distance,
                }
            }
            Self::OutOfReach { undo: Some(undo) } => format!("The goal is out of reach from here. {}", way_back(*undo)),
            Self::OutOfReach { undo: None } => "The goal is out of reach from here.".to_owned(),
            Self::Unknown { undo: Some(undo) } => format!("No way from here was found in time. {}", way_back(*undo)),
            Self::Unknown { undo: None } => "No way from here was found in time, but there may be one.".to_owned(),
        }
    }
}
