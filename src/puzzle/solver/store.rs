//! The positions seen so far, in the order of their discovery.
//!
//! Whole positions are kept and compared, never just their hashes: a collision could make a false par.

use super::address::PackedAddress;
use super::bits::Bits;
use super::moves::Moves;
use super::step::{Step, Verb};
use super::troops::{FROZEN, RANKED, SERGEANT, STANDING, TRAITS, Troops};

/// The records take at most this much memory, and the index at most 192 MiB more while it grows.
pub const RECORD_BYTES: usize = 384 << 20;
const MOST_RECORDS: usize = 12 << 20;
const FIRST_SLOTS: usize = 1 << 8;
/// Where the men stand and how they face takes this many sets.
const FACING_SETS: usize = 3;

/// The sets that tell a position from any other. Only the first [`Store::width`] are used.
type Key<const N: usize> = [Bits<N>; FACING_SETS + TRAITS];

pub struct Store<const N: usize, const T: usize> {
    keys: Vec<Bits<N>>,
    /// For each position, the number of its parent and the step that first led to it.
    ways: Vec<(u32, [u8; 2], u16)>,
    /// The traits in which men may differ. The others are as at the start, and are not kept.
    varying: Vec<usize>,
    start: Troops<N, T>,
    room: usize,
    /// Open addressing. A slot holds 0, or the top half of a hash and a record's number from 1.
    slots: Vec<u64>,
}

impl<const N: usize, const T: usize> Store<N, T> {
    pub fn new(moves: &Moves<N, T>, bytes: usize) -> Self {
        let start = moves.start;
        let varies = |&place: &usize| match place {
            RANKED | SERGEANT => ![Bits::NONE, start.everybody()].contains(&start.with(place)),
            STANDING..FROZEN => moves.vocabulary.has_standing_orders,
            _ => !start.with(SERGEANT).is_empty(),
        };
        let varying: Vec<usize> = (0..T).filter(varies).collect();
        let room = (bytes / (size_of::<Bits<N>>() * (FACING_SETS + varying.len()) + 8)).clamp(1, MOST_RECORDS);
        Self { keys: Vec::new(), ways: Vec::new(), varying, start, room, slots: vec![0; FIRST_SLOTS] }
    }

    pub fn len(&self) -> usize {
        self.ways.len()
    }

    pub fn is_full(&self) -> bool {
        self.len() == self.room
    }

    #[inline]
    fn width(&self) -> usize {
        FACING_SETS + self.varying.len()
    }

    #[inline]
    fn key(&self, troops: &Troops<N, T>) -> Key<N> {
        let ([north, east, south, west], mut key) = (troops.facing, [Bits::NONE; FACING_SETS + TRAITS]);
        key[..FACING_SETS].copy_from_slice(&[north | east | south | west, east | west, south | west]);
        for (set, &place) in key[FACING_SETS..].iter_mut().zip(&self.varying) {
            *set = troops.traits[place];
        }
        key
    }

    #[inline]
    fn key_of(&self, number: usize) -> &[Bits<N>] {
        &self.keys[number * self.width()..][..self.width()]
    }

    pub fn troops(&self, number: usize) -> Troops<N, T> {
        let key = self.key_of(number);
        let (everybody, odd, high) = (key[0], key[1], key[2]);
        let mut traits = self.start.traits.map(|have_it| everybody & Bits::all_if(!have_it.is_empty()));
        for (&set, &place) in key[FACING_SETS..].iter().zip(&self.varying) {
            traits[place] = set;
        }
        Troops { facing: [everybody & !odd & !high, odd & !high, high & !odd, odd & high], traits }
    }

    pub fn parent(&self, number: usize) -> usize {
        self.ways[number].0 as usize
    }

    /// The step that first led to the position.
    pub fn step(&self, number: usize) -> Step {
        let (_, [verb, address], count) = self.ways[number];
        Step { verb: Verb::ALL[usize::from(verb)], address: PackedAddress(address), count }
    }

    /// The number of a position, or else the slot for it and its hash.
    #[inline]
    fn search(&self, key: &[Bits<N>]) -> Result<usize, (usize, u64)> {
        let mix = |hash: u64, &word: &u64| {
            let product = u128::from(hash ^ word) * 0x9E37_79B9_7F4A_7C15;
            (product >> 64) as u64 ^ product as u64
        };
        let hash = mix(key.iter().flat_map(|set| &set.0).fold(0x243F_6A88_85A3_08D3, mix), &0) >> 32;
        let mut slot = self.home(hash);
        while self.slots[slot] != 0 {
            if self.slots[slot] >> 32 == hash {
                let number = (self.slots[slot] as u32 - 1) as usize;
                if self.key_of(number) == key {
                    return Ok(number);
                }
            }
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        Err((slot, hash))
    }

    /// Slots are in the order of their hashes, so growing reads and writes memory from one end to the other.
    #[inline]
    fn home(&self, hash: u64) -> usize {
        ((hash * self.slots.len() as u64) >> 32) as usize
    }

    pub fn find(&self, troops: &Troops<N, T>) -> Option<usize> {
        self.search(&self.key(troops)[..self.width()]).ok()
    }

    /// Tells whether the position is new. It is kept if there is room.
    #[inline]
    pub fn add(&mut self, troops: &Troops<N, T>, parent: usize, step: Step) -> bool {
        let key = &self.key(troops)[..self.width()];
        let Err((slot, hash)) = self.search(key) else { return false };
        if !self.is_full() {
            self.keys.extend_from_slice(key);
            self.ways.push((parent as u32, [step.verb as u8, step.address.0], step.count));
            self.slots[slot] = hash << 32 | self.len() as u64;
            if self.len() * 4 > self.slots.len() * 3 {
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
