//! All that decides what the next instruction does.

use std::ops::ControlFlow;

use super::{Account, Book, Dice, Field, Headway, Instruction, Performance, Promotion, Refusal};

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
        let mut performance = Performance::new(instruction, self, promotion)?;
        let _ = self.perform(&mut performance, &mut |_| ControlFlow::Continue(()));
        Ok(performance.account())
    }

    /// The position that an instruction leads to. `watch` is called after every stage and beat, and if it breaks off
    /// the answer is `None`.
    pub fn after(
        &self,
        instruction: &Instruction,
        promotion: Promotion,
        watch: &mut dyn FnMut(Headway) -> ControlFlow<()>,
    ) -> Result<Option<(Self, Account)>, Refusal> {
        let (mut performance, mut next) = (Performance::new(instruction, self, promotion)?, self.clone());
        Ok(next.perform(&mut performance, watch).is_continue().then(|| (next, performance.account())))
    }

    fn perform(
        &mut self,
        performance: &mut Performance,
        watch: &mut dyn FnMut(Headway) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.field.perform(performance, &mut |_, performance, _| watch(performance.headway()))?;
        (self.dice, self.book) = (performance.dice(), performance.book().clone());
        ControlFlow::Continue(())
    }
}
