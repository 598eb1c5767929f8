//! Changes to the sheet, and which of them are refused.

use std::sync::Arc;

use super::{Instruction, Permitted, Refusal, Routine, Sheet};

/// Lines are counted from 0.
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

/// Why a command changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refused {
    pub why: Refusal,
    /// For an edit, the line of the changed sheet that could not be given, counted from 0.
    pub line: Option<usize>,
}

impl From<Refusal> for Refused {
    fn from(why: Refusal) -> Self {
        Self { why, line: None }
    }
}

/// A changed sheet that has not been carried out yet, so that it is not known which of its new lines are idle.
#[derive(Clone, Debug)]
pub struct Revision {
    /// The lines before the first that differs.
    pub kept: Sheet,
    pub rest: Vec<Instruction>,
}

impl Sheet {
    /// The sheet after an edit. It is refused if any of its lines would be, so that an edit never stops half way.
    pub fn revised(&self, edit: &Edit, permitted: Permitted) -> Result<Revision, Refused> {
        let (first, lines_needed) = match *edit {
            Edit::Change(line, _) | Edit::Delete(line) => (line, line.saturating_add(1)),
            Edit::Insert(line, _) => (line, line),
            Edit::Move { from, to } => (from.min(to), from.max(to).saturating_add(1)),
        };
        if lines_needed > self.len() {
            return Err(Refusal::NoSuchLine { lines: self.len() }.into());
        }
        let mut rest: Vec<Instruction> = self.lines_from(first).iter().map(|line| line.instruction.clone()).collect();
        match edit {
            Edit::Change(_, new) => _ = rest.splice(..1, new.iter().cloned()),
            Edit::Insert(_, new) => _ = rest.splice(..0, new.iter().cloned()),
            Edit::Delete(_) => _ = rest.remove(0),
            Edit::Move { from, to } => {
                let moved = rest.remove(from - first);
                rest.insert(to - first, moved);
            }
        }
        let kept = self.beginning(first);
        let mut book = kept.book().clone();
        for (line, instruction) in (first..).zip(&rest) {
            let checked = permitted.check(instruction, &book).and_then(|()| book.after(instruction));
            book = checked.map_err(|why| Refused { why, line: Some(line) })?;
        }
        Ok(Revision { kept, rest })
    }

    /// The edit that puts this routine in place of the one of its name.
    pub fn reteaching(&self, routine: &Arc<Routine>) -> Result<Edit, Refusal> {
        let from_the_end = self.backward().position(|line| match &line.instruction {
            Instruction::Teach(taught) => taught.name == routine.name,
            Instruction::Order(_) | Instruction::Call(_) => false,
        });
        let line = self.len() - from_the_end.ok_or(Refusal::NotTaught(routine.name))?;
        Ok(Edit::Change(line - 1, vec![Instruction::Teach(routine.clone())]))
    }

    /// The routine, if the instruction teaches a name that is taught already. That changes the first teaching.
    pub fn taught_again<'a>(&self, instruction: &'a Instruction) -> Option<&'a Arc<Routine>> {
        match instruction {
            Instruction::Teach(routine) if self.book().get(routine.name).is_some() => Some(routine),
            _ => None,
        }
    }
}
