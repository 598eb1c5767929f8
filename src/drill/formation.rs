//! The rows and columns that orders address: only lines that hold a soldier count.

use super::{Address, Axis, Cell, Parity, Size};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Formation {
    /// By axis, then by line of the field: the line's number from 1, or 0 if nobody stands in it.
    numbers: [Vec<u16>; 2],
    counts: [u16; 2],
}

impl Formation {
    /// `cells` are those of all soldiers, in any order.
    pub fn survey(size: Size, cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut numbers = [vec![0; size.rows().into()], vec![0; size.columns().into()]];
        cells.into_iter().for_each(|cell| {
            numbers[0][usize::from(cell.row)] = 1;
            numbers[1][usize::from(cell.column)] = 1;
        });
        let mut counts = [0; 2];
        for (lines, count) in numbers.iter_mut().zip(&mut counts) {
            for line in lines.iter_mut().filter(|line| **line != 0) {
                *count += 1;
                *line = *count;
            }
        }
        Self { numbers, counts }
    }

    /// How many rows or columns the formation has.
    pub fn count(&self, axis: Axis) -> u16 {
        self.counts[axis as usize]
    }

    /// The formation's number for a line of the field, if anybody stands in it.
    #[inline]
    pub fn number(&self, axis: Axis, line: u16) -> Option<u16> {
        self.numbers[axis as usize].get(usize::from(line)).copied().filter(|&number| number != 0)
    }

    /// Whether the address names a soldier who stands on `cell`.
    #[inline]
    pub fn names(&self, address: Address, cell: Cell) -> bool {
        let number = |axis: Axis| self.number(axis, [cell.row, cell.column][axis as usize]);
        match address {
            Address::Everybody => true,
            Address::Nth(axis, wanted) => number(axis).map(u32::from) == Some(wanted),
            Address::Last(axis) => number(axis) == Some(self.count(axis)),
            Address::Alternate(axis, parity) => number(axis).is_some_and(|n| (n % 2 == 1) == (parity == Parity::Odd)),
        }
    }
}
