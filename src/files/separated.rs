//! The rows and cells of a spreadsheet export, for fields and rosters alike.
//!
//! The `csv` crate is not used to read: it tells no cell's place, knows no curly quotes, takes a quote after a space
//! for text, and silently accepts a quote that is never closed.

use std::borrow::Cow;

use super::error::Fault;
use super::quoting::inside;
use super::text::{Piece, is_blank, is_double_quote, is_fence};

/// In order of precedence.
pub const SEPARATORS: [char; 3] = ['\t', ';', ','];

/// Whether a line has only empty cells, in quotes or not.
pub fn is_empty_row(line: Piece) -> bool {
    line.text.chars().all(|mark| SEPARATORS.contains(&mark) || is_blank(mark) || mark == '"')
}

/// The first cell of a line whose other cells are all empty, as a spreadsheet exports a title, and how many those are.
pub fn lone_cell<'a>(line: Piece<'a>, separators: &'a [char]) -> Option<(Entry<'a>, usize)> {
    let first = Sheet::new(line.trim_start(), separators).next_entry().ok()??;
    let rest = line.from(first.written.end());
    is_empty_row(rest).then(|| (first, rest.text.matches(separators).count()))
}

/// One cell of a sheet.
pub struct Entry<'a> {
    /// As it stands in the file, without the blanks around it.
    pub written: Piece<'a>,
    pub ends_row: bool,
    /// The separator or line break after it.
    next: Option<char>,
    is_quoted: bool,
}

impl<'a> Entry<'a> {
    /// Without its quotes.
    pub fn value(&self) -> Cow<'a, str> {
        if !self.is_quoted {
            return self.written.text.into();
        }
        let inside = inside(self.written).text;
        if inside.contains("\"\"") { inside.replace("\"\"", "\"").into() } else { inside.into() }
    }
}

/// Reads cells one after another. Blank lines and fences between rows are skipped; a line of separators is a row.
pub struct Sheet<'a> {
    rest: Piece<'a>,
    separators: &'a [char],
    in_row: bool,
}

impl<'a> Sheet<'a> {
    pub fn new(text: Piece<'a>, separators: &'a [char]) -> Self {
        Self { rest: text, separators, in_row: false }
    }

    pub fn next_entry(&mut self) -> Result<Option<Entry<'a>>, Fault> {
        if !self.in_row && !self.find_row() {
            return Ok(None);
        }
        let start = self.skip_padding(self.rest);
        let quoted = self.quoted(start)?;
        let written = quoted.unwrap_or_else(|| start.take_until(|character| self.ends_cell(character)).trim());
        let after = self.skip_padding(start.from(written.end()));
        self.in_row = after.first().is_some_and(|character| character != '\n');
        self.rest = after.from(after.head().end());
        Ok(Some(Entry { written, ends_row: !self.in_row, next: after.first(), is_quoted: quoted.is_some() }))
    }

    fn find_row(&mut self) -> bool {
        loop {
            self.rest = self.rest.skip_while(|character| is_blank(character) && !self.separators.contains(&character));
            if !(self.rest.text.starts_with(['`', '~']) && is_fence(self.rest.line().text)) {
                return !self.rest.is_empty();
            }
            self.rest = self.rest.after_line();
        }
    }

    fn ends_cell(&self, character: char) -> bool {
        character == '\n' || self.separators.contains(&character)
    }

    fn skip_padding(&self, text: Piece<'a>) -> Piece<'a> {
        text.skip_while(|character| is_blank(character) && !self.ends_cell(character))
    }

    /// The cell at `start` with its quotes, if they enclose all of it. `"Iron" Mike` is a name, not a quoted cell.
    fn quoted(&self, start: Piece<'a>) -> Result<Option<Piece<'a>>, Fault> {
        let Some(opening) = start.first().filter(|&character| is_double_quote(character)) else { return Ok(None) };
        let is_straight = opening == '"';
        let mut rest = start.skip(opening.len_utf8());
        loop {
            let stop =
                |character| character == '"' || !is_straight && (is_double_quote(character) || character == '\n');
            rest = rest.from(rest.take_until(stop).end());
            match rest.first() {
                None if is_straight => {
                    return Err(Fault::new(start.head(), "this quote is never closed", "add the closing quote"));
                }
                None | Some('\n') => return Ok(None),
                Some(_) if rest.text.starts_with("\"\"") => rest = rest.skip(2),
                Some(closing) => {
                    let after = rest.skip(closing.len_utf8());
                    let is_whole = self.skip_padding(after).first().is_none_or(|next| self.ends_cell(next));
                    return Ok(is_whole.then(|| start.take(after.at - start.at)));
                }
            }
        }
    }
}

/// Those of [`SEPARATORS`] that occur outside quotes in the first `enough` cells, in order of precedence.
pub fn separators_in(text: Piece, enough: usize) -> Vec<char> {
    let mut sheet = Sheet::new(text, &SEPARATORS);
    let entries = std::iter::from_fn(|| sheet.next_entry().ok()?).take(enough);
    let found: String = entries.filter_map(|entry| entry.next).collect();
    SEPARATORS.into_iter().filter(|&separator| found.contains(separator)).collect()
}

/// The separator that a first line such as `sep=;` names for Excel, and the text after that line.
pub fn declared_separator(text: Piece) -> Option<(char, Piece)> {
    let line = text.lines().next()?;
    let (word, named) = line.text.trim_matches(|character| character == ' ' || character == '"').split_once('=')?;
    let separator = SEPARATORS.into_iter().find(|&separator| named.len() == 1 && named.starts_with(separator))?;
    word.eq_ignore_ascii_case("sep").then(|| (separator, text.from(line.end())))
}
