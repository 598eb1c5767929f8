//! The task that is being resolved.

use std::time::Duration;

use bevy::prelude::*;

use super::Outcome;
use crate::drill::{Bookmark, Headway, Instruction, Performance, Replayed, Stage};
use crate::game::platform::Job;
use crate::game::platform::clock::Instant;

/// An instruction that is worked out within this time is then acted out like any other. A longer one is shown as it
/// goes, but only this often: moving every entity and repainting costs as much as many beats.
const BETWEEN_GLIMPSES: Duration = Duration::from_millis(300);

/// An instruction between its first stage and its last.
pub struct Unfinished {
    pub instruction: Instruction,
    pub performance: Performance,
    /// It is the history's next step, given again.
    pub redo: bool,
    /// How often it has been shown part of the way.
    pub glimpses: u32,
    /// When it began, or was last shown.
    shown: Instant,
}

impl Unfinished {
    pub fn new(instruction: Instruction, performance: Performance, redo: bool) -> Self {
        Self { instruction, performance, redo, glimpses: 0, shown: Instant::now() }
    }

    /// Whether it is time to show how far it has got. If so, that counts as done.
    pub fn take_glimpse(&mut self) -> bool {
        let is_due = self.shown.elapsed() >= BETWEEN_GLIMPSES;
        if is_due {
            (self.glimpses, self.shown) = (self.glimpses + 1, Instant::now());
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
    pub fn headway(&self) -> Option<Headway> {
        self.unfinished.as_ref().filter(|it| it.glimpses > 0).map(|it| it.performance.headway())
    }

    /// Where a call has got to in its routines.
    pub fn place(&self) -> Vec<Bookmark> {
        self.unfinished.as_ref().map(|it| it.performance.place()).unwrap_or_default()
    }

    /// Counts up whenever an unfinished instruction is to be shown afresh.
    pub fn glimpses(&self) -> u32 {
        self.unfinished.as_ref().map_or(0, |unfinished| unfinished.glimpses)
    }

    /// Whether the components hold half-done work that is not to be seen, so that `Present` is what to draw.
    pub fn is_half_done(&self) -> bool {
        self.unfinished.as_ref().is_some_and(|unfinished| unfinished.glimpses == 0)
    }

    pub(super) fn stage(&self) -> Option<Stage> {
        self.unfinished.as_ref().map(|unfinished| unfinished.performance.stage())
    }
}
