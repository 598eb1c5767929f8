//! A set of cells that tells each one's place in reading order, in linear time and without sorting.

use super::{Cell, Size};

pub struct ReadingOrder {
    size: Size,
    /// One bit for each cell of the field.
    words: Vec<u64>,
    /// How many members come before each word.
    before: Vec<u32>,
    len: usize,
}

impl ReadingOrder {
    pub fn new(size: Size, cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut words = vec![0_u64; size.area().div_ceil(64)];
        cells.into_iter().map(|cell| size.index(cell)).for_each(|index| words[index / 64] |= 1 << (index % 64));
        let mut len = 0;
        let count_up = |word: &u64| {
            len += word.count_ones();
            len - word.count_ones()
        };
        let before = words.iter().map(count_up).collect();
        Self { size, words, before, len: len as usize }
    }

    /// How many different cells it holds.
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        let index = self.size.index(cell);
        self.words[index / 64] >> (index % 64) & 1 == 1
    }

    /// Visits the members in reading order.
    #[inline]
    pub fn for_each(&self, mut visit: impl FnMut(Cell)) {
        let (columns, mut row, mut row_start) = (usize::from(self.size.columns()), 0, 0);
        for (number, mut word) in self.words.iter().copied().enumerate() {
            while word != 0 {
                let index = number * 64 + word.trailing_zeros() as usize;
                while index >= row_start + columns {
                    (row, row_start) = (row + 1, row_start + columns);
                }
                visit(Cell::new(row, (index - row_start) as u16));
                word &= word - 1;
            }
        }
    }

    /// How many members come before `cell`.
    #[inline]
    pub fn place(&self, cell: Cell) -> usize {
        let index = self.size.index(cell);
        let earlier_in_word = self.words[index / 64] & ((1 << (index % 64)) - 1);
        (self.before[index / 64] + earlier_in_word.count_ones()) as usize
    }
}
