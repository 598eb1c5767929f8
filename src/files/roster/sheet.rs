//! A roster exported from a spreadsheet, or typed with a name to a line.

use super::slots::Slots;
use crate::files::error::Fault;
use crate::files::separated::{Sheet, declared_separator, separators_in};
use crate::files::source::Titles;
use crate::files::text::{Piece, has_words};
use crate::roster::MAX_SIDE;

/// More cells than the largest roster has.
const ENOUGH: usize = 2 * MAX_SIDE * MAX_SIDE;

pub fn read(text: Piece, slots: &mut Slots, titles: &mut Titles) -> Result<(), Fault> {
    let (separator, text) = match declared_separator(text) {
        Some((separator, rest)) => (Some(separator), rest),
        None => (separator(text), text),
    };
    let separators = separator.as_slice();
    let mut sheet = Sheet::new(text, separators);
    let mut is_first = true;
    while let Some(entry) = sheet.next_entry()? {
        // With no separator anywhere, the first line is the first name of one column.
        if std::mem::take(&mut is_first) && entry.ends_row && separator.is_some() && has_words(entry.written.text) {
            titles.push(entry.written.span());
            continue;
        }
        slots.slot(entry.value().chars(), entry.written)?;
        if entry.ends_row {
            slots.end_row(entry.written.end())?;
        }
    }
    Ok(())
}

fn separator(text: Piece) -> Option<char> {
    let is_indented = |line: Piece| line.text.starts_with('\t') && !line.trim_start().text.contains('\t');
    match separators_in(text, ENOUGH)[..] {
        ['\t', other, ..] if text.lines().take(2 * MAX_SIDE).all(is_indented) => Some(other),
        [first, ..] => Some(first),
        [] => None,
    }
}
