//! Orders, and who obeys them.

use super::{Facing, Formation, Rank, Soldier, StandingOrder, Turn};

/// The highest count of steps, and the highest row or column number, in an order.
pub const MAX_STEPS: u32 = 1_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Axis {
    Row,
    Column,
}

impl Axis {
    pub const ALL: [Self; 2] = [Self::Row, Self::Column];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Parity {
    Odd,
    Even,
}

/// Whom an order is for. Rows and columns are those of the [`Formation`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Address {
    #[default]
    Everybody,
    /// Counted from 1.
    Nth(Axis, u32),
    /// Becomes [`Address::Nth`] when the order is given: see [`Order::resolved`].
    Last(Axis),
    Alternate(Axis, Parity),
}

impl Address {
    pub fn lowest_rank(self) -> Rank {
        if self == Self::Everybody { Rank::Greenhorn } else { Rank::Corporal }
    }

    pub fn axis(self) -> Option<Axis> {
        match self {
            Self::Everybody => None,
            Self::Nth(axis, _) | Self::Last(axis) | Self::Alternate(axis, _) => Some(axis),
        }
    }

    /// The same address with `last row` or `last column` given its number.
    pub fn resolved(self, formation: &Formation) -> Self {
        match self {
            Self::Last(axis) => Self::Nth(axis, formation.count(axis).max(1).into()),
            Self::Everybody | Self::Nth(..) | Self::Alternate(..) => self,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Face(Facing),
    /// One beat. It marches like `Steps(1)` but teaches another skill.
    Forward,
    /// From 1 to [`MAX_STEPS`] beats.
    Steps(u32),
    Scatter,
    Turn(Turn),
    Freeze,
    Release,
    /// Gives a standing order.
    AtWall(StandingOrder),
}

impl Action {
    pub fn lowest_rank(self) -> Rank {
        match self {
            Self::Face(_) | Self::Forward | Self::Steps(_) | Self::Scatter => Rank::Greenhorn,
            Self::Turn(_) | Self::Freeze | Self::Release => Rank::Sergeant,
            Self::AtWall(standing) => standing.lowest_rank(),
        }
    }

    /// The most beats that it lasts, if it is a march.
    pub fn beats(self) -> Option<u32> {
        match self {
            Self::Forward => Some(1),
            Self::Steps(count) => Some(count),
            Self::Face(_) | Self::Turn(_) | Self::Scatter | Self::Freeze | Self::Release | Self::AtWall(_) => None,
        }
    }

    /// How a soldier who obeys faces afterwards, scatter and turns at walls aside.
    #[inline]
    pub fn facing_after(self, facing: Facing) -> Facing {
        match self {
            Self::Face(way) => way,
            Self::Turn(turn) => facing.turned(turn),
            Self::Forward | Self::Steps(_) | Self::Scatter | Self::Freeze | Self::Release | Self::AtWall(_) => facing,
        }
    }

    /// Whether a soldier who obeys is frozen afterwards.
    #[inline]
    pub fn freezes(self) -> bool {
        self == Self::Freeze
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Order {
    pub address: Address,
    pub action: Action,
}

/// How one soldier takes an order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Obedience {
    #[default]
    NotNamed,
    NotUnderstood,
    Frozen,
    Obeys,
}

impl Order {
    pub const fn new(address: Address, action: Action) -> Self {
        Self { address, action }
    }

    pub const fn everybody(action: Action) -> Self {
        Self::new(Address::Everybody, action)
    }

    pub fn lowest_rank(self) -> Rank {
        self.address.lowest_rank().max(self.action.lowest_rank())
    }

    /// The same order with `last row` or `last column` given its number.
    pub fn resolved(self, formation: &Formation) -> Self {
        Self::new(self.address.resolved(formation), self.action)
    }

    #[inline(always)]
    pub fn obedience(self, formation: &Formation, soldier: Soldier) -> Obedience {
        match formation.names(self.address, soldier.cell) {
            true => self.obedience_when_named(soldier.rank, soldier.frozen),
            false => Obedience::NotNamed,
        }
    }

    #[inline(always)]
    pub(super) fn obedience_when_named(self, rank: Rank, frozen: bool) -> Obedience {
        if rank < self.lowest_rank() {
            Obedience::NotUnderstood
        } else if frozen && self.action != Action::Release {
            Obedience::Frozen
        } else {
            Obedience::Obeys
        }
    }
}
