//! Working out an earlier or later position of a history, from the nearest one that is at hand.

use std::sync::Arc;

use super::history::origin;
use super::{Field, Instruction, Position, Promotion, Rank};

pub(super) enum Base {
    Checkpoint(Arc<Position>),
    /// The first field, the rank that it was restarted at, and the seed.
    Origin(Arc<Field>, Option<Rank>, u64),
}

/// See [`History::replay_to`](super::History::replay_to).
pub struct Replay {
    pub(super) base: Base,
    pub(super) from: usize,
    pub(super) instructions: Vec<Instruction>,
    pub(super) promotion: Promotion,
    /// How many checkpoints the history may keep.
    pub(super) room: usize,
}

/// The result of a [`Replay`], for [`History::arrive`](super::History::arrive).
pub struct Replayed {
    pub(super) done: usize,
    pub(super) position: Arc<Position>,
    pub(super) passed: Vec<(usize, Arc<Position>)>,
}

impl Replay {
    pub fn run(self) -> Replayed {
        let (done, mut passed) = (self.from + self.instructions.len(), Vec::new());
        let mut position = match self.base {
            Base::Checkpoint(position) => position,
            Base::Origin(start, rank, seed) => Arc::new(Position::new(origin(&start, rank), seed)),
        };
        for (place, instruction) in (self.from..).zip(self.instructions) {
            // One undo is usually followed by more. With checkpoints 1, 4, 16 and so on steps back, each of a long run
            // of undos replays only a few steps on average.
            let fours = (done - place).ilog(4);
            if done - place == 4_usize.pow(fours) && (fours as usize) < (self.room - 1) / 2 {
                passed.push((place, position.clone()));
            }
            // Only a damaged save can hold a step that is refused, and then it changes nothing.
            Arc::make_mut(&mut position).give(&instruction, self.promotion).ok();
        }
        Replayed { done, position, passed }
    }
}
