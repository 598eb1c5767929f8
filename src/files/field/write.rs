//! Fields and goals written as text. Every line, the last too, ends with a line break.

use super::glyph::{ARROWS, ASCII_ARROWS, Figure, Glyph};
use crate::drill::{Cell, Field, Ground, Rank, Soldier};
use crate::puzzle::{Mark, Squad};

/// Grid notation, with ASCII arrows and every rank letter.
pub fn write_grid(field: &Field) -> String {
    grid_with_plain_rank(field, None)
}

/// Grid notation that leaves out the letter of one rank.
pub fn grid_with_plain_rank(field: &Field, plain_rank: Option<Rank>) -> String {
    grid(field.ground(), soldiers(field, plain_rank))
}

/// A squad's goal in grid notation, with the field's ground to steer by.
pub fn write_goal(squad: &Squad) -> String {
    let glyph = |mark: &Mark| (mark.cell, Figure { rank: mark.rank, facing: mark.facing, frozen: false });
    grid(squad.field.ground(), squad.goal.marks().iter().map(glyph))
}

/// Bracket notation, a row to a line, with `↑→↓←` and no letter for `plain_rank`.
pub fn write_brackets(field: &Field, plain_rank: Rank) -> String {
    let size = field.size();
    let mut out = String::with_capacity(4 * size.area() + 4 * field.soldiers().len() + 3 * usize::from(size.rows()));
    for (cell, glyph) in glyphs(field.ground(), soldiers(field, Some(plain_rank))) {
        out.push_str(if cell.column == 0 { "[\"" } else { ",\"" });
        glyph.write(&mut out, ' ', ARROWS);
        out.push('"');
        if cell.column + 1 == size.columns() {
            out.push_str(if cell.row + 1 == size.rows() { "]\n" } else { "],\n" });
        }
    }
    out
}

fn soldiers(field: &Field, plain_rank: Option<Rank>) -> impl Iterator<Item = (Cell, Figure)> + Clone {
    field.soldiers().iter().map(move |&Soldier { cell, facing, rank, frozen, .. }| {
        (cell, Figure { rank: Some(rank).filter(|_| Some(rank) != plain_rank), facing: Some(facing), frozen })
    })
}

/// Cells are padded to the widest, so that columns line up.
fn grid(ground: &Ground, figures: impl Iterator<Item = (Cell, Figure)> + Clone) -> String {
    let widths = figures.clone().map(|(cell, it)| Glyph { figure: Some(it), terrain: ground.terrain(cell) }.width());
    let width = widths.fold(1 + usize::from(ground.has_plates_or_gates() || !ground.tents().is_empty()), usize::max);
    let mut out = String::with_capacity(ground.size().area() * (width + 1));
    for (cell, glyph) in glyphs(ground, figures) {
        glyph.write(&mut out, '.', ASCII_ARROWS);
        let ends_row = cell.column + 1 == ground.size().columns();
        out.push_str(if ends_row { "\n" } else { &"    "[..width + 1 - glyph.width()] });
    }
    out
}

/// Every cell, by one pass over the figures, which are in reading order.
fn glyphs(ground: &Ground, figures: impl Iterator<Item = (Cell, Figure)>) -> impl Iterator<Item = (Cell, Glyph)> {
    let mut figures = figures.peekable();
    ground.size().cells().map(move |cell| {
        let figure = figures.next_if(|&(place, _)| place == cell).map(|(_, figure)| figure);
        (cell, Glyph { figure, terrain: ground.terrain(cell) })
    })
}
