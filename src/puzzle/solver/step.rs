//! Orders as the search gives them, and which of them are pointless after which.

use super::address::PackedAddress;
use super::squad::{Change, Group, Man, Squad};
use crate::drill::{Action, Facing, Order, StandingOrder, Turn};

/// An action without its count, or a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verb {
    North,
    East,
    South,
    West,
    March,
    Right,
    Backward,
    Left,
    WallHalt,
    WallNorth,
    WallEast,
    WallSouth,
    WallWest,
    WallRight,
    WallBackward,
    WallLeft,
    Freeze,
    Release,
    Call,
}

impl Verb {
    /// In the order in which the search tries them; `verb as usize` indexes it.
    pub const ALL: [Self; 19] = {
        use Verb::*;
        [
            North,
            East,
            South,
            West,
            March,
            Right,
            Backward,
            Left,
            WallHalt,
            WallNorth,
            WallEast,
            WallSouth,
            WallWest,
            WallRight,
            WallBackward,
            WallLeft,
            Freeze,
            Release,
            Call,
        ]
    };

    /// `None` for an action that no level allows.
    ///
    /// The match has no catch-all on purpose: a par is proved only if the search tries every action that there is.
    pub fn of(action: Action) -> Option<Self> {
        Some(match action {
            Action::Face(Facing::North) => Self::North,
            Action::Face(Facing::East) => Self::East,
            Action::Face(Facing::South) => Self::South,
            Action::Face(Facing::West) => Self::West,
            Action::Forward | Action::Steps(_) => Self::March,
            Action::Turn(Turn::Right) => Self::Right,
            Action::Turn(Turn::Backward) => Self::Backward,
            Action::Turn(Turn::Left) => Self::Left,
            Action::AtWall(StandingOrder::Halt) => Self::WallHalt,
            Action::AtWall(StandingOrder::Face(Facing::North)) => Self::WallNorth,
            Action::AtWall(StandingOrder::Face(Facing::East)) => Self::WallEast,
            Action::AtWall(StandingOrder::Face(Facing::South)) => Self::WallSouth,
            Action::AtWall(StandingOrder::Face(Facing::West)) => Self::WallWest,
            Action::AtWall(StandingOrder::Turn(Turn::Right)) => Self::WallRight,
            Action::AtWall(StandingOrder::Turn(Turn::Backward)) => Self::WallBackward,
            Action::AtWall(StandingOrder::Turn(Turn::Left)) => Self::WallLeft,
            Action::Freeze => Self::Freeze,
            Action::Release => Self::Release,
            Action::Scatter => return None,
        })
    }

    /// `None` for a call.
    #[inline]
    pub fn action(self) -> Option<Action> {
        const TURNS: [Turn; 3] = [Turn::Right, Turn::Backward, Turn::Left];
        let after = |first: Self| self as usize - first as usize;
        Some(match self {
            Self::North | Self::East | Self::South | Self::West => Action::Face(Facing::ALL[after(Self::North)]),
            Self::March => Action::Forward,
            Self::Right | Self::Backward | Self::Left => Action::Turn(TURNS[after(Self::Right)]),
            Self::WallHalt => Action::AtWall(StandingOrder::Halt),
            Self::WallNorth | Self::WallEast | Self::WallSouth | Self::WallWest => {
                Action::AtWall(StandingOrder::Face(Facing::ALL[after(Self::WallNorth)]))
            }
            Self::WallRight | Self::WallBackward | Self::WallLeft => {
                Action::AtWall(StandingOrder::Turn(TURNS[after(Self::WallRight)]))
            }
            Self::Freeze => Action::Freeze,
            Self::Release => Action::Release,
            Self::Call => return None,
        })
    }

    /// With this count, if it is a march.
    pub fn order(self, address: PackedAddress, count: u16) -> Option<Order> {
        let action = if self == Self::March && count > 1 { Action::Steps(count.into()) } else { self.action()? };
        Some(Order::new(address.address(), action))
    }

