//! Working out where a sheet leads, from the nearest positions that are at hand.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::history::origins;
use super::{Field, Instruction, Positions, Promotion, Rank, Watch};

pub(super) enum Base {
    Checkpoint(Positions),
    /// The first fields, the rank that they were restarted at, and the seed.
    Origin(Vec<Arc<Field>>, Option<Rank>, u64),
}

/// See [`History::replay_of`](super::History::replay_of).
pub struct Replay {
    pub(super) base: Base,
    pub(super) instructions: Vec<Instruction>,
    /// Places on the way that are worth a checkpoint: how many instructions remain there, and how many steps are done.
    pub(super) to_keep: Vec<(usize, usize)>,
    pub(super) promotion: Promotion,
}

pub struct Replayed {
    pub positions: Positions,
    /// For [`History::keep_passed`](super::History::keep_passed).
    pub(super) passed: Vec<(usize, Positions)>,
}

impl Replay {
    pub fn run(self) -> Replayed {
        self.run_watched(&mut |_| ControlFlow::Continue(())).expect("nothing breaks it off")
    }

    /// `None` if `watch` breaks it off.
    pub fn run_watched(self, watch: Watch) -> Option<Replayed> {
        let mut positions = match self.base {
            Base::Checkpoint(positions) => positions,
            Base::Origin(starts, rank, seed) => origins(&starts, rank, seed),
        };
        let mut passed = Vec::new();
        for (given, instruction) in self.instructions.iter().enumerate() {
            let remaining = self.instructions.len() - given;
            if let Some(&(_, done)) = self.to_keep.iter().find(|&&(back, _)| back == remaining) {
                passed.push((done, positions.clone()));
            }
            for position in &mut positions {
                // Only a damaged save can hold a line that is refused, and then it changes nothing.
                if Arc::make_mut(position).give_watched(instruction, self.promotion, watch) == Ok(None) {
                    return None;
                }
            }
        }
        Some(Replayed { positions, passed })
    }
}
