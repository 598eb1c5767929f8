//! The drill as a list of lines that the player can change.

use super::Instruction;

/// A change to the sheet. Lines are counted from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Puts one or more lines in place of this one.
    Change(usize, Vec<Instruction>),
    /// Puts one or more lines before this one, which may be one past the last.
    Insert(usize, Vec<Instruction>),
    Delete(usize),
    /// The line ends up with the number `to`.
    Move {
        from: usize,
        to: usize,
    },
}
