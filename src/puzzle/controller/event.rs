//! What came of a command.

use crate::drill::{Account, Instruction, Line, Refused, Step};
use crate::language::{Command, Voice};

/// One line, carried out by every squad.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Given {
    /// As it was meant.
    pub line: Instruction,
    /// One for each squad.
    pub accounts: Vec<Account>,
}

impl Given {
    /// The first squad's account.
    pub fn first(&self) -> &Account {
        &self.accounts[0]
    }

    /// As replies name it. `Last row` gets its number, unless there are several squads, for whom it may differ.
    pub fn instruction(&self) -> Instruction {
        match &self.accounts[..] {
            [only] => only.instruction(),
            _ => self.line.clone(),
        }
    }

    /// Whether it changed any field, and so counts toward the score and can be undone.
    pub fn is_step(&self) -> bool {
        self.accounts.iter().any(Account::is_step)
    }

    /// How the history records it at the end of the sheet.
    pub fn step(&self) -> Step {
        if self.is_step() { Step::Give(self.line.clone()) } else { Step::Idle(self.line.clone()) }
    }

    pub(super) fn as_line(&self) -> Line {
        Line { instruction: self.line.clone(), idle: !self.is_step() }
    }
}

/// Undo, redo and restart tell whether there was anything to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Given(Given),
    /// An edit, a cut, or a routine taught again. `first` is the first line that may differ, counted from 0.
    Edited {
        command: Command,
        first: usize,
    },
    Undo(bool),
    /// With the line, if the step was one line and has been carried out again.
    Redo {
        moved: bool,
        given: Option<Given>,
    },
    Restart(bool),
    /// Nothing has changed. Reading the line foresees this, unless an undo on the same line has misled it.
    Refused(Refused),
    /// It was broken off, and nothing has changed.
    Interrupted,
}

impl Event {
    /// The line that has just been carried out, if one has.
    pub fn given(&self) -> Option<&Given> {
        match self {
            Self::Given(given) | Self::Redo { given: Some(given), .. } => Some(given),
            _ => None,
        }
    }

    /// Whether it added a step, or undid or redid one.
    pub fn moved_the_history(&self) -> bool {
        match self {
            Self::Given(given) => given.is_step(),
            Self::Edited { .. } => true,
            Self::Undo(moved) | Self::Redo { moved, .. } | Self::Restart(moved) => *moved,
            Self::Refused(_) | Self::Interrupted => false,
        }
    }

    /// Whether a goal that is now met has been earned by it, and not just gone back to.
    pub fn can_win(&self) -> bool {
        matches!(self, Self::Given(_) | Self::Edited { .. }) && self.moved_the_history()
    }

    /// How many of the first squad took a new order.
    pub fn obeyed(&self) -> usize {
        if let Self::Given(given) = self { given.first().obeyed() } else { 0 }
    }

    /// The canonical wording of what was done; `None` if nothing was.
    pub fn wording(&self, voice: Voice) -> Option<String> {
        let command = match self {
            Self::Given(given) => Command::Give(given.instruction()),
            Self::Edited { command, .. } => command.clone(),
            Self::Undo(_) => Command::Undo,
            Self::Redo { .. } => Command::Redo,
            Self::Restart(_) => Command::Restart(None),
            Self::Refused(_) | Self::Interrupted => return None,
        };
        Some(command.wording(voice))
    }
}
