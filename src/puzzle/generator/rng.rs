//! The generator's random numbers. Every draw is part of what a seed means, and a golden test pins the results.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

pub struct GeneratorRng(ChaCha8Rng);

impl GeneratorRng {
    pub fn new(seed: u64, stream: u64) -> Self {
        let mut words = ChaCha8Rng::seed_from_u64(seed);
        words.set_stream(stream);
        Self(words)
    }

    /// Scaled from one word here, because rand's own sampling has changed between versions.
    fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    /// Both ends are included.
    pub fn between(&mut self, least: u16, most: u16) -> u16 {
        least + self.below(u32::from(most - least) + 1) as u16
    }

    pub fn percent(&mut self, chance: u32) -> bool {
        self.below(100) < chance
    }

    /// `choices` is not empty.
    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u32) as usize].clone()
    }
}
