//! A roster as a pipe table.

use super::slots::Slots;
use crate::files::error::Fault;
use crate::files::separated::SEPARATORS;
use crate::files::source::Titles;
use crate::files::text::{Piece, has_words};

/// Whether one of the first two lines starts with a pipe.
pub fn has_outer_pipes(text: Piece) -> bool {
    text.lines().take(2).any(|line| line.trim_start().text.starts_with('|'))
}

/// Whether it is a table without the outer pipes, as Markdown allows, rather than CSV with a pipe in a name.
pub fn has_inner_pipes(text: Piece) -> bool {
    let is_row = |line: Piece| line.text.contains('|') && !line.trim().text.contains(SEPARATORS);
    text.lines().take(3).skip(1).any(|line| is_row(line) && is_rule(line))
        || text.lines().nth(1).or(text.lines().next()).is_some_and(is_row)
}

pub fn read(text: Piece, slots: &mut Slots, titles: &mut Titles) -> Result<(), Fault> {
    let mut lines = text.lines().map(Piece::trim).peekable();
    let width = |line: Piece| cells(line).take(1000).count();
    let is_title = |line: &Piece| {
        // A title may have a pipe in it, above a table whose rows all start with one.
        let is_unlike = |next: Piece| next.text.starts_with('|') && !is_rule(next) && width(next) != width(*line);
        let has_no_pipe_outside = !line.text.starts_with('|') && !line.text.ends_with('|');
        let stands_apart = || has_no_pipe_outside && text.lines().nth(1).map(Piece::trim).is_some_and(is_unlike);
        has_words(line.text) && (!line.text.contains('|') || stands_apart())
    };
    titles.extend(lines.next_if(is_title).map(Piece::span));
    for (place, line) in lines.enumerate() {
        if place == 1 && is_rule(line) {
            continue;
        }
        for cell in cells(line) {
            let unescaped = cell.text.char_indices().filter(|&(at, _)| !cell.text[at..].starts_with("\\|"));
            slots.slot(unescaped.map(|(_, character)| character), cell)?;
        }
        slots.end_row(line.end())?;
    }
    Ok(())
}

/// The cells of a trimmed line, trimmed. `\|` is part of a name.
fn cells(line: Piece) -> impl Iterator<Item = Piece> {
    let mut rest = line.skip(usize::from(line.text.starts_with('|')));
    std::iter::from_fn(move || {
        let text = Some(rest.text).filter(|text| !text.is_empty())?;
        let pipe = text.match_indices('|').map(|(at, _)| at).find(|&at| !text[..at].ends_with('\\'));
        let cell = rest.take(pipe.unwrap_or(text.len()));
        rest = rest.skip(pipe.map_or(text.len(), |pipe| pipe + 1));
        Some(cell.trim())
    })
}

/// Whether a line is Markdown's rule under the first row, such as `|:--|---|`.
fn is_rule(line: Piece) -> bool {
    // Word processors turn runs of hyphens into dashes.
    let is_dashes =
        |cell: Piece| cell.text.contains(['-', '–', '—']) && cell.text.chars().all(|mark| "-–—:+".contains(mark));
    cells(line.trim()).all(is_dashes)
}
