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

impl Command {
    /// The canonical wording, or with `polite` the one for classrooms. It reads back as this command.
    pub fn wording(self, polite: bool) -> String {
        match self {
            Self::Order(order) => order.wording(polite),
            Self::Undo => "undo".into(),
            Self::Redo => "redo".into(),
            Self::Restart(None) => "restart".into(),
            Self::Restart(Some(rank)) => format!("restart as {}s", rank.name()),
            Self::Help => "help".into(),
            Self::Hint => "hint".into(),
            Self::Quit => "quit".into(),
        }
    }

    /// The order, if it is one.
    pub fn order(self) -> Option<Order> {
        if let Self::Order(order) = self { Some(order) } else { None }
    }
}

/// Commands as one line, in canonical wording.
pub(super) fn line_of(commands: &[Command], polite: bool) -> String {
    let mut line = String::new();
    for command in commands {
        if !line.is_empty() {
            line += if line.ends_with('!') { " " } else { "; " };
        }
        line += &command.wording(polite);
    }
    line
}
