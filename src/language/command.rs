//! Everything that a typed line can ask for.

use std::sync::Arc;

use super::Voice;
use crate::drill::{Address, Edit, Instruction, Order, Part, Rank, Routine};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Give(Instruction),
    /// Changes the line that teaches this name.
    Reteach(Arc<Routine>),
    Edit(Edit),
    /// Ends the drill where the goal was met on the way.
    Cut,
    /// Lists the lines.
    Sheet,
    Undo,
    Redo,
    /// `restart`, or with a rank `restart as corporals`.
    Restart(Option<Rank>),
    Help,
    Hint,
    Quit,
}

impl<T: Into<Instruction>> From<T> for Command {
    fn from(instruction: T) -> Self {
        Self::Give(instruction.into())
    }
}

impl Command {
    /// The canonical wording, or with `voice` the one for classrooms. It reads back as this command.
    pub fn wording(&self, voice: Voice) -> String {
        match self {
            Self::Give(instruction) => instruction.wording(voice),
            Self::Reteach(routine) => format!("Reteach {}", routine.wording(voice)),
            Self::Edit(Edit::Change(line, new)) => format!("change {}: {}", line + 1, lines_of(new, voice)),
            Self::Edit(Edit::Insert(line, new)) => format!("insert {}: {}", line + 1, lines_of(new, voice)),
            Self::Edit(Edit::Delete(line)) => format!("delete {}", line + 1),
            Self::Edit(Edit::Move { from, to }) => format!("move {} to {}", from + 1, to + 1),
            Self::Cut => "cut".into(),
            Self::Sheet => "sheet".into(),
            Self::Undo => "undo".into(),
            Self::Redo => "redo".into(),
            Self::Restart(None) => "restart".into(),
            Self::Restart(Some(rank)) => format!("restart as {}s", rank.name()),
            Self::Help => "help".into(),
            Self::Hint => "hint".into(),
            Self::Quit => "quit".into(),
        }
    }

    /// The order, call or teaching, if it is one.
    pub fn instruction(&self) -> Option<&Instruction> {
        if let Self::Give(instruction) = self { Some(instruction) } else { None }
    }

    /// The order or call, if it is one.
    pub fn part(&self) -> Option<Part> {
        self.instruction()?.part()
    }

    /// The plain order, if it is one.
    pub fn order(&self) -> Option<Order> {
        self.instruction()?.order()
    }
}

/// Commands as one line, in canonical wording.
pub(super) fn line_of(commands: &[Command], voice: Voice) -> String {
    joined(commands.iter().map(|command| command.wording(voice)))
}

/// How a line is read, to show while it is typed. It is the canonical wording, except that an order with no address
/// says "Everybody" where one with an address has come before it, since an address belongs to one order only.
pub fn reading(commands: &[Command], voice: Voice) -> String {
    let mut follows_address = false;
    let mut word = |part: Part| {
        let is_addressed = part.address() != Address::Everybody;
        follows_address |= is_addressed;
        let lead = if follows_address && !is_addressed { "Everybody, " } else { "" };
        format!("{lead}{}", part.wording(voice)).replace(", At a wall", ", at a wall")
    };
    let mut read = |verb: &str, instruction: &Instruction| {
        let parts: Vec<String> = instruction.parts().map(&mut word).collect();
        match instruction {
            Instruction::Teach(routine) => format!("{verb} {}: {}", routine.name, parts.join(" ")),
            Instruction::Order(_) | Instruction::Call(_) => parts.concat(),
        }
    };
    joined(commands.iter().map(|command| match command {
        Command::Give(instruction) => read("Teach", instruction),
        Command::Reteach(routine) => read("Reteach", &Instruction::Teach(routine.clone())),
        Command::Edit(edit @ (Edit::Change(line, new) | Edit::Insert(line, new))) => {
            let verb = if matches!(edit, Edit::Change(..)) { "change" } else { "insert" };
            format!("{verb} {}: {}", line + 1, joined(new.iter().map(|instruction| read("Teach", instruction))))
        }
        _ => command.wording(voice),
    }))
}

fn lines_of(instructions: &[Instruction], voice: Voice) -> String {
    joined(instructions.iter().map(|instruction| instruction.wording(voice)))
}

fn joined(wordings: impl Iterator<Item = String>) -> String {
    wordings.fold(String::new(), |line, wording| match line.chars().next_back() {
        None => wording,
        Some('!') => line + " " + &wording,
        Some(_) => line + "; " + &wording,
    })
}
