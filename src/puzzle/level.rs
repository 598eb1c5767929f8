//! A level: a field, a goal, and what its author says about them.

use super::Goal;
use crate::drill::{Allowed, Book, Cell, Field, History, Instruction, Permitted, Position, Promotion, Refusal};
use crate::language::count;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LevelError {
    #[error("a mark lies outside the field")]
    MarkOutside(Cell),
    #[error("a mark lies on a sandbag")]
    MarkOnSandbag(Cell),
    #[error("the goal has {}, but the field has only {}", count(*.marks, "mark"), count(*.soldiers, "soldier"))]
    TooManyMarks { marks: usize, soldiers: usize },
    #[error("a level has from 1 to {MOST_SQUADS} squads, and this has {0}")]
    Squads(usize),
}

pub const MOST_SQUADS: usize = 4;
pub const MOST_HINTS: usize = 20;

/// One field with its own goal. Every squad of a level hears every order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Squad {
    pub field: Field,
    pub goal: Goal,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    /// From 1 to [`MOST_SQUADS`].
    pub squads: Vec<Squad>,
    pub allowed: Allowed,
    /// Empty if the author gave none, like `brief`.
    pub title: String,
    pub brief: String,
    /// Told one at a time, from a nudge to the method. None is empty.
    pub hints: Vec<String>,
    /// The lowest score that solves it, where that is proved.
    pub par: Option<u32>,
    /// The score of the answer that a person can reason out. A shorter one may exist.
    pub target: Option<u32>,
    /// The highest score that wins.
    pub limit: Option<u32>,
    /// Without `par`, the best known. Empty if there is none.
    pub solution: Vec<Instruction>,
}

impl Squad {
    pub fn new(field: Field, goal: Goal) -> Result<Self, LevelError> {
        for mark in goal.marks() {
            if !field.size().contains(mark.cell) {
                return Err(LevelError::MarkOutside(mark.cell));
            } else if field.ground().has_sandbag(mark.cell) {
                return Err(LevelError::MarkOnSandbag(mark.cell));
            }
        }
        let marks = goal.marks().len();
        let soldiers = field.soldiers().len();
        if marks > soldiers && field.ground().tents().is_empty() {
            return Err(LevelError::TooManyMarks { marks, soldiers });
        }
        Ok(Self { field, goal })
    }

    /// A tent is never empty, so one without a mark makes the goal impossible.
    pub fn unmarked_tent(&self) -> Option<Cell> {
        self.field.ground().tents().iter().copied().find(|&tent| self.goal.mark_at(tent).is_none())
    }
}

impl Level {
    /// A level of one squad with no words and no solution yet, and neither routines nor standing orders.
    pub fn new(field: Field, goal: Goal) -> Result<Self, LevelError> {
        Self::of_squads(vec![Squad::new(field, goal)?])
    }

    /// As [`Level::new`], for one squad or several.
    pub fn of_squads(squads: Vec<Squad>) -> Result<Self, LevelError> {
        if !(1..=MOST_SQUADS).contains(&squads.len()) {
            return Err(LevelError::Squads(squads.len()));
        }
        Ok(Self {
            squads,
            allowed: Allowed::NONE,
            title: String::new(),
            brief: String::new(),
            hints: Vec::new(),
            par: None,
            target: None,
            limit: None,
            solution: Vec::new(),
        })
    }

    /// The first squad, which in most levels is the only one.
    pub fn first(&self) -> &Squad {
        &self.squads[0]
    }

    /// Empty if there is none.
    pub fn first_hint(&self) -> &str {
        self.hints.first().map_or("", String::as_str)
    }

    /// With this as its only hint, or with none if it is empty.
    pub fn with_hint(self, hint: String) -> Self {
        Self { hints: if hint.is_empty() { Vec::new() } else { vec![hint] }, ..self }
    }

    /// Whether each squad is on its marks, given their fields in order.
    pub fn is_met<'a>(&self, fields: impl IntoIterator<Item = &'a Field>) -> bool {
        self.squads.iter().zip(fields).all(|(squad, field)| squad.goal.is_met(field))
    }

    /// By how much a score is too high to win.
    pub fn over_limit(&self, score: u32) -> Option<u32> {
        self.limit.filter(|&limit| score > limit).map(|limit| score - limit)
    }

    /// The score that earns every medal: par, or else the target.
    pub fn to_beat(&self) -> Option<u32> {
        self.par.or(self.target)
    }

    pub fn has_tents(&self) -> bool {
        self.squads.iter().any(|squad| !squad.field.ground().tents().is_empty())
    }

    /// The oldest format of a level file that can hold it.
    pub fn format(&self) -> u32 {
        let has_new_keys = self.limit.is_some() || self.target.is_some() || self.hints.len() > 1;
        if self.squads.len() > 1 || has_new_keys || self.has_tents() {
            3
        } else if self.allowed != Allowed::NONE || self.first().field.ground().has_plates_or_gates() {
            2
        } else {
            1
        }
    }

    /// A copy whose par is the one that the game has proved. If there is none, a par that it claims is only a target.
    pub fn trusting_only(&self, proved_par: Option<u32>) -> Self {
        let target = if proved_par.is_some() { self.target } else { self.to_beat() };
        Self { par: proved_par, target, ..self.clone() }
    }

    /// For a game of this level that has not begun.
    pub fn new_history(&self) -> History {
        let others = self.squads[1..].iter().map(|squad| squad.field.clone());
        History::new(self.first().field.clone(), 0, Promotion::Off).with_other_squads(others)
    }

    pub fn permitted(&self) -> Permitted {
        Permitted::Level(self.allowed)
    }

    /// Whether the instruction may be given, once the routines of `book` have been taught.
    pub fn allows(&self, instruction: &Instruction, book: &Book) -> Result<(), Refusal> {
        self.permitted().check(instruction, book)
    }

    /// Where the instructions lead each squad from the start, and their score.
    pub fn play(&self, instructions: &[Instruction]) -> Result<(Vec<Position>, u32), Refusal> {
        let mut positions: Vec<Position> =
            self.squads.iter().map(|squad| Position::new(squad.field.clone(), 0)).collect();
        let mut score = 0;
        for instruction in instructions {
            self.allows(instruction, &positions[0].book)?;
            let mut cost = 0;
            for position in &mut positions {
                cost = cost.max(position.give(instruction, Promotion::Off)?.cost());
            }
            score += cost;
        }
        Ok((positions, score))
    }

    /// The score of the instructions if they are allowed and win: every squad ends on its marks, within the limit.
    pub fn score(&self, instructions: &[Instruction]) -> Option<u32> {
        let (ends, score) = self.play(instructions).ok()?;
        (self.is_met(ends.iter().map(|end| &end.field)) && self.over_limit(score).is_none()).then_some(score)
    }
}
