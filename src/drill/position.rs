//! All that decides what the next instruction does.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::{Account, Book, Dice, Execution, Field, Instruction, Progress, Promotion, Refusal};

/// One for each squad of a game.
pub type Positions = Vec<Arc<Position>>;

/// It is asked after every stage and beat whether to go on.
pub type Watch<'a> = &'a mut dyn FnMut(Progress) -> ControlFlow<()>;

/// One squad's. Each obeys as if it were alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub field: Field,
    pub dice: Dice,
    pub book: Book,
}

impl Position {
    /// With fresh dice, and nothing taught.
    pub fn new(field: Field, seed: u64) -> Self {
        Self { field, dice: Dice::new(seed), book: Book::default() }
    }

    /// Carries out an instruction, or else changes nothing.
    pub fn give(&mut self, instruction: &Instruction, promotion: Promotion) -> Result<Account, Refusal> {
        let account = self.give_watched(instruction, promotion, &mut |_| ControlFlow::Continue(()))?;
        Ok(account.expect("nothing breaks it off"))
    }

    /// As [`Position::give`]. If `watch` breaks off, the answer is `None` and the position is left half way.
    pub fn give_watched(
        &mut self,
        instruction: &Instruction,
        promotion: Promotion,
        watch: Watch,
    ) -> Result<Option<Account>, Refusal> {
        let mut execution = Execution::new(instruction, self, promotion)?;
        if self.field.perform(&mut execution, &mut |_, execution, _| watch(execution.progress())).is_break() {
            return Ok(None);
        }
        self.dice = execution.dice();
        self.book = execution.book().clone();
        Ok(Some(execution.account()))
    }
}
