//! Counts the cells that a notation reads into a rectangle within the limit, and hands each one on.

use std::ops::Range;

use super::glyph::Glyph;
use crate::drill::{Cell, MAX_SIDE, Size};
use crate::files::error::{Complaint, Fault, quoted};
use crate::files::text::Piece;
use crate::language::count;

const GROUND: &str = "a plate is ._ or c^_, a gate is .+ or s>*+, and a man in a tent is ^=; a cell takes one such sign, and a sandbag none";

/// What a rectangle of cells is read as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Field,
    Goal,
}

impl Role {
    pub fn name(self) -> &'static str {
        ["field", "goal"][self as usize]
    }

    /// The cells that it may hold.
    pub fn legend(self) -> &'static str {
        match self {
            Self::Field => "write . for an empty place, # for a sandbag and ^ > v < for a soldier, as in c^ or s>*",
            Self::Goal => "write . or # for nobody, o for any soldier and ^ > v < for a facing, as in co or s>",
        }
    }
}

/// Takes each cell in reading order, or says what is wrong with it.
pub type Taker<'a> = &'a mut dyn FnMut(Cell, Glyph) -> Result<(), Complaint>;

pub struct Rows<'a> {
    role: Role,
    take: Taker<'a>,
    next: Cell,
    /// Known once the first row has ended.
    width: Option<u16>,
    /// The first cell of this row that lies beyond the width.
    surplus: Option<Range<usize>>,
}

impl<'a> Rows<'a> {
    pub fn new(role: Role, take: Taker<'a>) -> Self {
        Self { role, take, next: Cell::default(), width: None, surplus: None }
    }

    /// Adds the cell that is `written` there; `None` if it is no glyph.
    #[inline]
    pub fn cell(&mut self, glyph: Option<Glyph>, written: Piece) -> Result<(), Fault> {
        let Some(glyph) = glyph else {
            let message = format!("{} is not a cell of a {}", quoted(written.text), self.role.name());
            let is_ground = written.text.contains(['_', '+', '=']);
            return Err(Fault::new(written, message, if is_ground { GROUND } else { self.role.legend() }));
        };
        if self.next.row == MAX_SIDE || self.next.column == MAX_SIDE {
            let lines = count(MAX_SIDE.into(), if self.next.row == MAX_SIDE { "row" } else { "column" });
            let message = format!("the {} is larger than the limit of {lines}", self.role.name());
            return Err(Fault::new(written, message, "make it smaller"));
        } else if Some(self.next.column) == self.width {
            self.surplus = Some(written.span());
        }
        (self.take)(self.next, glyph).map_err(|complaint| complaint.at(written.span()))?;
        self.next.column += 1;
        Ok(())
    }

    /// Ends the row at that byte of the text.
    pub fn end_row(&mut self, at: usize) -> Result<(), Fault> {
        let cells = self.next.column;
        let width = *self.width.get_or_insert(cells);
        if cells == 0 {
            return Err(Complaint::new("this row has no cells", "fill it or remove it").at(at..at));
        } else if cells != width {
            return Err(unequal_rows(cells.into(), width.into(), "cell").at(self.surplus.take().unwrap_or(at..at)));
        }
        self.next = Cell::new(self.next.row + 1, 0);
        Ok(())
    }

    pub fn finish(self, text: Piece) -> Result<Size, Fault> {
        let empty = || Fault::new(text.take(0), format!("the {} has no rows", self.role.name()), self.role.legend());
        Size::new(self.next.row.into(), self.width.unwrap_or(0).into()).ok_or_else(empty)
    }
}

pub fn unequal_rows(length: usize, first: usize, noun: &str) -> Complaint {
    let message = format!("this row has {}, but the first row has {first}", count(length, noun));
    Complaint::new(message, format!("give every row the same number of {noun}s, the empty ones included"))
}
