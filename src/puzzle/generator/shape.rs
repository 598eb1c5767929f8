//! The outline of a formation, wherever it stands, and whether it looks like one.

use std::ops::RangeInclusive;

use super::rng::GeneratorRng;
use crate::drill::{Cell, Field};

/// The formations that a generated level starts in. `/` parts the rows.
const NAMED_FORMATIONS: [(&str, &str); 22] = [
    ("line", "oooo"),
    ("line", "ooooo"),
    ("echelon", "o.../.o../..o./...o"),
    ("wedge", "..o../.ooo./ooooo"),
    ("wedge", ".o./ooo"),
    ("wedge", "..o../.o.o./o...o"),
    ("square", "oo/oo"),
    ("square", "ooo/ooo/ooo"),
    ("open square", "o.o/.../o.o"),
    ("hollow square", "ooo/o.o/ooo"),
    ("block", "ooo/ooo"),
    ("block", "oooo/oooo"),
    ("ring", ".oo./o..o/.oo."),
    ("horseshoe", "o.o/o.o/ooo"),
    ("double line", "ooo/.../ooo"),
    ("diamond", ".o./o.o/.o."),
    ("cross", ".o./ooo/.o."),
    ("saltire", "o.o/.o./o.o"),
    ("horseshoe", "o.o/ooo"),
    ("hammer", "ooo/.o./.o."),
    ("arch", ".oo./o..o"),
    ("letter H", "o.o/ooo/o.o"),
];

/// Cells in reading order, moved up against the top and the left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    pub cells: Vec<Cell>,
    pub rows: u16,
    pub columns: u16,
}

impl Shape {
    pub fn new(cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut cells: Vec<Cell> = cells.into_iter().collect();
        let top = cells.iter().map(|cell| cell.row).min().unwrap_or(0);
        let left = cells.iter().map(|cell| cell.column).min().unwrap_or(0);
        cells.iter_mut().for_each(|cell| *cell = Cell::new(cell.row - top, cell.column - left));
        cells.sort_unstable();
        let extent = |line: fn(&Cell) -> u16| cells.iter().map(|cell| line(cell) + 1).max().unwrap_or(0);
        Self { rows: extent(|cell| cell.row), columns: extent(|cell| cell.column), cells }
    }

    pub fn of(field: &Field) -> Self {
        Self::new(field.soldiers().iter().map(|soldier| soldier.cell))
    }

    /// Each named formation, turned each of the four ways.
    fn all_named() -> impl Iterator<Item = (&'static str, Self)> {
        NAMED_FORMATIONS.into_iter().flat_map(|(name, picture)| {
            let rows = picture.split('/').zip(0..);
            let cells =
                rows.flat_map(|(text, row)| text.match_indices('o').map(move |(at, _)| Cell::new(row, at as u16)));
            let turns = std::iter::successors(Some(Self::new(cells)), |shape| Some(shape.turned()));
            turns.take(4).map(move |shape| (name, shape))
        })
    }

    /// A named formation. There are some of every size from 4 to 9.
    pub fn random_named(soldiers: RangeInclusive<usize>, rng: &mut GeneratorRng) -> Self {
        let shapes = Self::all_named().map(|(_, shape)| shape);
        rng.pick(&shapes.filter(|shape| soldiers.contains(&shape.cells.len())).collect::<Vec<_>>())
    }

    pub fn name(&self) -> Option<&'static str> {
        Self::all_named().find(|(_, shape)| shape == self).map(|(name, _)| name)
    }

    fn turned(&self) -> Self {
        Self::new(self.cells.iter().map(|cell| Cell::new(cell.column, self.rows - 1 - cell.row)))
    }

    /// The looser it hangs together, the plainer its symmetry must be.
    pub fn is_formation(&self) -> bool {
        let (bottom, right) = (self.rows - 1, self.columns - 1);
        let keeps = |image: &dyn Fn(u16, u16) -> Cell| {
            self.cells.iter().all(|cell| self.cells.contains(&image(cell.row, cell.column)))
        };
        let mirrored = keeps(&|row, column| Cell::new(row, right - column));
        let flipped = keeps(&|row, column| Cell::new(bottom - row, column));
        let slanted = keeps(&|row, column| Cell::new(bottom - row, right - column))
            || keeps(&|row, column| Cell::new(column, row))
            || (bottom == right && keeps(&|row, column| Cell::new(right - column, bottom - row)));
        (mirrored && flipped)
            || *self == self.turned()
            || ((mirrored || flipped) && self.is_joined(|down, across| down.max(across) == 1))
            || (slanted && self.is_joined(|down, across| down + across == 1))
    }

    /// `touch` tells from how far two cells are apart whether they are neighbours.
    fn is_joined(&self, touch: fn(u16, u16) -> bool) -> bool {
        let mut apart = self.cells.clone();
        let mut pending = Vec::from_iter(apart.pop());
        while let Some(Cell { row, column }) = pending.pop() {
            pending.extend(apart.extract_if(.., |other| touch(row.abs_diff(other.row), column.abs_diff(other.column))));
        }
        apart.is_empty()
    }
}
