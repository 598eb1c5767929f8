//! The command that is being carried out.

use std::time::Duration;

use bevy::prelude::*;

use super::SquadIndex;
use crate::drill::{Bookmark, Execution, Instruction, Progress, Replayed, Stage};
use crate::game::platform::Job;
use crate::game::platform::clock::Instant;
use crate::puzzle::{MOST_SQUADS, Plan};

/// An instruction that is worked out within this time is then acted out like any other. A longer one is shown as it
/// goes, but only this often: moving every entity and repainting costs as much as many beats.
const BETWEEN_SHOWINGS: Duration = Duration::from_millis(300);

/// One squad's instruction, between its first stage and its last.
pub struct Unfinished {
    pub squad: SquadIndex,
    pub execution: Execution,
    /// How often it has been shown part of the way.
    pub times_shown: u32,
    /// When it began, or was last shown. `None` if it is never to be.
    shown: Option<Instant>,
}

impl Unfinished {
    pub fn new(squad: usize, execution: Execution, may_be_shown: bool) -> Self {
        Self { squad: SquadIndex::new(squad), execution, times_shown: 0, shown: may_be_shown.then(Instant::now) }
    }

    /// Whether it is time to show how far it has got. If so, that counts as done.
    pub fn is_time_to_show(&mut self) -> bool {
        let is_due = self.shown.is_some_and(|shown| shown.elapsed() >= BETWEEN_SHOWINGS);
        if is_due {
            self.times_shown += 1;
            self.shown = Some(Instant::now());
        }
        is_due
    }
}

#[derive(Component, Default)]
pub struct Underway {
    pub(super) plan: Option<Plan>,
    /// The plan's replay, until it has ended.
    pub(super) replay: Option<Job<Option<Replayed>>>,
    pub(super) unfinished: Option<Unfinished>,
    pub(super) has_failed: bool,
    /// A line of the plan has been shown part of the way.
    pub(super) was_shown: bool,
    /// For each squad, as they were in the last beat of the last march.
    pub gates_were_open: [bool; MOST_SQUADS],
}

impl Underway {
    pub fn is_idle(&self) -> bool {
        self.plan.is_none()
    }

    pub fn is_replaying(&self) -> bool {
        self.replay.is_some()
    }

    /// The line that is being carried out, unless that is part of an edit.
    pub fn instruction(&self) -> Option<&Instruction> {
        let plan = self.plan.as_ref().filter(|plan| plan.edit_progress().is_none())?;
        plan.next_turn().map(|(_, line)| line)
    }

    /// How many lines an edit has carried out again, and of how many.
    pub fn edit_progress(&self) -> Option<(usize, usize)> {
        self.plan.as_ref()?.edit_progress()
    }

    /// How far the instruction has got, once it is being shown as it goes.
    pub fn progress(&self) -> Option<Progress> {
        self.unfinished.as_ref().filter(|it| it.times_shown > 0).map(|it| it.execution.progress())
    }

    /// Where a call has got to in its routines.
    pub fn place(&self) -> Vec<Bookmark> {
        self.unfinished.as_ref().filter(|it| it.times_shown > 0).map(|it| it.execution.place()).unwrap_or_default()
    }

    /// Counts up whenever an unfinished instruction is to be shown afresh.
    pub fn times_shown(&self) -> u32 {
        self.unfinished.as_ref().map_or(0, |unfinished| unfinished.times_shown)
    }

    /// Whether the components hold half-done work that is not to be seen, so that `Snapshot` is what to draw.
    pub fn is_half_done(&self) -> bool {
        !self.is_idle() && !self.is_replaying() && self.times_shown() == 0
    }

    pub(super) fn is_between_lines(&self) -> bool {
        self.replay.is_none() && self.unfinished.is_none()
    }

    pub(super) fn stage(&self) -> Option<Stage> {
        self.unfinished.as_ref().map(|unfinished| unfinished.execution.stage())
    }

    /// Drops whatever is left of the command, and tells whether the player has watched it being worked out.
    pub(super) fn finish(&mut self) -> bool {
        std::mem::replace(self, Self { gates_were_open: self.gates_were_open, ..default() }).was_shown
    }
}
