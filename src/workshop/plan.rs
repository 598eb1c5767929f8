//! One squad of a draft: its field and its goal, square by square.

use serde::{Deserialize, Serialize};

use super::square::{Square, Tool};
use crate::drill::{Cell, Field, Ground, Size};
use crate::puzzle::{Goal, Squad};

/// The largest field that stays legible when all of it is in view.
pub const MOST_SIDE: u16 = 40;

/// A rectangle, of at least one square.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Vec<Square>>")]
pub struct SquadPlan(Vec<Vec<Square>>);

impl TryFrom<Vec<Vec<Square>>> for SquadPlan {
    type Error = &'static str;

    fn try_from(rows: Vec<Vec<Square>>) -> Result<Self, Self::Error> {
        let fits = |length: usize| (1..=MOST_SIDE.into()).contains(&length);
        let is_sound = fits(rows.len()) && rows.iter().all(|row| fits(row.len()) && row.len() == rows[0].len());
        if is_sound { Ok(Self(rows)) } else { Err("the squares are not a field") }
    }
}

impl SquadPlan {
    pub fn empty(size: Size) -> Self {
        let mut plan = Self(Vec::new());
        plan.resize(size);
        plan
    }

    /// `None` if the field is too large for the workshop.
    pub fn of(Squad { field, goal }: &Squad) -> Option<Self> {
        let size = field.size();
        if size.rows().max(size.columns()) > MOST_SIDE {
            return None;
        }
        let mut plan = Self::empty(size);
        for cell in size.cells() {
            *plan.square(cell) = Square::of(field.ground().terrain(cell));
        }
        for soldier in field.soldiers() {
            plan.square(soldier.cell).set_soldier(soldier);
        }
        plan.set_goal(goal);
        Some(plan)
    }

    pub fn size(&self) -> Size {
        Size::clamped(self.0.len() as u16, self.0[0].len() as u16)
    }

    pub fn resize(&mut self, size: Size) {
        self.0.resize(size.rows().min(MOST_SIDE).into(), Vec::new());
        for row in &mut self.0 {
            row.resize(size.columns().min(MOST_SIDE).into(), Square::default());
        }
    }

    pub fn apply(&mut self, tool: Tool, cell: Cell) {
        if self.size().contains(cell) {
            self.square(cell).apply(tool);
        }
    }

    /// Gives `to` what the tool governs of the square at `from`.
    pub fn spread(&mut self, tool: Tool, from: Cell, to: Cell) {
        if self.size().contains(from) && self.size().contains(to) {
            let pattern = *self.square(from);
            self.square(to).copy(tool, pattern);
        }
    }

    /// Marks outside the field or on sandbags are left out.
    pub fn set_goal(&mut self, goal: &Goal) {
        for cell in self.size().cells() {
            self.square(cell).set_mark(goal.mark_at(cell));
        }
    }

    pub fn field(&self) -> Field {
        let ground = Ground::with_terrain(self.size(), self.squares().map(|(cell, square)| (cell, square.terrain())));
        let soldiers = self.squares().filter_map(|(cell, square)| square.soldier(cell));
        Field::from_drilled(ground.into(), soldiers.collect())
    }

    pub fn goal(&self) -> Goal {
        Goal::new(self.squares().filter_map(|(cell, square)| square.mark(cell)))
    }

    fn square(&mut self, cell: Cell) -> &mut Square {
        &mut self.0[usize::from(cell.row)][usize::from(cell.column)]
    }

    fn squares(&self) -> impl Iterator<Item = (Cell, &Square)> {
        self.size().cells().zip(self.0.iter().flatten())
    }
}
