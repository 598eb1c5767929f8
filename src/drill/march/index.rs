//! A march's map of the field, and the rule of who is stopped in a beat.
//!
//! It has one byte for each cell: four bits for the ways from which marchers aim at it, and one for "whatever is here
//! stays". Whether a marcher is stopped can be read from his own cell and the one ahead, and the man behind him from
//! his own.

use crate::drill::{Cell, Facing, Ground, Size};

pub const AIMS: u8 = 0b1111;
pub const SOLID: u8 = 1 << 4;
/// The rim of cells around the field, which only deserters enter.
pub const OUTSIDE: u8 = 1 << 5;

pub struct Index {
    size: Size,
    pub cells: Vec<u8>,
    /// What one step adds to a cell's place, by facing.
    pub offsets: [isize; 4],
}

impl Index {
    pub fn new(ground: &Ground) -> Self {
        let size = ground.size();
        let offset = |(down, right)| down as isize * width(size) as isize + right as isize;
        let offsets = Facing::ALL.map(Facing::offset).map(offset);
        let mut index = Self { size, cells: with_rim(size, 0, OUTSIDE), offsets };
        ground.sandbags().iter().for_each(|&cell| index.fill(cell));
        index
    }

    pub fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub fn of(&self, cell: Cell) -> usize {
        place(self.size, cell)
    }

    /// `None` on the rim.
    pub fn cell(&self, at: usize) -> Option<Cell> {
        let line = |number: usize| (number as u16).checked_sub(1);
        let cell = Cell::new(line(at / width(self.size))?, line(at % width(self.size))?);
        self.size.contains(cell).then_some(cell)
    }

    #[inline]
    pub fn ahead(&self, at: usize, facing: Facing) -> usize {
        at.wrapping_add_signed(self.offsets[facing as usize])
    }

    #[inline]
    pub fn fill(&mut self, cell: Cell) {
        let at = self.of(cell);
        self.cells[at] |= SOLID;
    }

    #[inline]
    pub fn aim(&mut self, at: usize, facing: Facing) {
        let ahead = self.ahead(at, facing);
        self.cells[ahead] |= 1 << facing as u8;
    }

    #[inline]
    pub fn withdraw_aim(&mut self, at: usize, facing: Facing) {
        let ahead = self.ahead(at, facing);
        self.cells[ahead] &= !(1 << facing as u8);
    }
}

fn width(size: Size) -> usize {
    usize::from(size.columns()) + 2
}

/// A cell's place in a map with a rim.
#[inline]
pub fn place(size: Size, cell: Cell) -> usize {
    (usize::from(cell.row) + 1) * width(size) + usize::from(cell.column) + 1
}

/// A map of the field with one more cell all round it.
pub fn with_rim<T: Copy>(size: Size, inside: T, rim: T) -> Vec<T> {
    let width = width(size);
    let mut cells = vec![rim; width * (usize::from(size.rows()) + 2)];
    for row in cells.chunks_exact_mut(width).skip(1).take(size.rows().into()) {
        row[1..width - 1].fill(inside);
    }
    cells
}

/// The bits of the cell ahead that stop a marcher: something that stays, another's aim, and for most the edge.
#[inline]
pub fn stopping_bits(facing: Facing, deserts: bool) -> u8 {
    SOLID | (AIMS ^ 1 << facing as u8) | if deserts { 0 } else { OUTSIDE }
}

/// Whether the marcher at `at` is stopped by the cell ahead, or by its man aiming back at him.
#[inline]
pub fn is_blocked(cells: &[u8], offsets: [isize; 4], at: usize, facing: usize, stopped_by: u8) -> bool {
    let head_on = cells[at] & 1 << ((facing + 2) % 4);
    head_on | cells[at.wrapping_add_signed(offsets[facing])] & stopped_by != 0
}

/// Stops the marcher at `at` and the file behind him. Where several aim at one cell it follows one of them; the contest
/// stops the others in their own turn.
#[inline]
pub fn stop_file(cells: &mut [u8], offsets: [isize; 4], mut at: usize) {
    while cells[at] & SOLID == 0 {
        let followers = cells[at] & AIMS;
        cells[at] |= SOLID;
        if followers == 0 {
            return;
        }
        let way = followers.trailing_zeros() as usize % 4;
        at = at.wrapping_add_signed(-offsets[way]);
        // A straight stretch needs no lookup of the way, so the processor can run ahead along it.
        while cells[at] == 1 << way {
            cells[at] |= SOLID;
            at = at.wrapping_add_signed(-offsets[way]);
        }
    }
}
