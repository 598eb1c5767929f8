//! The marks that a level asks the squad to stand on.

use crate::drill::{Cell, Facing, Field, Rank, Soldier};

/// Asks for a soldier, and perhaps for his facing and rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mark {
    pub cell: Cell,
    pub facing: Option<Facing>,
    pub rank: Option<Rank>,
}

impl Mark {
    pub fn is_met_by(self, soldier: Soldier) -> bool {
        self.cell == soldier.cell
            && self.facing.is_none_or(|facing| facing == soldier.facing)
            && self.rank.is_none_or(|rank| rank == soldier.rank)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Goal {
    /// In reading order, one to a cell.
    marks: Vec<Mark>,
}

impl Goal {
    /// Of two marks on one cell, the first is kept.
    pub fn new(marks: impl IntoIterator<Item = Mark>) -> Self {
        let mut marks: Vec<Mark> = marks.into_iter().collect();
        marks.sort_by_key(|mark| mark.cell);
        marks.dedup_by_key(|mark| mark.cell);
        Self { marks }
    }

    /// In reading order.
    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    pub fn mark_at(&self, cell: Cell) -> Option<Mark> {
        self.marks.binary_search_by_key(&cell, |mark| mark.cell).ok().map(|place| self.marks[place])
    }

    /// On how many marks the right soldier stands.
    pub fn marks_met(&self, field: &Field) -> usize {
        let mut soldiers = field.soldiers().iter().peekable();
        let is_met = |mark: &&Mark| {
            while soldiers.next_if(|soldier| soldier.cell < mark.cell).is_some() {}
            soldiers.peek().is_some_and(|&&soldier| mark.is_met_by(soldier))
        };
        self.marks.iter().filter(is_met).count()
    }

    /// Every mark is met and nobody stands anywhere else.
    pub fn is_met(&self, field: &Field) -> bool {
        self.marks.len() == field.soldiers().len()
            && self.marks.iter().zip(field.soldiers()).all(|(mark, &soldier)| mark.is_met_by(soldier))
    }
}
