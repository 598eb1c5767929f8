//! `--seed`, and the random seed that stands in for it.

use super::Streams;

#[derive(clap::Args)]
pub struct SeedFlag {
    /// The same seed gives the same result on every platform [default: random, and shown when first used]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub struct Seed {
    pub value: u64,
    known_to_user: bool,
}

impl SeedFlag {
    pub fn or_random(&self) -> Seed {
        // 32 bits are short enough to be typed again.
        Seed { value: self.seed.unwrap_or_else(|| rand::random::<u32>().into()), known_to_user: self.seed.is_some() }
    }
}

impl Seed {
    /// To be called whenever the seed has decided something. It speaks at most once.
    pub fn reveal(&mut self, streams: Streams) {
        if !std::mem::replace(&mut self.known_to_user, true) {
            streams.note(format_args!("Seed {0} (--seed {0} repeats this run)", self.value));
        }
    }
}
