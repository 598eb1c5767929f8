//! What a search for a hint has found.

use serde::{Deserialize, Serialize};

use crate::drill::{Instruction, Name};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Advice {
    /// The goal is met, within the limit.
    Solved,
    Route(Way),
    /// No winning way on is known. `back` leads to a position from which one is.
    Stuck {
        why: Stuck,
        back: Option<WayBack>,
    },
}

/// A way on from the present position that wins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Way {
    /// One or more.
    pub orders: Vec<Instruction>,
    /// It is proved that no others cost less.
    pub shortest: bool,
    /// One that the player has taught to no purpose, in a level that needs its place for a better one.
    pub idle_routine: Option<Name>,
    pub better: Option<BetterWay>,
}

/// The way on misses par or the target, and one from an earlier line does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BetterWay {
    pub back: WayBack,
    /// The score of the whole drill by the way on, and by the better way.
    pub score_from_here: u32,
    pub score: u32,
    /// What the better way costs from that line on.
    pub cost: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stuck {
    /// It is proved that no orders meet the goal.
    OutOfReach,
    /// It is proved that no orders meet it within the limit.
    OverLimit,
    /// The search was stopped, or the level is too large for it.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WayBack {
    /// How many lines of the sheet to keep.
    pub keep: usize,
    /// How many of the others did something. So many undos take them back, unless the sheet has been edited.
    pub undos: usize,
}
