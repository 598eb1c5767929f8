//! All that decides what the next instruction does.

use std::ops::ControlFlow;

use super::{Account, Book, Dice, Execution, Field, Instruction, Progress, Promotion, Refusal};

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
        let mut execution = Execution::new(instruction, self, promotion)?;
        let _ = self.perform(&mut execution, &mut |_| ControlFlow::Continue(()));
        Ok(execution.account())
    }

    /// The position that an instruction leads to. `watch` is called after every stage and beat, and if it breaks off
    /// the answer is `None`.
    pub fn after(
        &self,
        instruction: &Instruction,
        promotion: Promotion,
        watch: &mut dyn FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Option<(Self, Account)>, Refusal> {
        let (mut execution, mut next) = (Execution::new(instruction, self, promotion)?, self.clone());
        Ok(next.perform(&mut execution, watch).is_continue().then(|| (next, execution.account())))
    }

    fn perform(
        &mut self,
        execution: &mut Execution,
        watch: &mut dyn FnMut(Progress) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.field.perform(execution, &mut |_, execution, _| watch(execution.progress()))?;
        (self.dice, self.book) = (execution.dice(), execution.book().clone());
        ControlFlow::Continue(())
    }
}
