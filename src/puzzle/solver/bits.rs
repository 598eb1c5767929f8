//! Sets of posts, one bit for each, so that one operation acts on every soldier.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

/// A cell's number. The fields of a level are numbered row by row, one below the other.
pub type Post = usize;

/// A set of up to 64 × `N` posts, or of the men who stand on them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bits<const N: usize>(pub [u64; N]);

impl<const N: usize> Bits<N> {
    pub const NONE: Self = Self([0; N]);
    pub const ALL: Self = Self([u64::MAX; N]);

    #[inline]
    pub fn all_if(condition: bool) -> Self {
        Self([u64::from(condition).wrapping_neg(); N])
    }

    pub fn of(posts: impl IntoIterator<Item = Post>) -> Self {
        let mut bits = Self::NONE;
        for post in posts {
            bits.set_if(post, true);
        }
        bits
    }

    #[inline]
    pub fn set_if(&mut self, post: Post, condition: bool) {
        self.0[post / 64 % N] |= u64::from(condition) << (post % 64);
    }

    #[inline]
    pub fn has(&self, post: Post) -> bool {
        self.0[post / 64 % N] >> (post % 64) & 1 != 0
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub fn contains(self, other: Self) -> bool {
        (other & !self).is_empty()
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// A quick hash.
    #[inline]
    pub fn scrambled(self) -> usize {
        self.0.iter().fold(0, |hash, word| (hash ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15).swap_bytes()) as usize
    }

    /// In rising order.
    #[inline]
    pub fn posts(self) -> impl Iterator<Item = Post> {
        let (mut word, mut left) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while left == 0 {
                word += 1;
                left = *self.0.get(word)?;
            }
            let post = 64 * word + left.trailing_zeros() as usize;
            left &= left - 1;
            Some(post)
        })
    }

    /// Each post raised by `distance`, which is from 1 to 63.
    #[inline]
    pub fn raised(mut self, distance: u32) -> Self {
        for word in (1..N).rev() {
            self.0[word] = self.0[word].wrapping_shl(distance) | self.0[word - 1].wrapping_shr(64 - distance);
        }
        self.0[0] = self.0[0].wrapping_shl(distance);
        self
    }

    /// Each post lowered by `distance`, which is from 1 to 63.
    #[inline]
    pub fn lowered(mut self, distance: u32) -> Self {
        for word in 1..N {
            self.0[word - 1] = self.0[word - 1].wrapping_shr(distance) | self.0[word].wrapping_shl(64 - distance);
        }
        self.0[N - 1] = self.0[N - 1].wrapping_shr(distance);
        self
    }
}

macro_rules! word_by_word {
    ($Operator:ident, $operate:ident, $Assignment:ident, $assign:ident) => {
        impl<const N: usize> $Assignment for Bits<N> {
            #[inline]
            fn $assign(&mut self, other: Self) {
                for word in 0..N {
                    self.0[word].$assign(other.0[word]);
                }
            }
        }

        impl<const N: usize> $Operator for Bits<N> {
            type Output = Self;

            #[inline]
            fn $operate(mut self, other: Self) -> Self {
                self.$assign(other);
                self
            }
        }
    };
}

word_by_word!(BitAnd, bitand, BitAndAssign, bitand_assign);
word_by_word!(BitOr, bitor, BitOrAssign, bitor_assign);
word_by_word!(BitXor, bitxor, BitXorAssign, bitxor_assign);

impl<const N: usize> Not for Bits<N> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        self ^ Self::ALL
    }
}

/// `make` for north, east, south and west, written out so that the compiler knows each facing.
#[inline(always)]
pub fn each_way<T>(mut make: impl FnMut(usize) -> T) -> [T; 4] {
    [make(0), make(1), make(2), make(3)]
}

#[inline]
pub fn union<const N: usize>(sets: &[Bits<N>; 4]) -> Bits<N> {
    sets[0] | sets[1] | sets[2] | sets[3]
}
