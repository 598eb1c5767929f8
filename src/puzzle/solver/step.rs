//! Orders as the search gives them, and which of them are pointless after which.

use super::address::PackedAddress;
use super::bits::Bits;
use super::man::{Change, Man, PackedTurn};
use super::troops::{FROZEN, SERGEANT, Troops};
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
    pub const fn action(self) -> Option<Action> {
        const TURNS: [Turn; 3] = [Turn::Right, Turn::Backward, Turn::Left];
        Some(match self {
            Self::North | Self::East | Self::South | Self::West => {
                Action::Face(Facing::ALL[self as usize - Self::North as usize])
            }
            Self::March => Action::Forward,
            Self::Right | Self::Backward | Self::Left => Action::Turn(TURNS[self as usize - Self::Right as usize]),
            Self::WallHalt => Action::AtWall(StandingOrder::Halt),
            Self::WallNorth | Self::WallEast | Self::WallSouth | Self::WallWest => {
                Action::AtWall(StandingOrder::Face(Facing::ALL[self as usize - Self::WallNorth as usize]))
            }
            Self::WallRight | Self::WallBackward | Self::WallLeft => {
                Action::AtWall(StandingOrder::Turn(TURNS[self as usize - Self::WallRight as usize]))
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

    /// What it does to a man who obeys. `None` for a march or a call.
    #[inline]
    pub fn change(self) -> Option<Change> {
        // A table spares the search a jump that it could not foresee.
        const CHANGES: [Option<Change>; Verb::ALL.len()] = {
            let (mut changes, mut place) = ([None; Verb::ALL.len()], 0);
            while place < changes.len() {
                changes[place] = match Verb::ALL[place].action() {
                    Some(Action::Face(facing)) => Some(Change::Turn(PackedTurn::new(StandingOrder::Face(facing)))),
                    Some(Action::Turn(turn)) => Some(Change::Turn(PackedTurn::new(StandingOrder::Turn(turn)))),
                    Some(Action::AtWall(standing)) => Some(Change::AtWall(PackedTurn::new(standing))),
                    Some(Action::Freeze) => Some(Change::Freeze(true)),
                    Some(Action::Release) => Some(Change::Freeze(false)),
                    Some(Action::Forward | Action::Steps(_) | Action::Scatter) | None => None,
                };
                place += 1;
            }
            changes
        };
        CHANGES[self as usize]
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

    /// The same, for all the men at once.
    #[inline]
    pub fn hearers<const N: usize, const T: usize>(self, troops: &Troops<N, T>) -> Bits<N> {
        match self {
            Self::Call => troops.everybody(),
            Self::Release => troops.with(FROZEN),
            _ if self.needs_sergeant() => troops.with(SERGEANT) & !troops.with(FROZEN),
            _ => troops.everybody() & !troops.with(FROZEN),
        }
    }
}

/// One line of a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub verb: Verb,
    pub address: PackedAddress,
    /// The beats of a march, or what [`Move::call`] makes of a call.
    pub count: u16,
}

impl Step {
    /// Stands before the first step.
    pub const START: Self = Self { verb: Verb::March, address: PackedAddress::EVERYBODY, count: 0 };

    /// The routine and the times of a call.
    pub fn called(self) -> (usize, u32) {
        (usize::from(self.count >> 8), u32::from(self.count & 255))
    }
}

/// A step, with those who obey it.
#[derive(Clone, Copy)]
pub struct Move<const N: usize> {
    pub step: Step,
    /// After a march, where they have come to; or nobody, if another march by them would not merely prolong it.
    pub group: Bits<N>,
}

impl<const N: usize> Move<N> {
    /// It rules nothing out.
    pub const START: Self = Self { step: Step::START, group: Bits::NONE };

    #[inline]
    pub fn new(verb: Verb, address: PackedAddress, group: Bits<N>) -> Self {
        Self { step: Step { verb, address, count: 0 }, group }
    }

    /// `routine` is its place in the book.
    #[inline]
    pub fn call(address: PackedAddress, routine: usize, times: u32) -> Self {
        Self {
            step: Step { verb: Verb::Call, address, count: (routine as u16) << 8 | times as u16 },
            group: Bits::NONE,
        }
    }

    /// Whether it [rules out](Self::rules_out) the verb with any address: a turn can come before a standing order.
    #[inline]
    pub fn rules_out_all(self, verb: Verb) -> bool {
        self.step.verb.is_standing() && verb.is_turn()
    }

    /// Whether the next move, which matters only to `affected`, can be skipped: the two together do what one order does,
    /// or what they do the other way round, which the search has tried first.
    ///
    /// Of all shortest solutions, the first in the order of (verb, address) has no such pair, and it is also the first
    /// way to each of its positions. So skipping is safe beside the table of positions seen.
    #[inline]
    pub fn rules_out(self, next: Self, affected: Bits<N>) -> bool {
        let (earlier, verb) = (self.step.verb, next.step.verb);
        let tried_first = (verb, next.step.address) < (earlier, self.step.address);
        let (covers, apart) = (next.group.contains(self.group), !next.group.meets(self.group));
        if earlier.is_turn() && verb.is_turn() {
            let both_relative = verb.is_relative() && earlier.is_relative();
            let commutes = verb == earlier || both_relative || apart;
            let merges = verb.is_compass() && covers || both_relative && next.step.address == self.step.address;
            merges || commutes && tried_first
        } else if earlier.is_standing() {
            verb.is_turn() || verb.is_standing() && (covers || (verb == earlier || apart) && tried_first)
        } else if verb == Verb::March {
            earlier == Verb::March && !(next.group ^ self.group).meets(affected)
        } else {
            verb != Verb::Call && verb == earlier && tried_first
        }
    }
}
