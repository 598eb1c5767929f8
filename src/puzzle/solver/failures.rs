//! The positions from which a probe has lately found nothing, since many orders lead to the same ones.
//!
//! A probe skips orders that only repeat what the search has tried first. What is noted here therefore holds for as long
//! as the search has found nothing, and no longer.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::troops::Troops;

/// It starts small, so that a short search does not pay for memory that it never uses.
const FIRST_SLOTS: usize = 1 << 6;
/// Beyond what a processor's own cache holds, a look costs more than it saves.
const MOST_BYTES: usize = 256 << 10;

/// A position pushes out any other that wants its slot.
#[derive(Default)]
pub struct Failures<const N: usize, const T: usize> {
    /// Each position with the number of orders that were not enough, which is 0 in an empty slot.
    slots: Vec<(Troops<N, T>, u8)>,
    noted: usize,
}

impl<const N: usize, const T: usize> Failures<N, T> {
    #[inline]
    pub fn hash(troops: &Troops<N, T>) -> usize {
        FxBuildHasher.hash_one(troops) as usize
    }

    #[inline]
    pub fn has(&self, hash: usize, troops: &Troops<N, T>, orders: usize) -> bool {
        let slot = self.slots.get(hash & self.slots.len().wrapping_sub(1));
        slot.is_some_and(|(known, too_few)| usize::from(*too_few) >= orders && known == troops)
    }

    #[inline]
    pub fn note(&mut self, hash: usize, troops: &Troops<N, T>, orders: usize) {
        if self.noted >= self.slots.len() && size_of_val(&self.slots[..]) < MOST_BYTES {
            self.grow();
        }
        let slot = hash & (self.slots.len() - 1);
        self.slots[slot] = (*troops, orders as u8);
        self.noted += 1;
    }

    /// Each position is then in both of the slots that it might have.
    #[cold]
    fn grow(&mut self) {
        self.slots.extend_from_within(..);
        self.slots.resize(self.slots.len().max(FIRST_SLOTS), (Troops::new([]), 0));
    }
}
