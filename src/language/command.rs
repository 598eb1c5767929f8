//! Everything that a typed line can ask for.

use crate::drill::{Order, Rank};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Order(Order),
    Undo,
    Redo,
    /// `restart`, or with a rank `restart as corporals`.
    Restart(Option<Rank>),
    Help,
    Hint,
    Quit,
}
