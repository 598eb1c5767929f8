//! Fields and goals: rectangles of cells in grid notation, bracket notation or a spreadsheet's export.

mod brackets;
mod glyph;
mod grid;
mod rows;
mod sheet;
mod title;
mod write;

use glyph::{Figure, Glyph};
pub use rows::unequal_rows;
use rows::{Role, Rows, Taker};
pub use write::{grid_with_plain_rank, write_brackets, write_goal, write_grid};

use super::error::{Complaint, Fault};
use super::separated::{declared_separator, lone_cell};
use super::source::Titles;
use super::text::Piece;
use crate::drill::{Cell, Field, FieldError, Ground, Rank, Size, Soldier, Terrain};
use crate::puzzle::{Goal, Mark};

/// `plain_rank` is that of soldiers with no rank letter.
pub fn read_field(text: Piece, plain_rank: Rank, titles: &mut Titles) -> Result<Field, Fault> {
    let (mut soldiers, mut features) = (Vec::new(), Vec::new());
    let size = scan(text, Role::Field, titles, &mut |cell, Glyph { figure, terrain }| {
        features.extend((terrain != Terrain::Open).then_some((cell, terrain)));
        match figure {
            None if terrain == Terrain::Tent => {
                return Err(Complaint::new(
                    FieldError::EmptyTent(cell).to_string(),
                    "put a man in it, as in ^= or c>=",
                ));
            }
            None => {}
            Some(Figure { facing: None, .. }) => {
                return Err(Complaint::new("`o` is a mark of a goal, not a cell of a field", Role::Field.legend()));
            }
            Some(Figure { rank, facing: Some(facing), frozen }) => {
                let soldier = Soldier { frozen, ..Soldier::new(cell, facing, rank.unwrap_or(plain_rank)) };
                if frozen && !soldier.rank.freezes() {
                    let message = FieldError::FrozenBelowSergeant(cell).to_string();
                    return Err(Complaint::new(message, "remove the `*`, or make him a sergeant, as in s^*"));
                }
                soldiers.push(soldier);
            }
        }
        Ok(())
    })?;
    soldiers.shrink_to_fit();
    Field::new(Ground::with_terrain(size, features), soldiers).map_err(|error| Fault::new(text, error.to_string(), ""))
}

/// The goal, and the size of the rectangle that it is drawn in.
pub fn read_goal(text: Piece, titles: &mut Titles) -> Result<(Goal, Size), Fault> {
    let mut marks = Vec::new();
    let size = scan(text, Role::Goal, titles, &mut |cell, glyph| {
        match glyph.figure {
            None => {}
            Some(Figure { frozen: true, .. }) => {
                let help = "remove the `*`: frozen or not makes no difference to a goal";
                return Err(Complaint::new("a mark cannot ask for a frozen soldier", help));
            }
            Some(Figure { rank, facing, .. }) => marks.push(Mark { cell, facing, rank }),
        }
        Ok(())
    })?;
    Ok((Goal::new(marks), size))
}

/// Ties a complaint to one cell of a goal, by reading the goal again: cells do not keep their places in the text.
pub fn blame_mark(text: Piece, culprit: Cell, complaint: Complaint) -> Fault {
    let mut refuse = |cell, _| if cell == culprit { Err(complaint.clone()) } else { Ok(()) };
    let found = scan(text, Role::Goal, &mut Titles::new(), &mut refuse).err();
    found.unwrap_or_else(|| complaint.at(text.span()))
}

/// Whether text that does not load was meant as a field: its rows hold more cells than names.
pub fn resembles(text: Piece) -> bool {
    let has_several_lines = text.lines().nth(1).is_some();
    let title = text.lines().next().filter(|line| has_several_lines && title::is_prose(line.text));
    let rows = title.map_or(text, |title| text.from(title.end())).lines().take(100);
    let without_note = rows.map(|row| row.text.rfind(']').map_or(row.text, |end| &row.text[..end]));
    let sample: String = without_note.flat_map(|row| row.chars().take(10_000)).collect();
    let sample = sample.to_lowercase().replace("column", "").replace("row", "");
    let letters = sample.matches(title::is_foreign_letter).count();
    let souths =
        sample.split(|character: char| !character.is_alphabetic()).filter(|word| Glyph::leading(word).is_some());
    let cells = sample.matches(title::is_cell_symbol).count() + souths.filter(|word| word.len() <= 2).count();
    cells >= letters && (cells > 0 || !sample.contains(char::is_alphanumeric))
}

/// Tells the notation, skips a title and passes every cell to `take`.
fn scan(text: Piece, role: Role, titles: &mut Titles, take: Taker) -> Result<Size, Fault> {
    let mut rows = Rows::new(role, take);
    if brackets::resembles(text) {
        brackets::read(text, &mut rows, titles)?;
    } else {
        scan_lines(text, &mut rows, titles)?;
    }
    rows.finish(text)
}

fn scan_lines(text: Piece, rows: &mut Rows, titles: &mut Titles) -> Result<(), Fault> {
    let (declared, text) = declared_separator(text).map_or((None, text), |(separator, rest)| (Some(separator), rest));
    let words = text.lines().next().filter(|line| title::is_prose(line.text));
    // A title's own punctuation says nothing about the notation.
    let below = words.map_or(text, |words| text.from(words.end()));
    let separator = declared.or_else(|| sheet::separator(below));
    let title = words.filter(|&words| match separator {
        Some(separator) => !words.text.contains(separator) || lone_cell(words, &[separator]).is_some(),
        None => below.lines().next().is_some_and(|row| !title::has_width_of(words, row)),
    });
    titles.extend(title.map(|title| title.trim().span()));
    let body = if title.is_some() { below } else { text };
    let read = match separator {
        Some(separator) => sheet::read(body, separator, rows),
        None => grid::read(body, rows),
    };
    read.map_err(|fault| match words {
        Some(words) if words.span().contains(&fault.span.start) && below.lines().next().is_some() => {
            fault.or_else(match separator {
                Some(_) => "if this line is a title, remove the separators from it",
                None => "if this line is a title, add or remove a word: it has the width of a row",
            })
        }
        _ => fault,
    })
}
