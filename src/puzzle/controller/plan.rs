//! The work that a command takes, and how far it has got: perhaps a replay, and then some lines to carry out.

use std::collections::VecDeque;
use std::sync::Arc;

use super::{Controller, Given};
use crate::drill::{Account, Instruction, Position, Positions, Promotion, Rank, Replay, Replayed, Watch};
use crate::language::Command;

pub(super) enum Purpose {
    Give,
    Edit { command: Command, keep: usize },
    Undo,
    Redo,
    Restart(Option<Rank>),
}

pub struct Plan {
    pub(super) purpose: Purpose,
    replay: Option<Replay>,
    pub(super) replayed: Option<Replayed>,
    /// Where each squad has got to.
    pub(super) positions: Positions,
    promotion: Promotion,
    to_do: VecDeque<Instruction>,
    /// Of the squads that have carried out the first line to do.
    accounts: Vec<Account>,
    /// The lines that every squad has carried out.
    pub(super) given: Vec<Given>,
}

impl Plan {
    pub(super) fn from_the_present(purpose: Purpose, game: &Controller) -> Self {
        Self {
            purpose,
            replay: None,
            replayed: None,
            positions: game.now.clone(),
            promotion: game.history.promotion(),
            to_do: VecDeque::new(),
            accounts: Vec::new(),
            given: Vec::new(),
        }
    }

    pub(super) fn replaying(purpose: Purpose, replay: Replay, game: &Controller) -> Self {
        Self { replay: Some(replay), ..Self::from_the_present(purpose, game) }
    }

    pub(super) fn followed_by(mut self, lines: impl IntoIterator<Item = Instruction>) -> Self {
        self.to_do.extend(lines);
        self
    }

    /// The replay that must come first, if any. Its result goes to [`Plan::arrive`].
    pub fn take_replay(&mut self) -> Option<Replay> {
        self.replay.take()
    }

    pub fn arrive(&mut self, mut replayed: Replayed) {
        self.positions = std::mem::take(&mut replayed.positions);
        self.replayed = Some(replayed);
    }

    /// Where each squad has got to.
    pub fn positions(&self) -> &[Arc<Position>] {
        &self.positions
    }

    /// The next squad to carry out a line, and that line. It is `None` once the plan can be committed.
    pub fn next_turn(&self) -> Option<(usize, &Instruction)> {
        Some((self.accounts.len(), self.to_do.front()?))
    }

    /// Notes how the squad of [`Plan::next_turn`] took its line, and where that left it if it changed anything.
    pub fn end_turn(&mut self, account: Account, reached: Option<Position>) {
        if let Some(position) = reached {
            self.positions[self.accounts.len()] = Arc::new(position);
        }
        self.accounts.push(account);
        if self.accounts.len() == self.positions.len()
            && let Some(line) = self.to_do.pop_front()
        {
            self.given.push(Given { line, accounts: std::mem::take(&mut self.accounts) });
        }
    }

    /// For an edit: how many of the lines from the changed one on have been carried out again, and of how many.
    pub fn edit_progress(&self) -> Option<(usize, usize)> {
        matches!(self.purpose, Purpose::Edit { .. }).then(|| (self.given.len(), self.given.len() + self.to_do.len()))
    }

    /// Does all the work on plain fields. `None` if `watch` breaks it off.
    pub(super) fn run(mut self, watch: Watch) -> Option<Self> {
        if let Some(replay) = self.take_replay() {
            self.arrive(replay.run_watched(watch)?);
        }
        while let Some((squad, line)) = self.next_turn() {
            let mut position = Position::clone(&self.positions[squad]);
            // The controller has checked every line, so none is refused.
            let account = position.give_watched(line, self.promotion, watch).ok()??;
            let reached = account.is_step().then_some(position);
            self.end_turn(account, reached);
        }
        Some(self)
    }
}
