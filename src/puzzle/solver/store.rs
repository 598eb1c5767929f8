//! The positions seen so far, in the order of their discovery.
//!
//! Whole positions are kept and compared, never just their hashes: a collision could make a false par.

use super::address::PackedAddress;
use super::squad::{MOST_SOLDIERS, Man, Squad};
use super::step::{Step, Verb};

/// The records take at most this much memory, and the index at most 192 MiB more while it grows.
pub const RECORD_BYTES: usize = 384 << 20;
const MOST_RECORDS: usize = 12 << 20;
const FIRST_SLOTS: usize = 1 << 8;
/// Fills a record up where men have deserted.
const NOBODY: u16 = u16::MAX;
/// The step's group, then 48 bits: the parent's number in 24, the count in 13, the verb in 5 and the address in 6.
const TRAILER: usize = 4;

pub struct Store {
    /// For each position: `men` sorted men, then the trailer.
    records: Vec<u16>,
    men: usize,
    len: usize,
    room: usize,
    /// Open addressing. A slot holds 0, or the top half of a hash and a record's number from 1.
    slots: Vec<u64>,
}

impl Store {
    pub fn new(men: usize, bytes: usize) -> Self {
        let room = (bytes / (2 * (men + TRAILER))).clamp(1, MOST_RECORDS);
        Self { records: Vec::new(), men, len: 0, room, slots: vec![0; FIRST_SLOTS] }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_full(&self) -> bool {
        self.len == self.room
    }

    #[inline]
    fn record(&self, number: usize) -> (&[u16], &[u16]) {
        self.records[number * (self.men + TRAILER)..][..self.men + TRAILER].split_at(self.men)
    }

    pub fn squad(&self, number: usize) -> Squad {
        self.record(number).0.iter().take_while(|&&man| man != NOBODY).map(|&man| Man(man)).collect()
    }

    pub fn parent(&self, number: usize) -> usize {
        (self.trailer(number) >> 24 & 0xFF_FFFF) as usize
    }

    fn trailer(&self, number: usize) -> u64 {
        self.record(number).1.iter().fold(0, |bits, &part| bits << 16 | u64::from(part))
    }

    /// The step that first led to the position.
    pub fn step(&self, number: usize) -> Step {
        let bits = self.trailer(number);
        let (verb, address) = (Verb::ALL[(bits >> 6 & 31) as usize], PackedAddress(bits as u8 & 63));
        Step { verb, address, group: (bits >> 48) as u16, count: (bits >> 11 & 0x1FFF) as u16 }
    }

    /// The number of a sorted squad, or else the slot for it and its hash.
    #[inline]
    fn search(&self, squad: &Squad) -> Result<usize, (usize, u64)> {
        let mix = |hash: u64, man: &Man| (hash.rotate_left(23) ^ u64::from(man.0)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let hash = squad.present().iter().fold(1, mix) >> 32;
        let mut slot = self.home(hash);
        while self.slots[slot] != 0 {
            if self.slots[slot] >> 32 == hash {
                let number = (self.slots[slot] as u32 - 1) as usize;
                if self.record(number).0.iter().copied().eq(self.key(squad)) {
                    return Ok(number);
                }
            }
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        Err((slot, hash))
    }

    #[inline]
    fn key(&self, squad: &Squad) -> impl Iterator<Item = u16> + use<> {
        let (men, len) = (squad.men, squad.len());
        (0..self.men).map(move |place| if place < len { men[place % MOST_SOLDIERS].0 } else { NOBODY })
    }

    /// Slots are in the order of their hashes, so growing reads and writes memory from one end to the other.
    #[inline]
    fn home(&self, hash: u64) -> usize {
        ((hash * self.slots.len() as u64) >> 32) as usize
    }

    /// `squad` is sorted.
    pub fn find(&self, squad: &Squad) -> Option<usize> {
        self.search(squad).ok()
    }

    /// Tells whether the squad, which is sorted, is new. It is kept if there is room.
    #[inline]
    pub fn add(&mut self, squad: &Squad, parent: usize, step: Step) -> bool {
        let Err((slot, hash)) = self.search(squad) else { return false };
        if !self.is_full() {
            let order = u64::from(step.count) << 11 | (step.verb as u64) << 6 | u64::from(step.address.0);
            let bits = (parent as u64) << 24 | order;
            self.records.extend(self.key(squad));
            self.records.extend([step.group, (bits >> 32) as u16, (bits >> 16) as u16, bits as u16]);
            self.len += 1;
            self.slots[slot] = hash << 32 | self.len as u64;
            if self.len * 4 > self.slots.len() * 3 {
                self.grow();
            }
        }
        true
    }

    fn grow(&mut self) {
        let doubled = vec![0; self.slots.len() * 2];
        for entry in std::mem::replace(&mut self.slots, doubled).into_iter().filter(|&entry| entry != 0) {
            let mut slot = self.home(entry >> 32);
            while self.slots[slot] != 0 {
                slot = (slot + 1) & (self.slots.len() - 1);
            }
            self.slots[slot] = entry;
        }
    }
}
