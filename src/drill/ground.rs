//! The parade ground: its cells, its size and its sandbags.

use super::Facing;

/// The most rows, and the most columns, that a field may have.
pub const MAX_SIDE: u16 = 2048;

/// A place on the field, counted from 0 at the top left. Cells sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub row: u16,
    pub column: u16,
}

impl Cell {
    pub const fn new(row: u16, column: u16) -> Self {
        Self { row, column }
    }
}

/// The extent of a field: from 1 × 1 to [`MAX_SIDE`] each way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: u16,
    columns: u16,
}

impl Size {
    /// `None` if a side is 0 or over [`MAX_SIDE`].
    pub fn new(rows: usize, columns: usize) -> Option<Self> {
        let side = |length: usize| u16::try_from(length).ok().filter(|length| (1..=MAX_SIDE).contains(length));
        Some(Self { rows: side(rows)?, columns: side(columns)? })
    }

    /// The allowed size nearest to the one asked for.
    pub fn clamped(rows: u16, columns: u16) -> Self {
        Self { rows: rows.clamp(1, MAX_SIDE), columns: columns.clamp(1, MAX_SIDE) }
    }

    pub fn rows(self) -> u16 {
        self.rows
    }

    pub fn columns(self) -> u16 {
        self.columns
    }

    pub fn area(self) -> usize {
        usize::from(self.rows) * usize::from(self.columns)
    }

    pub fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.column < self.columns
    }

    /// The cell's place in reading order.
    #[inline]
    pub fn index(self, cell: Cell) -> usize {
        usize::from(cell.row) * usize::from(self.columns) + usize::from(cell.column)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |column| Cell { row, column }))
    }

    /// The cell that lies `steps` ahead, or `None` off the field.
    #[inline]
    pub fn ahead(self, cell: Cell, facing: Facing, steps: u16) -> Option<Cell> {
        let (down, right) = facing.offset();
        let moved = |from: u16, by: i32| u16::try_from(i32::from(from) + by * i32::from(steps)).ok();
        Some(Cell { row: moved(cell.row, down)?, column: moved(cell.column, right)? }).filter(|&to| self.contains(to))
    }
}

/// The part of a field that no order changes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Ground {
    size: Size,
    /// In reading order, without repeats.
    sandbags: Vec<Cell>,
}

impl Ground {
    /// Sandbags outside `size` are left out.
    pub fn new(size: Size, sandbags: impl IntoIterator<Item = Cell>) -> Self {
        let mut sandbags: Vec<Cell> = sandbags.into_iter().filter(|&cell| size.contains(cell)).collect();
        sandbags.sort_unstable();
        sandbags.dedup();
        Self { size, sandbags }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// In reading order.
    pub fn sandbags(&self) -> &[Cell] {
        &self.sandbags
    }

    pub fn has_sandbag(&self, cell: Cell) -> bool {
        self.sandbags.binary_search(&cell).is_ok()
    }
}
