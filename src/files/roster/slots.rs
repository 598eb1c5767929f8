//! Gathers the names that a notation reads into a rectangle within the limits.

use std::ops::Range;

use super::OUTLINE;
use crate::files::error::Fault;
use crate::files::field::unequal_rows;
use crate::files::text::{Piece, is_blank};
use crate::language::count;
use crate::roster::{MAX_NAME, MAX_SIDE, Roster};

#[derive(Default)]
pub struct Slots {
    rows: Vec<Vec<String>>,
    row: Vec<String>,
    /// The first slot of this row that lies beyond the first row's length.
    surplus: Option<Range<usize>>,
}

impl Slots {
    /// Adds the name that is `written` there.
    pub fn slot(&mut self, name: impl Iterator<Item = char> + Clone, written: Piece) -> Result<(), Fault> {
        if self.rows.len() == MAX_SIDE || self.row.len() == MAX_SIDE {
            let lines = count(MAX_SIDE, if self.rows.len() == MAX_SIDE { "row" } else { "column" });
            return Err(Fault::new(
                written,
                format!("the roster is larger than the limit of {lines}"),
                "make it smaller",
            ));
        }
        let is_empty = name.clone().all(is_blank);
        if !is_empty && name.clone().nth(MAX_NAME).is_some() {
            let message = format!("this name is longer than the limit of {}", count(MAX_NAME, "character"));
            return Err(Fault::new(written, message, "shorten it, or check that a separator is not missing"));
        } else if self.rows.first().is_some_and(|first| first.len() == self.row.len()) {
            self.surplus = Some(written.span());
        }
        self.row.push(if is_empty { String::new() } else { name.collect() });
        Ok(())
    }

    /// Ends the row at that byte of the text.
    pub fn end_row(&mut self, at: usize) -> Result<(), Fault> {
        if let Some(first) = self.rows.first().filter(|first| first.len() != self.row.len()) {
            return Err(unequal_rows(self.row.len(), first.len(), "slot").at(self.surplus.take().unwrap_or(at..at)));
        }
        // Rows with no slots are never counted against the limit, so at most one is kept.
        if !self.row.is_empty() || self.rows.is_empty() {
            self.rows.push(std::mem::take(&mut self.row));
        }
        Ok(())
    }

    pub fn finish(self, text: Piece) -> Result<Roster, Fault> {
        let first_line = text.lines().next().unwrap_or(text).trim();
        Roster::new(self.rows).map_err(|error| Fault::new(first_line, error.to_string(), OUTLINE))
    }
}
