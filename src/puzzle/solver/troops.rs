//! A position, packed for the search: the soldiers of all the squads, as sets of posts.

use std::hash::{Hash, Hasher};

use super::bits::{Bits, Post, each_way, union};
use super::man::{Change, Man, PackedTurn};
use crate::drill::Rank;

/// The places in [`Troops::traits`]. Corporals and sergeants are both ranked.
pub const RANKED: usize = 0;
pub const SERGEANT: usize = 1;
/// The first of the three bits of a [`PackedTurn`].
pub const STANDING: usize = 2;
pub const FROZEN: usize = 5;
pub const TRAITS: usize = 6;
/// With neither sergeants nor standing orders this many traits will do, and the search is quicker for it.
pub const PLAIN_TRAITS: usize = 1;

/// Equal positions are equal values, since soldiers have no names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Troops<const N: usize, const T: usize> {
    /// Those who face north, east, south and west.
    pub facing: [Bits<N>; 4],
    /// Those who have each of the first `T` traits. Nobody has any other.
    pub traits: [Bits<N>; T],
}

/// Word by word, with no lengths between them.
impl<const N: usize, const T: usize> Hash for Troops<N, T> {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        for set in self.facing.iter().chain(&self.traits) {
            for word in set.0 {
                // The fast hashers hardly notice the high bits of a word.
                hasher.write_u64(word ^ word >> 32);
            }
        }
    }
}

impl<const N: usize, const T: usize> Troops<N, T> {
    pub fn new(men: impl IntoIterator<Item = Man>) -> Self {
        let mut troops = Self { facing: [Bits::NONE; 4], traits: [Bits::NONE; T] };
        for man in men {
            let him = Bits::of([man.post()]);
            troops.facing[man.facing()] |= him;
            troops.set(RANKED, him, man.rank() >= Rank::Corporal);
            troops.set(SERGEANT, him, man.rank() == Rank::Sergeant);
            troops.change(him, Change::Freeze(man.is_frozen()));
            troops.change(him, Change::AtWall(man.standing()));
        }
        troops
    }

    #[inline]
    pub fn everybody(&self) -> Bits<N> {
        union(&self.facing)
    }

    /// Those who have the trait at this place.
    #[inline]
    pub fn with(&self, place: usize) -> Bits<N> {
        self.traits.get(place).copied().unwrap_or(Bits::NONE)
    }

    #[inline]
    fn set(&mut self, place: usize, group: Bits<N>, on: bool) {
        if let Some(have_it) = self.traits.get_mut(place) {
            *have_it = *have_it & !group | group & Bits::all_if(on);
        }
    }

    /// Whether anybody understands an address.
    #[inline]
    pub fn has_ranks(&self) -> bool {
        !self.with(RANKED).is_empty()
    }

    /// Those whose standing order is not `Halt`.
    #[inline]
    pub fn with_standing_orders(&self) -> Bits<N> {
        self.with(STANDING) | self.with(STANDING + 1) | self.with(STANDING + 2)
    }

    /// The men of a group, one by one.
    #[inline]
    pub fn men(&self, group: Bits<N>) -> impl Iterator<Item = Man> {
        let [_, east, south, west] = self.facing;
        let [ranked, sergeants, low, high, compass, frozen] = std::array::from_fn(|place| self.with(place));
        let plain = [east | west, south | west, ranked ^ sergeants ^ frozen, sergeants];
        let has_standing_orders = !self.with_standing_orders().is_empty();
        group.posts().map(move |post: Post| {
            let bit = |set: &Bits<N>| u32::from(set.has(post));
            let mut kind = bit(&plain[0]) | bit(&plain[1]) << 1 | bit(&plain[2]) << 2 | bit(&plain[3]) << 3;
            if has_standing_orders {
                kind |= (bit(&low) | bit(&high) << 1 | bit(&compass) << 2) << Man::PLAIN_BITS;
            }
            Man((post as u32) << Man::KIND_BITS | kind)
        })
    }

    #[inline]
    pub fn change(&mut self, group: Bits<N>, change: Change) {
        match change {
            Change::Turn(turn) if turn.is_compass() => {
                let ahead = turn.facing_after(0);
                self.facing = each_way(|way| self.facing[way] & !group | group & Bits::all_if(way == ahead));
            }
            Change::Turn(PackedTurn(quarters)) => {
                let from = |way: usize| self.facing[(way + 4 - usize::from(quarters)) % 4];
                self.facing = each_way(|way| self.facing[way] & !group | from(way) & group);
            }
            Change::AtWall(PackedTurn(code)) => {
                for bit in 0..3 {
                    self.set(STANDING + bit, group, code >> bit & 1 != 0);
                }
            }
            Change::Freeze(frozen) => self.set(FROZEN, group, frozen),
        }
    }

    /// The posts of those who are already as the change would make them, and perhaps some empty ones.
    #[inline]
    pub fn unchanged_by(&self, change: Change) -> Bits<N> {
        let is = |place: usize, on: bool| self.with(place) ^ Bits::all_if(!on);
        match change {
            Change::Turn(turn) => self.facing[turn.facing_after(0)] & Bits::all_if(turn.is_compass()),
            Change::AtWall(PackedTurn(code)) => {
                is(STANDING, code & 1 != 0) & is(STANDING + 1, code & 2 != 0) & is(STANDING + 2, code & 4 != 0)
            }
            Change::Freeze(frozen) => is(FROZEN, frozen),
        }
    }
}
