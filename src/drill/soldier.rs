//! A soldier: where he stands, how he faces and what he knows.

use serde::{Deserialize, Serialize};

use super::{Action, Cell, Skills};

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
        // A constant, or the table would be built afresh for every soldier of an army.
        const OFFSETS: &[(i32, i32); 4] = &[(-1, 0), (0, 1), (1, 0), (0, -1)];
        OFFSETS[self as usize]
    }

    /// The number that saves and share codes store. It never changes.
    pub fn code(self) -> u8 {
        match self {
            Self::North => 0,
            Self::East => 1,
            Self::South => 2,
            Self::West => 3,
        }
    }

    pub fn from_code(code: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|known| known.code() == code)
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

    /// The number that saves and share codes store. It never changes.
    pub fn code(self) -> u8 {
        match self {
            Self::Greenhorn => 0,
            Self::Corporal => 1,
            Self::Sergeant => 2,
        }
    }

    pub fn from_code(code: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|known| known.code() == code)
    }
}

/// What a marcher does when he finds a wall ahead.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum StandingOrder {
    #[default]
    Halt,
    Face(Facing),
    Turn(Turn),
}

impl StandingOrder {
    pub const ALL: [Self; 8] = [
        Self::Halt,
        Self::Face(Facing::North),
        Self::Face(Facing::East),
        Self::Face(Facing::South),
        Self::Face(Facing::West),
        Self::Turn(Turn::Right),
        Self::Turn(Turn::Backward),
        Self::Turn(Turn::Left),
    ];

    /// The order that makes the same turn at once.
    pub fn turn(self) -> Option<Action> {
        match self {
            Self::Halt => None,
            Self::Face(way) => Some(Action::Face(way)),
            Self::Turn(turn) => Some(Action::Turn(turn)),
        }
    }

    #[inline]
    pub fn facing_after(self, facing: Facing) -> Facing {
        self.turn().map_or(facing, |turn| turn.facing_after(facing))
    }

    pub fn lowest_rank(self) -> Rank {
        self.turn().map_or(Rank::Greenhorn, Action::lowest_rank)
    }

    /// Whether it can keep a man going round for ever.
    pub fn circles(self) -> bool {
        matches!(self, Self::Turn(_))
    }

    /// The number that saves and share codes store. It never changes.
    pub fn code(self) -> u8 {
        match self {
            Self::Halt => 0,
            Self::Face(Facing::North) => 1,
            Self::Face(Facing::East) => 2,
            Self::Face(Facing::South) => 3,
            Self::Face(Facing::West) => 4,
            Self::Turn(Turn::Right) => 5,
            Self::Turn(Turn::Backward) => 6,
            Self::Turn(Turn::Left) => 7,
        }
    }

    pub fn from_code(code: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|known| known.code() == code)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Soldier {
    pub cell: Cell,
    pub facing: Facing,
    pub rank: Rank,
    pub frozen: bool,
    pub skills: Skills,
    pub standing: StandingOrder,
}

impl Soldier {
    /// Not frozen, with a clean sheet and no standing order.
    pub fn new(cell: Cell, facing: Facing, rank: Rank) -> Self {
        Self { cell, facing, rank, frozen: false, skills: Skills::default(), standing: StandingOrder::Halt }
    }
}
