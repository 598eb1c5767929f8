//! Orders as the search gives them, and which of them are pointless after which.

use super::roll::{Call, Calls, Roll};
use super::squad::{Group, Man};
use crate::drill::{Action, Facing, Order, Turn};

/// An action without its count.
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
    Freeze,
    Release,
}

impl Verb {
    /// In the order in which the search tries them; `verb as usize` indexes it.
    pub const ALL: [Self; 10] = {
        use Verb::*;
        [North, East, South, West, March, Right, Backward, Left, Freeze, Release]
    };

    #[inline]
    pub fn action(self) -> Action {
        match self {
            Self::North | Self::East | Self::South | Self::West => Action::Face(Facing::ALL[self as usize % 4]),
            Self::March => Action::Forward,
            Self::Right => Action::Turn(Turn::Right),
            Self::Backward => Action::Turn(Turn::Backward),
            Self::Left => Action::Turn(Turn::Left),
            Self::Freeze => Action::Freeze,
            Self::Release => Action::Release,
        }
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
    pub fn calls(self, roll: &Roll) -> &Calls {
        match self {
            Self::Release => &roll.frozen,
            _ if self <= Self::March => &roll.awake,
            _ => &roll.sergeants,
        }
    }

    /// What becomes of a man who obeys, marching aside.
    #[inline]
    pub fn apply(self, man: Man) -> Man {
        match self {
            Self::Freeze | Self::Release => man.frozen(self == Self::Freeze),
            _ => man.faced(self.action().facing_after(man.facing())),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub verb: Verb,
    pub call: Call,
    /// Those who obeyed it. Empty if some of them deserted.
    pub group: Group,
    pub beats: u8,
}

impl Step {
    /// Stands before the first step, and rules nothing out.
    pub const START: Self = Self { verb: Verb::March, call: Call::EVERYBODY, group: 0, beats: 0 };

    pub fn order(self) -> Order {
        let action = if self.beats > 1 { Action::Steps(self.beats.into()) } else { self.verb.action() };
        Order::new(self.call.address(), action)
    }

    /// Whether the next order, which `obeying` would obey, can be skipped: the two together do what one order does, or
    /// what they do the other way round, which the search has tried first.
    ///
    /// Of all shortest solutions, the first in the order of (verb, call) has no such pair, and it is also the first way
    /// to each of its positions. So skipping is safe beside the table of positions seen.
    #[inline]
    pub fn rules_out(self, verb: Verb, call: Call, obeying: Group) -> bool {
        let tried_first = (verb, call) < (self.verb, self.call);
        if self.verb.is_turn() && verb.is_turn() {
            let overwrites = verb.is_compass() && self.group & !obeying == 0;
            let both_relative = verb.is_relative() && self.verb.is_relative();
            let commutes = verb == self.verb || both_relative || self.group & obeying == 0;
            overwrites || (both_relative && call == self.call) || (commutes && tried_first)
        } else {
            verb == self.verb && if verb == Verb::March { obeying == self.group } else { tried_first }
        }
    }
}
