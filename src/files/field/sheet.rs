//! A field exported from a spreadsheet.

use super::glyph::Glyph;
use super::grid;
use super::rows::Rows;
use crate::files::error::Fault;
use crate::files::separated::Sheet;
use crate::files::text::{Piece, is_double_quote, is_single_quote};

/// The separator of these rows, if they are an export.
pub fn separator(rows: Piece) -> Option<char> {
    // No cell holds a semicolon or a comma, so beside one of those a tab can only be an indent.
    let listed = [';', ','].into_iter().find(|&separator| rows.text.contains(separator));
    let tabbed = || (rows.text.contains('\t') && !rows.text.contains('.') && !is_indented_grid(rows)).then_some('\t');
    let one_quoted_column = || rows.lines().next()?.trim().first().filter(|&first| is_double_quote(first)).map(|_| ',');
    listed.or_else(tabbed).or_else(one_quoted_column)
}

/// Whether every line has several cells with no tab between them, which no export has.
fn is_indented_grid(rows: Piece) -> bool {
    let mut lines = rows.lines().map(Piece::trim).peekable();
    lines.peek().is_some() && lines.all(|line| !line.text.contains(['\t', '"']) && grid::cells(line).nth(1).is_some())
}

pub fn read(text: Piece, separator: char, rows: &mut Rows) -> Result<(), Fault> {
    let separators = [separator];
    let mut sheet = Sheet::new(text, &separators);
    while let Some(entry) = sheet.next_entry()? {
        rows.cell(Glyph::whole(entry.value().trim_matches(is_single_quote)), entry.written)?;
        if entry.ends_row {
            rows.end_row(entry.written.end())?;
        }
    }
    Ok(())
}
