//! The task that is being resolved.

use std::time::Duration;

use bevy::prelude::*;

use super::Outcome;
use crate::drill::{Bookmark, Execution, Instruction, Progress, Replayed, Stage};
use crate::game::platform::Job;
use crate::game::platform::clock::Instant;

/// An instruction that is worked out within this time is then acted out like any other. A longer one is shown as it
/// goes, but only this often: moving every entity and repainting costs as much as many beats.
const BETWEEN_SHOWINGS: Duration = Duration::from_millis(300);

/// An instruction between its first stage and its last.
pub struct Unfinished {
    pub instruction: Instruction,
    pub execution: Execution,
    /// It is the history's next step, given again.
    pub redo: bool,
    /// How often it has been shown part of the way.
    pub times_shown: u32,
    /// When it began, or was last shown.
    shown: Instant,
}

impl Unfinished {
    pub fn new(instruction: Instruction, execution: Execution, redo: bool) -> Self {
        Self { instruction, execution, redo, times_shown: 0, shown: Instant::now() }
    }

    /// Whether it is time to show how far it has got. If so, that counts as done.
    pub fn is_time_to_show(&mut self) -> bool {
        let is_due = self.shown.elapsed() >= BETWEEN_SHOWINGS;
        if is_due {
            (self.times_shown, self.shown) = (self.times_shown + 1, Instant::now());
        }
        is_due
    }
}

#[derive(Component, Default)]
pub struct Underway {
    pub(super) unfinished: Option<Unfinished>,
    pub(super) replay: Option<(Job<Replayed>, Outcome)>,
    /// As they were in the last beat of the last march.
    pub gates_were_open: bool,
}

impl Underway {
    pub fn is_idle(&self) -> bool {
        self.unfinished.is_none() && !self.is_replaying()
    }

    pub fn is_replaying(&self) -> bool {
        self.replay.is_some()
    }

    pub fn instruction(&self) -> Option<&Instruction> {
        self.unfinished.as_ref().map(|unfinished| &unfinished.instruction)
    }

    /// How far the instruction has got, once it is being shown as it goes.
    pub fn progress(&self) -> Option<Progress> {
        self.unfinished.as_ref().filter(|it| it.times_shown > 0).map(|it| it.execution.progress())
    }

    /// Where a call has got to in its routines.
    pub fn place(&self) -> Vec<Bookmark> {
        self.unfinished.as_ref().map(|it| it.execution.place()).unwrap_or_default()
    }

    /// Counts up whenever an unfinished instruction is to be shown afresh.
    pub fn times_shown(&self) -> u32 {
        self.unfinished.as_ref().map_or(0, |unfinished| unfinished.times_shown)
    }

    /// Whether the components hold half-done work that is not to be seen, so that `Snapshot` is what to draw.
    pub fn is_half_done(&self) -> bool {
        self.unfinished.as_ref().is_some_and(|unfinished| unfinished.times_shown == 0)
    }

    pub(super) fn stage(&self) -> Option<Stage> {
        self.unfinished.as_ref().map(|unfinished| unfinished.execution.stage())
    }
}
