//! A roster exported from a spreadsheet, or typed with a name to a line.

use super::slots::Slots;
use crate::files::error::Fault;
use crate::files::separated::{SEPARATORS, Sheet, declared_separator, separators_in};
use crate::files::source::Titles;
use crate::files::text::{Piece, has_words, is_blank};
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
            slots.end_row(entry.written.end()).map_err(|fault| match separator {
                Some('\t') => fault.or_else("the separator here is a tab, so put a name that holds one in quotes"),
                Some(mark) => {
                    fault.or_else(&format!("the separator here is `{mark}`, so put a name that holds one in quotes"))
                }
                None => fault,
            })?;
        }
    }
    Ok(())
}

/// A first line such as `Class 4b,,`. It is a row with one fighter, but a spreadsheet exports a title just so.
pub fn padded_title(text: Piece) -> Option<Piece> {
    let mut lines = text.lines();
    let is_padding = |character| SEPARATORS.contains(&character) || is_blank(character);
    let (line, next) = (lines.next()?, lines.next()?);
    let name = line.take(line.text.trim_end_matches(is_padding).len());
    let is_alone = line.from(name.end()).text.contains(SEPARATORS) && !name.text.contains(SEPARATORS);
    let stands_out = name.trim().text.contains(is_blank) || next.text.chars().all(is_padding);
    (is_alone && stands_out && has_words(name.text)).then_some(name.trim())
}

fn separator(text: Piece) -> Option<char> {
    let is_indented = |line: Piece| line.text.starts_with('\t') && !line.trim_start().text.contains('\t');
    match separators_in(text, ENOUGH)[..] {
        ['\t', other, ..] if text.lines().take(2 * MAX_SIDE).all(is_indented) => Some(other),
        [first, ..] => Some(first),
        [] => None,
    }
}
