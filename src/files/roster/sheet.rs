//! A roster exported from a spreadsheet, or typed with a name to a line.

use super::Doubts;
use super::slots::Slots;
use crate::files::error::{Fault, quoted};
use crate::files::separated::{SEPARATORS, Sheet, declared_separator, is_empty_row, lone_cell, separators_in};
use crate::files::source::Titles;
use crate::files::text::{Piece, has_words, is_blank};
use crate::roster::MAX_SIDE;

/// More cells than the largest roster has.
const ENOUGH: usize = 2 * MAX_SIDE * MAX_SIDE;

pub fn read(text: Piece, titles: &mut Titles, doubts: &mut Doubts) -> Result<Slots, Fault> {
    let (separators, text) = match declared_separator(text) {
        Some((separator, rest)) => (vec![separator], rest),
        None => (separators(text), text),
    };
    let text = below_padded_title(text, titles, doubts);
    if separators.is_empty() {
        return Ok(read_rows(text, None)?.0);
    }
    // A spreadsheet that parts names with commas puts no quotes round a name with a semicolon. So the separator is the
    // first that makes a rectangle, and one that needs no line skipped as a title goes before one that does.
    let mut readings: Vec<_> = separators.iter().map(|&separator| read_rows(text, Some(separator))).collect();
    let misfit = |&place: &usize| readings[place].as_ref().map_or(2, |(_, title)| usize::from(title.is_some()));
    let best = (0..readings.len()).min_by_key(misfit).unwrap_or(0);
    // The separator that was passed by: one of higher precedence, or else one that fits as well.
    let rival = if best > 0 { Some(0) } else { (1..readings.len()).find(|place| misfit(place) == misfit(&best)) };
    let (slots, title) = readings.swap_remove(best)?;
    let rows = title.map_or(text, |title| text.from(title.end()));
    if let Some(rival) = rival.map(|place| separators[place])
        && let Some(place) = rows.text.find(rival)
    {
        let (inner, separator) = (named(rival), named(separators[best]));
        doubts.push((rows.at + place, format!("{inner} is read as part of a name, and {separator} as the separator")));
    }
    titles.extend(title.map(Piece::span));
    Ok(slots)
}

/// The names, and the title above them if there is one.
fn read_rows(text: Piece, separator: Option<char>) -> Result<(Slots, Option<Piece>), Fault> {
    let mut sheet = Sheet::new(text, separator.as_slice());
    let (mut slots, mut title, mut is_first) = (Slots::default(), None, true);
    while let Some(entry) = sheet.next_entry()? {
        // With no separator anywhere, the first line is the first name of one column.
        if std::mem::take(&mut is_first) && entry.ends_row && separator.is_some() && has_words(entry.written.text) {
            title = Some(text.from(entry.written.at).take(entry.written.text.len()));
            continue;
        }
        slots.slot(entry.value().chars(), entry.written)?;
        if entry.ends_row {
            slots.end_row(entry.written.end()).map_err(|fault| match separator.map(named) {
                Some(mark) => {
                    fault.or_else(&format!("the separator here is {mark}, so put a name that holds one in quotes"))
                }
                None => fault,
            })?;
        }
    }
    Ok((slots, title))
}

fn named(separator: char) -> String {
    if separator == '\t' { "a tab".to_owned() } else { format!("`{separator}`") }
}

/// Deals with a first line such as `Class 4b,,`. It is a row with one fighter, but a spreadsheet exports a title just so.
fn below_padded_title<'a>(text: Piece<'a>, titles: &mut Titles, doubts: &mut Doubts) -> Piece<'a> {
    let mut lines = text.lines();
    let (Some(line), Some(next)) = (lines.next(), lines.next()) else { return text };
    let Some((cell, separators @ 1..)) = lone_cell(line, &SEPARATORS).filter(|_| has_words(line.text)) else {
        return text;
    };
    let name = cell.written;
    let (has_several_words, stands_apart) = (name.text.contains(is_blank), is_empty_row(next));
    if has_several_words && stands_apart && lines.any(|row| has_words(row.text)) {
        // As a fighter it would trap the cursor, which starts there and cannot cross the empty row.
        titles.push(name.span());
        return text.from(next.end());
    } else if has_several_words || stands_apart || separators > 1 {
        let doubt = "is read as a fighter; if it is a title, remove the separators after it";
        doubts.push((name.at, format!("{} {doubt}", quoted(name.text))));
    }
    text
}

/// Those that may part the names, in order of precedence.
fn separators(text: Piece) -> Vec<char> {
    let is_indented = |line: Piece| line.text.starts_with('\t') && !line.trim_start().text.contains('\t');
    let mut found = separators_in(text, ENOUGH);
    if matches!(found[..], ['\t', _, ..]) && text.lines().take(2 * MAX_SIDE).all(is_indented) {
        found.remove(0);
    }
    // One that is only in the first line belongs to a title, and would leave the rows below it as single names.
    let below = text.lines().nth(1).map(|second| separators_in(text.from(second.at), ENOUGH)).unwrap_or_default();
    found.retain(|separator| below.is_empty() || below.contains(separator));
    found
}
