//! One soldier, packed as an index into the solver's tables.

use super::bits::Post;
use crate::drill::{Cell, Facing, Rank, Soldier, StandingOrder};

/// A turn, or a standing order, in three bits. Below [`Self::COMPASS`] it is a number of clockwise quarters, of which
/// none is `Halt`. From there on it is a facing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PackedTurn(pub u8);

impl PackedTurn {
    pub const COMPASS: u8 = 4;

    pub const fn new(standing: StandingOrder) -> Self {
        Self(match standing {
            StandingOrder::Halt => 0,
            StandingOrder::Turn(turn) => turn as u8,
            StandingOrder::Face(facing) => Self::COMPASS + facing as u8,
        })
    }

    #[inline]
    pub fn is_compass(self) -> bool {
        self.0 >= Self::COMPASS
    }

    #[inline]
    pub fn facing_after(self, facing: usize) -> usize {
        (usize::from(self.0) + if self.is_compass() { 0 } else { facing }) % 4
    }
}

/// What an order that moves nobody does to a man who obeys it.
#[derive(Clone, Copy)]
pub enum Change {
    Turn(PackedTurn),
    AtWall(PackedTurn),
    /// For sergeants only.
    Freeze(bool),
}

/// From the highest bits: post, standing order, grade, facing. His grade is his rank, or 3 if he is frozen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Man(pub u32);

impl Man {
    /// How many bits are below the post, and how many below the standing order.
    pub const KIND_BITS: u32 = 7;
    pub const PLAIN_BITS: u32 = 4;
    const FROZEN: u32 = 3;

    pub fn new(soldier: Soldier, post: Post) -> Self {
        // Every field is named, so that a new part of a soldier cannot be left out of a proof. Levels teach no lessons.
        let Soldier { cell: _, facing, rank, frozen, standing, skills: _ } = soldier;
        let grade = if frozen { Self::FROZEN } else { rank as u32 };
        Self(grade << 2 | facing as u32).at(post).changed(Change::AtWall(PackedTurn::new(standing)))
    }

    pub fn soldier(self, cell: Cell) -> Soldier {
        let standing = StandingOrder::ALL.into_iter().find(|&standing| PackedTurn::new(standing) == self.standing());
        Soldier {
            frozen: self.is_frozen(),
            standing: standing.unwrap_or_default(),
            ..Soldier::new(cell, Facing::ALL[self.facing()], self.rank())
        }
    }

    #[inline]
    pub fn post(self) -> Post {
        (self.0 >> Self::KIND_BITS) as Post
    }

    /// All but his post.
    #[inline]
    pub fn kind(self) -> usize {
        self.0 as usize % (1 << Self::KIND_BITS)
    }

    #[inline]
    pub fn facing(self) -> usize {
        self.0 as usize & 3
    }

    #[inline]
    pub fn grade(self) -> usize {
        self.0 as usize >> 2 & 3
    }

    #[inline]
    pub fn rank(self) -> Rank {
        [Rank::Greenhorn, Rank::Corporal, Rank::Sergeant, Rank::Sergeant][self.grade()]
    }

    #[inline]
    pub fn is_frozen(self) -> bool {
        self.grade() == Self::FROZEN as usize
    }

    #[inline]
    pub fn standing(self) -> PackedTurn {
        PackedTurn((self.0 >> Self::PLAIN_BITS) as u8 & 7)
    }

    #[inline]
    pub fn at(self, post: Post) -> Self {
        Self((post << Self::KIND_BITS | self.kind()) as u32)
    }

    #[inline]
    pub fn changed(self, change: Change) -> Self {
        Self(match change {
            Change::Turn(turn) => self.0 & !3 | turn.facing_after(self.facing()) as u32,
            Change::AtWall(turn) => self.0 & !(7 << Self::PLAIN_BITS) | u32::from(turn.0) << Self::PLAIN_BITS,
            Change::Freeze(frozen) => self.0 & !(1 << 2) | u32::from(frozen) << 2,
        })
    }
}
