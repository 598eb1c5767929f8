//! Seeded scatter. Saves replay it, so the draws made here are part of the save format and a golden test pins them.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::reading_order::ReadingOrder;
use super::{Cell, Facing, Ground};

/// The state of chance. Each scatter has its own stream of the seed, so a count of scatters is all there is to undo.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Dice {
    seed: u64,
    throws: u64,
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self { seed, throws: 0 }
    }

    fn throw(&mut self) -> ChaCha8Rng {
        let mut stream = ChaCha8Rng::seed_from_u64(self.seed);
        stream.set_stream(self.throws);
        self.throws += 1;
        stream
    }
}

/// Where everybody lands in one scatter.
pub struct Scatter {
    runners: ReadingOrder,
    /// By the runner's place in reading order, which makes the result independent of how soldiers are stored.
    cells: Vec<Cell>,
    facings: Vec<Facing>,
}

impl Scatter {
    /// Throws the dice, unless nobody runs.
    pub fn throw(
        ground: &Ground,
        runners: impl IntoIterator<Item = Cell>,
        stayers: impl IntoIterator<Item = Cell>,
        dice: &mut Dice,
    ) -> Self {
        let size = ground.size();
        let runners = ReadingOrder::new(size, runners);
        if runners.len() == 0 {
            return Self { runners, cells: Vec::new(), facings: Vec::new() };
        }
        let taken = ReadingOrder::new(size, stayers.into_iter().chain(ground.sandbags().iter().copied()));
        let mut cells = Vec::with_capacity(size.area() - taken.len());
        size.cells().filter(|&cell| !taken.contains(cell)).for_each(|cell| cells.push(cell));

        // The first rounds of a Fisher-Yates shuffle. Drawing a batch before swapping lets its swaps overlap in memory.
        const BATCH: usize = 1024;
        let (mut stream, free, mut picks) = (dice.throw(), cells.len() as u32, Vec::new());
        for first in (0..runners.len()).step_by(BATCH) {
            let places = first..runners.len().min(first + BATCH);
            picks.extend(places.clone().map(|place| stream.random_range(place as u32..free)));
            places.zip(picks.drain(..)).for_each(|(place, pick)| cells.swap(place, pick as usize));
        }
        let facings = (0..runners.len()).map(|_| Facing::ALL[stream.random_range(0..4_u32) as usize]).collect();
        Self { runners, cells, facings }
    }

    /// Where the runner who stood on `from` lands.
    #[inline]
    pub fn landing(&self, from: Cell) -> (Cell, Facing) {
        let place = self.runners.place(from);
        (self.cells[place], self.facings[place])
    }
}