    /// What it does to a man who obeys, unless it [moves men](Self::moves_men).
    #[inline]
    pub fn change(self) -> Change {
        match self.action() {
            Some(Action::Face(facing)) => Change::face(facing),
            Some(Action::Turn(turn)) => Change::turn(turn),
            Some(Action::AtWall(standing)) => Change::at_wall(standing),
            Some(Action::Freeze) => Change::freeze(true),
            Some(Action::Release) => Change::freeze(false),
            Some(Action::Forward | Action::Steps(_) | Action::Scatter) | None => Change::NONE,
        }
    }

    #[inline]
    pub fn moves_men(self) -> bool {
        matches!(self, Self::March | Self::Call)
    }

    #[inline]
    pub fn is_compass(self) -> bool {
        self < Self::March
    }

    #[inline]
    pub fn is_relative(self) -> bool {
        matches!(self, Self::Right | Self::Backward | Self::Left)
    }

    #[inline]
    pub fn is_turn(self) -> bool {
        self.is_compass() || self.is_relative()
    }

    #[inline]
    pub fn is_standing(self) -> bool {
        (Self::WallHalt..=Self::WallLeft).contains(&self)
    }

    #[inline]
    pub fn is_relative_at_wall(self) -> bool {
        matches!(self, Self::WallRight | Self::WallBackward | Self::WallLeft)
    }

    #[inline]
    pub fn needs_sergeant(self) -> bool {
        self.is_relative() || self.is_relative_at_wall() || matches!(self, Self::Freeze | Self::Release)
    }

    /// Whether he takes part, if he is named.
    #[inline]
    pub fn is_heard_by(self, man: Man) -> bool {
        let grades: u8 = match self {
            Self::Call => 0b1111,
            Self::Release => 0b1000,
            _ if self.needs_sergeant() => 0b0100,
            _ => 0b0111,
        };
        grades >> man.grade() & 1 != 0
    }

    #[inline]
    pub fn hearers(self, squad: &Squad) -> Group {
        squad.those(|man| self.is_heard_by(man))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub verb: Verb,
    pub address: PackedAddress,
    /// Those who obeyed it. Empty after a march that another by the same men would not merely prolong.
    pub group: Group,
    /// The beats of a march, or what [`Step::call`] makes of a call.
    pub count: u16,
}

impl Step {
    /// Stands before the first step, and rules nothing out.
    pub const START: Self = Self { verb: Verb::March, address: PackedAddress::EVERYBODY, group: 0, count: 0 };

    /// `routine` is its place in the book.
    pub fn call(address: PackedAddress, routine: usize, times: u32) -> Self {
        Self { verb: Verb::Call, address, group: 0, count: (routine as u16) << 8 | times as u16 }
    }

    /// The routine and the times of a call.
    pub fn called(self) -> (usize, u32) {
        (usize::from(self.count >> 8), u32::from(self.count & 255))
    }

    /// Whether the next order, which `obeying` would obey, can be skipped: the two together do what one order does, or
    /// what they do the other way round, which the search has tried first.
    ///
    /// Of all shortest solutions, the first in the order of (verb, address) has no such pair, and it is also the first
    /// way to each of its positions. So skipping is safe beside the table of positions seen.
    #[inline]
    pub fn rules_out(self, verb: Verb, address: PackedAddress, obeying: Group) -> bool {
        let tried_first = (verb, address) < (self.verb, self.address);
        let (covers, apart) = (self.group & !obeying == 0, self.group & obeying == 0);
        if self.verb.is_turn() && verb.is_turn() {
            let both_relative = verb.is_relative() && self.verb.is_relative();
            let commutes = verb == self.verb || both_relative || apart;
            (verb.is_compass() && covers) || (both_relative && address == self.address) || (commutes && tried_first)
        } else if self.verb.is_standing() {
            verb.is_turn() || verb.is_standing() && (covers || (verb == self.verb || apart) && tried_first)
        } else if verb.moves_men() {
            (self.verb, verb) == (Verb::March, Verb::March) && obeying == self.group
        } else {
            verb == self.verb && tried_first
        }
    }
}
