//! The drill as a list of lines that the player can change.
//!
//! A sheet is a chain of links from its last line back to its first. Sheets that begin alike share those links, so the
//! history can keep the whole sheet of every step for the price of the lines that differ.

use std::fmt;
use std::sync::Arc;

use super::{Book, Instruction, Rank};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// As it was meant, so `Last row` has no number.
    pub instruction: Instruction,
    /// It changes nothing where it stands, and so costs nothing.
    pub idle: bool,
}

struct Link {
    before: Option<Arc<Link>>,
    line: Line,
    /// These three count this line and all before it.
    length: usize,
    score: u32,
    book: Book,
}

/// A long chain would overflow the stack if each link dropped the next.
impl Drop for Link {
    fn drop(&mut self) {
        let mut next = self.before.take();
        while let Some(mut link) = next.and_then(Arc::into_inner) {
            next = link.before.take();
        }
    }
}

/// Every order, call and teaching since the last restart. A clone costs nothing.
#[derive(Clone, Default)]
pub struct Sheet {
    last: Option<Arc<Link>>,
    recruited: Option<Rank>,
}

impl Sheet {
    /// With no lines. With a rank, everybody starts at that rank.
    pub fn blank(recruited: Option<Rank>) -> Self {
        Self { last: None, recruited }
    }

    /// The rank at which everybody starts, if a restart has chosen one.
    pub fn recruited(&self) -> Option<Rank> {
        self.recruited
    }

    pub fn len(&self) -> usize {
        self.last.as_ref().map_or(0, |link| link.length)
    }

    pub fn is_empty(&self) -> bool {
        self.last.is_none()
    }

    pub fn score(&self) -> u32 {
        self.last.as_ref().map_or(0, |link| link.score)
    }

    /// The routines that it teaches.
    pub fn book(&self) -> &Book {
        static EMPTY: Book = Book::EMPTY;
        self.last.as_ref().map_or(&EMPTY, |link| &link.book)
    }

    pub fn lines(&self) -> Vec<&Line> {
        self.lines_from(0)
    }

    /// All but the first `skipped`, at a cost that does not depend on those.
    pub fn lines_from(&self, skipped: usize) -> Vec<&Line> {
        let mut lines: Vec<&Line> = self.backward().take(self.len().saturating_sub(skipped)).collect();
        lines.reverse();
        lines
    }

    /// From the last line to the first.
    pub fn backward(&self) -> impl Iterator<Item = &Line> {
        self.links().map(|link| &link.line)
    }

    /// Every line's instruction, those of idle lines included.
    pub fn instructions(&self) -> Vec<Instruction> {
        self.lines().into_iter().map(|line| line.instruction.clone()).collect()
    }

    /// The instructions that do something, which are those that the score counts.
    pub fn working_lines(&self) -> Vec<Instruction> {
        self.lines().into_iter().filter(|line| !line.idle).map(|line| line.instruction.clone()).collect()
    }

    /// With one more line at the end.
    #[must_use]
    pub fn with(&self, line: Line) -> Self {
        let cost = if line.idle { 0 } else { line.instruction.cost() };
        // Only a damaged save can hold a line that the book refuses, and then it teaches nothing.
        let book = self.book().after(&line.instruction).unwrap_or_else(|_| self.book().clone());
        let score = self.score().saturating_add(cost);
        let link = Link { before: self.last.clone(), line, length: self.len() + 1, score, book };
        Self { last: Some(Arc::new(link)), recruited: self.recruited }
    }

    /// Its first `length` lines.
    #[must_use]
    pub fn beginning(&self, length: usize) -> Self {
        self.ending_at(self.links().find(|link| link.length <= length))
    }

    /// Without the idle lines at its end. It leads to the same fields.
    #[must_use]
    pub fn trimmed(&self) -> Self {
        self.ending_at(self.links().find(|link| !link.line.idle))
    }

    /// How many lines at the start the two have in common because one was made from the other.
    pub fn shared_with(&self, other: &Self) -> usize {
        let length = self.len().min(other.len());
        let [ours, theirs] = [self, other].map(|sheet| sheet.links().skip(sheet.len() - length));
        ours.zip(theirs).find(|(one, other)| Arc::ptr_eq(one, other)).map_or(0, |(link, _)| link.length)
    }

    /// Whether one is a clone of the other. Equal lines that were typed twice are not.
    pub fn is(&self, other: &Self) -> bool {
        let address = |sheet: &Self| sheet.last.as_ref().map(Arc::as_ptr);
        address(self) == address(other) && self.recruited == other.recruited
    }

    fn links(&self) -> impl Iterator<Item = &Arc<Link>> {
        std::iter::successors(self.last.as_ref(), |link| link.before.as_ref())
    }

    fn ending_at(&self, link: Option<&Arc<Link>>) -> Self {
        Self { last: link.cloned(), recruited: self.recruited }
    }
}

impl PartialEq for Sheet {
    fn eq(&self, other: &Self) -> bool {
        self.recruited == other.recruited && self.backward().eq(other.backward())
    }
}

impl fmt::Debug for Sheet {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Sheet").field("recruited", &self.recruited).field("lines", &self.lines()).finish()
    }
}
