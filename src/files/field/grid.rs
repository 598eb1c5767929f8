//! Grid notation: a row to a line, with or without spaces between its cells.

use super::glyph::Glyph;
use super::rows::Rows;
use crate::files::error::Fault;
use crate::files::text::Piece;

pub fn read(text: Piece, rows: &mut Rows) -> Result<(), Fault> {
    for line in text.lines() {
        cells(line).try_for_each(|(glyph, written)| rows.cell(glyph, written))?;
        rows.end_row(line.trim().end())?;
    }
    Ok(())
}

/// Each cell of a line. A character that starts no glyph counts as a cell with none.
pub fn cells(line: Piece) -> impl Iterator<Item = (Option<Glyph>, Piece)> {
    let mut rest = line;
    // Word processors turn three dots into an ellipsis.
    let mut dots_owed = 0;
    std::iter::from_fn(move || {
        rest = rest.trim_start();
        let (glyph, length) = match Glyph::leading(rest.text) {
            Some((glyph, length)) => (Some(glyph), length),
            None if rest.first()? == '…' => {
                dots_owed = (dots_owed + 2) % 3;
                (Some(Glyph::EMPTY), if dots_owed == 0 { '…'.len_utf8() } else { 0 })
            }
            None => (None, rest.head().text.len()),
        };
        let written = rest.take(length);
        rest = rest.skip(length);
        Some((glyph, written))
    })
}
