//! Telling a title above a field from a first row with a mistake in it.

use super::glyph::Glyph;
use super::grid;
use crate::files::text::{Piece, has_words, is_blank, is_quote};

/// Whether a line is made of words rather than of cells. The `#` of a Markdown heading does not count.
pub fn is_prose(line: &str) -> bool {
    if !has_words(line) {
        return false;
    }
    let parts = |character| is_blank(character) || is_quote(character) || ",;[]".contains(character);
    let tokens = line.split(parts).filter(|token| !token.is_empty());
    // `Go` and `So` spell marks of a goal, but beside other words they are words.
    let is_cells = |token: &&str| grid::cells(Piece::whole(token)).all(|(glyph, _)| glyph.is_some());
    let is_word = |token: &&str| ["go", "so"].iter().any(|word| token.eq_ignore_ascii_case(word));
    if tokens.clone().all(|token| is_cells(&token)) {
        return false;
    }
    let heading = usize::from(line.trim_start_matches(is_blank).starts_with('#'));
    let tokens = tokens.enumerate().filter(|&(place, token)| place >= heading || token.contains(|mark| mark != '#'));
    let tokens: Vec<&str> = tokens.map(|(_, token)| token).collect();
    let cells = tokens.iter().filter(|token| is_cells(token) && !is_word(token)).count();
    let symbols = line.matches(is_cell_symbol).count() + line.matches(['v', 'V']).count();
    tokens.first().is_some_and(|first| !is_cells(first) || is_word(first))
        && 2 * cells < tokens.len()
        && symbols < line.matches(is_foreign_letter).count()
}

/// A character that is a cell by itself, and no letter.
pub fn is_cell_symbol(character: char) -> bool {
    !character.is_alphabetic() && Glyph::leading(character.encode_utf8(&mut [0; 4])).is_some()
}

/// A letter that no cell holds.
pub fn is_foreign_letter(character: char) -> bool {
    character.is_alphabetic() && !"gcsvo".contains(character.to_ascii_lowercase())
}

/// Whether a line of words has as many cells as `row` of a grid, when both are spaced alike.
pub fn has_width_of(line: Piece, row: Piece) -> bool {
    let (line, row) = (line.trim(), row.trim());
    let width = grid::cells(row).take(line.text.len() + 1).count();
    if row.text.contains(is_blank) || line.text.contains(is_blank) {
        line.text.split(is_blank).filter(|word| !word.is_empty()).count() == width
    } else {
        grid::cells(line).count() == width
    }
}
