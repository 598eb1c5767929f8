//! A level: a field, a goal, and what its author says about them.

use super::Goal;
use crate::drill::{Action, Cell, Field, Order};
use crate::language::{Command, count};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LevelError {
    #[error("a mark lies outside the field")]
    MarkOutside(Cell),
    #[error("a mark lies on a sandbag")]
    MarkOnSandbag(Cell),
    #[error("the goal has {}, but the field has only {}", count(*.marks, "mark"), count(*.soldiers, "soldier"))]
    TooManyMarks { marks: usize, soldiers: usize },
}

/// Why a command that is understood is not allowed in a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("\"Go scatter!\" is not allowed in a level: luck is no solution, and par could not be proved with it")]
    Scatter,
    #[error("a level's ranks are fixed, so only a plain \"restart\" is allowed")]
    OtherRank,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub field: Field,
    pub goal: Goal,
    /// Empty if the author gave none, like `brief` and `hint`.
    pub title: String,
    pub brief: String,
    /// The idea, in one sentence.
    pub hint: String,
    /// The fewest orders that solve it, where that is proved.
    pub par: Option<u32>,
    /// Without `par`, the best known. Empty if there is none.
    pub solution: Vec<Order>,
}

impl Level {
    /// A level with no words and no solution yet.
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
        Ok(Self { field, goal, title, brief, hint, par: None, solution: Vec::new() })
    }

    /// Whether levels allow this order.
    pub fn allows(order: Order) -> Result<(), Refusal> {
        if order.action == Action::Scatter { Err(Refusal::Scatter) } else { Ok(()) }
    }

    /// Whether levels allow this order or other command.
    pub fn allows_command(command: Command) -> Result<(), Refusal> {
        match command {
            Command::Order(order) => Self::allows(order),
            Command::Restart(Some(_)) => Err(Refusal::OtherRank),
            _ => Ok(()),
        }
    }

    /// The score of these orders if they are allowed and end with the goal met.
    pub fn score(&self, orders: &[Order]) -> Option<u32> {
        let (mut field, mut score) = (self.field.clone(), 0);
        for &order in orders {
            Self::allows(order).ok()?;
            score += u32::from(field.obey(order).is_step());
        }
        self.goal.is_met(&field).then_some(score)
    }
}
