//! A level: a field, a goal, and what its author says about them.

use super::Goal;
use crate::drill::{Allowed, Book, Cell, Field, Instruction, Position, Promotion, Refusal, Setting};
use crate::language::count;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LevelError {
    #[error("a mark lies outside the field")]
    MarkOutside(Cell),
    #[error("a mark lies on a sandbag")]
    MarkOnSandbag(Cell),
    #[error("the goal has {}, but the field has only {}", count(*.marks, "mark"), count(*.soldiers, "soldier"))]
    TooManyMarks { marks: usize, soldiers: usize },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub field: Field,
    pub goal: Goal,
    pub allowed: Allowed,
    /// Empty if the author gave none, like `brief` and `hint`.
    pub title: String,
    pub brief: String,
    /// The idea, in one sentence.
    pub hint: String,
    /// The lowest score that solves it, where that is proved.
    pub par: Option<u32>,
    /// Without `par`, the best known. Empty if there is none.
    pub solution: Vec<Instruction>,
}

impl Level {
    /// A level with no words and no solution yet, and neither routines nor standing orders.
    pub fn new(field: Field, goal: Goal) -> Result<Self, LevelError> {
        for mark in goal.marks() {
            if !field.size().contains(mark.cell) {
                return Err(LevelError::MarkOutside(mark.cell));
            } else if field.ground().has_sandbag(mark.cell) {
                return Err(LevelError::MarkOnSandbag(mark.cell));
            }
        }
        let (marks, soldiers) = (goal.marks().len(), field.soldiers().len());
        if marks > soldiers {
            return Err(LevelError::TooManyMarks { marks, soldiers });
        }
        let [title, brief, hint] = Default::default();
        Ok(Self { field, goal, allowed: Allowed::NONE, title, brief, hint, par: None, solution: Vec::new() })
    }

    /// The oldest format of a level file that can hold it.
    pub fn format(&self) -> u32 {
        if self.allowed == Allowed::NONE && !self.field.ground().has_plates_or_gates() { 1 } else { 2 }
    }

    pub fn setting(&self) -> Setting {
        Setting::Level(self.allowed)
    }

    /// Whether the instruction may be given, once the routines of `book` have been taught.
    pub fn allows(&self, instruction: &Instruction, book: &Book) -> Result<(), Refusal> {
        self.setting().check(instruction, book)
    }

    /// Where the instructions lead from the start, and their score.
    pub fn play(&self, instructions: &[Instruction]) -> Result<(Position, u32), Refusal> {
        let (mut position, mut score) = (Position::new(self.field.clone(), 0), 0);
        for instruction in instructions {
            self.allows(instruction, &position.book)?;
            score += position.give(instruction, Promotion::Off)?.cost();
        }
        Ok((position, score))
    }

    /// The score of the instructions if they are allowed and end with the goal met.
    pub fn score(&self, instructions: &[Instruction]) -> Option<u32> {
        self.play(instructions).ok().filter(|(end, _)| self.goal.is_met(&end.field)).map(|(_, score)| score)
    }
}
