//! A soldier: where he stands, how he faces and what he knows.

use serde::{Deserialize, Serialize};

use super::{Cell, Lessons};

/// North is up, toward the commander.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Facing {
    #[default]
    North,
    East,
    South,
    West,
}

/// A turn from the soldier's own facing. The value is in clockwise quarters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    Right = 1,
    Backward = 2,
    Left = 3,
}

impl Facing {
    /// Clockwise from north; `facing as usize` indexes it.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    #[inline]
    pub fn turned(self, turn: Turn) -> Self {
        Self::ALL[(self as usize + turn as usize) % 4]
    }

    /// One step this way, as (rows down, columns right).
    #[inline]
    pub fn offset(self) -> (i32, i32) {
        [(-1, 0), (0, 1), (1, 0), (0, -1)][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["north", "east", "south", "west"][self as usize]
    }
}

/// A higher rank understands all that a lower one does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rank {
    #[default]
    Greenhorn,
    Corporal,
    Sergeant,
}

impl Rank {
    /// From the lowest; `rank as usize` indexes it.
    pub const ALL: [Self; 3] = [Self::Greenhorn, Self::Corporal, Self::Sergeant];

    pub fn name(self) -> &'static str {
        ["greenhorn", "corporal", "sergeant"][self as usize]
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    /// Whether he marches off the field where others stop at its edge.
    pub fn deserts(self) -> bool {
        self == Self::Greenhorn
    }

    /// Whether he can be frozen.
    pub fn freezes(self) -> bool {
        self == Self::Sergeant
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Soldier {
    pub cell: Cell,
    pub facing: Facing,
    pub rank: Rank,
    pub frozen: bool,
    pub lessons: Lessons,
}

impl Soldier {
    /// Not frozen, and with a clean sheet.
    pub fn new(cell: Cell, facing: Facing, rank: Rank) -> Self {
        Self { cell, facing, rank, frozen: false, lessons: Lessons::default() }
    }
}
