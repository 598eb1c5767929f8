//! Draws up the field that a generated level starts from.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use super::lots::Lots;
use super::shape::Shape;
use super::{Company, SMALLEST_SQUAD};
use crate::drill::{Cell, Facing, Field, Ground, Rank, Size, Soldier, Turn};

const LONGEST_SIDE: u16 = 7;

/// How many soldiers a level may have. A long par needs a few, and each one more makes it much dearer to prove.
pub fn squad_sizes(company: Company, par: u32) -> RangeInclusive<u16> {
    match (company, par) {
        (Company::Greenhorn, _) | (_, ..=5) => SMALLEST_SQUAD..=9,
        (_, 6) => SMALLEST_SQUAD..=6,
        _ => 5..=6,
    }
}

/// A named formation of at least `fewest` soldiers in the middle of a small field, with sandbags in pairs.
pub fn draw_up(company: Company, par: u32, fewest: u16, lots: &mut Lots) -> Field {
    let sizes = usize::from(fewest)..=usize::from(*squad_sizes(company, par).end());
    let shape = Shape::from_drill_book(sizes, lots);
    let mut margin = |lines: u16| {
        let widest = (LONGEST_SIDE - lines) / 2;
        if company.is_long(par) { widest } else { lots.between(1 + u16::from(lines == 1), widest) }
    };
    let (top, left) = (margin(shape.rows), margin(shape.columns));
    let size = Size::clamped(shape.rows + 2 * top, shape.columns + 2 * left);
    let posts: Vec<Cell> = shape.cells.iter().map(|cell| Cell::new(top + cell.row, left + cell.column)).collect();

    let pairs = match company {
        Company::Greenhorn => lots.between(2, 3) + u16::from(par > 6),
        _ if company.is_long(par) => lots.between(4, 6),
        _ => lots.between(0, 2),
    };
    let ground = Ground::new(size, sandbags(size, pairs, lots).into_iter().filter(|cell| !posts.contains(cell)));
    let (facings, ranks) = (facings(company, size, &posts, lots), ranks(company, posts.len(), lots));
    let soldiers = (0..posts.len()).map(|place| Soldier::new(posts[place], facings[place], ranks[place]));
    Field::from_drilled(ground.into(), soldiers.collect())
}

/// Mirrored left to right, top to bottom or both, like every formation that stands between them.
fn sandbags(size: Size, pairs: u16, lots: &mut Lots) -> Vec<Cell> {
    let (flip_row, flip_column) = lots.pick(&[(false, true), (true, false), (true, true)]);
    let mut cells = Vec::new();
    for _ in 0..pairs {
        let (row, column) = (lots.between(0, size.rows() - 1), lots.between(0, size.columns() - 1));
        let twin_row = if flip_row { size.rows() - 1 - row } else { row };
        let twin_column = if flip_column { size.columns() - 1 - column } else { column };
        cells.extend([Cell::new(row, column), Cell::new(twin_row, twin_column)]);
    }
    cells
}

/// All alike, except that sergeants often face outward or round in a wheel, which gives relative turns their use.
fn facings(company: Company, size: Size, posts: &[Cell], lots: &mut Lots) -> Vec<Facing> {
    let common = if lots.percent(70) { Facing::North } else { lots.pick(&Facing::ALL) };
    if company != Company::Sergeant || lots.percent(30) {
        return vec![common; posts.len()];
    }
    let wheel = lots.pick(&[None, None, Some(Turn::Left), Some(Turn::Right)]);
    let outward = |cell: &Cell| {
        let from_middle = |line: u16, lines: u16| 2 * i32::from(line) + 1 - i32::from(lines);
        let (down, right) = (from_middle(cell.row, size.rows()), from_middle(cell.column, size.columns()));
        let is_upright = match down.abs().cmp(&right.abs()) {
            Ordering::Equal => down == right,
            unequal => unequal.is_gt(),
        };
        let facing = match (is_upright, down > 0, right > 0) {
            (true, false, _) => Facing::North,
            (true, true, _) => Facing::South,
            (false, _, true) => Facing::East,
            (false, _, false) => Facing::West,
        };
        wheel.map_or(facing, |turn| facing.turned(turn))
    };
    posts.iter().map(outward).collect()
}

/// A mixed company has greenhorns and others, in an order that reads the same from both ends.
fn ranks(company: Company, soldiers: usize, lots: &mut Lots) -> Vec<Rank> {
    if let Some(rank) = company.rank() {
        return vec![rank; soldiers];
    }
    loop {
        let half: Vec<Rank> = (0..soldiers.div_ceil(2)).map(|_| lots.pick(&Rank::ALL)).collect();
        if half.contains(&Rank::Greenhorn) && half.iter().any(|&rank| rank != Rank::Greenhorn) {
            return (0..soldiers).map(|place| half[place.min(soldiers - 1 - place)]).collect();
        }
    }
}
