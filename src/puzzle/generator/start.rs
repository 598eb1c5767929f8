//! Draws up the field that a generated level starts from.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::rng::GeneratorRng;
use super::shape::Shape;
use super::{Company, Mechanic, Recipe, SMALLEST_SQUAD};
use crate::drill::{Cell, Facing, Field, Ground, Rank, Size, Soldier, Terrain, Turn};

const LONGEST_SIDE: u16 = 7;

/// How many soldiers a level may have. A long par needs a few, and each one more makes it much dearer to prove.
pub fn squad_sizes(recipe: Recipe) -> RangeInclusive<u16> {
    match (recipe.company, recipe.par) {
        _ if recipe.mechanic.is_some() => SMALLEST_SQUAD..=6,
        (Company::Greenhorn, _) | (_, ..=5) => SMALLEST_SQUAD..=9,
        (_, 6) => SMALLEST_SQUAD..=6,
        _ => 5..=6,
    }
}

/// A named formation of at least `fewest` soldiers in the middle of a small field, with sandbags in pairs.
pub fn draw_up(recipe: Recipe, fewest: u16, rng: &mut GeneratorRng) -> Field {
    let Recipe { company, par, mechanic } = recipe;
    let sizes = usize::from(fewest)..=usize::from(*squad_sizes(recipe).end());
    let shape = Shape::random_named(sizes, rng);
    let mut margin = |lines: u16| {
        let widest = (LONGEST_SIDE - lines) / 2;
        if company.is_long(par) { widest } else { rng.between(1 + u16::from(lines == 1), widest) }
    };
    let (top, left) = (margin(shape.rows), margin(shape.columns));
    let size = Size::clamped(shape.rows + 2 * top, shape.columns + 2 * left);
    let posts: Vec<Cell> = shape.cells.iter().map(|cell| Cell::new(top + cell.row, left + cell.column)).collect();

    let pairs = match company {
        Company::Greenhorn => rng.between(2, 3) + u16::from(par > 6),
        _ if company.is_long(par) => rng.between(4, 6),
        _ => rng.between(0, 2),
    };
    let mut features = BTreeMap::new();
    let mut lay = |terrain, cells: Vec<Cell>| features.extend(cells.into_iter().map(|cell| (cell, terrain)));
    lay(Terrain::Sandbag, in_pairs(size, pairs, rng));
    if mechanic == Some(Mechanic::Gates) {
        lay(Terrain::Gate, in_pairs(size, rng.between(2, 3), rng));
        lay(Terrain::Plate, in_pairs(size, 1, rng));
    }
    let ground = Ground::with_terrain(size, features.into_iter().filter(|(cell, _)| !posts.contains(cell)));
    let (facings, ranks) = (facings(company, size, &posts, rng), ranks(company, posts.len(), rng));
    let soldiers = (0..posts.len()).map(|place| Soldier::new(posts[place], facings[place], ranks[place]));
    Field::from_drilled(ground.into(), soldiers.collect())
}

/// Mirrored left to right, top to bottom or both, like every formation that stands between them.
fn in_pairs(size: Size, pairs: u16, rng: &mut GeneratorRng) -> Vec<Cell> {
    let (flip_row, flip_column) = rng.pick(&[(false, true), (true, false), (true, true)]);
    let mut cells = Vec::new();
    for _ in 0..pairs {
        let (row, column) = (rng.between(0, size.rows() - 1), rng.between(0, size.columns() - 1));
        let twin_row = if flip_row { size.rows() - 1 - row } else { row };
        let twin_column = if flip_column { size.columns() - 1 - column } else { column };
        cells.extend([Cell::new(row, column), Cell::new(twin_row, twin_column)]);
    }
    cells
}

/// All alike, except that sergeants often face outward or round in a wheel, which gives relative turns their use.
fn facings(company: Company, size: Size, posts: &[Cell], rng: &mut GeneratorRng) -> Vec<Facing> {
    let common = if rng.percent(70) { Facing::North } else { rng.pick(&Facing::ALL) };
    if company != Company::Sergeant || rng.percent(30) {
        return vec![common; posts.len()];
    }
    let wheel = rng.pick(&[None, None, Some(Turn::Left), Some(Turn::Right)]);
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
fn ranks(company: Company, soldiers: usize, rng: &mut GeneratorRng) -> Vec<Rank> {
    if let Some(rank) = company.rank() {
        return vec![rank; soldiers];
    }
    loop {
        let half: Vec<Rank> = (0..soldiers.div_ceil(2)).map(|_| rng.pick(&Rank::ALL)).collect();
        if half.contains(&Rank::Greenhorn) && half.iter().any(|&rank| rank != Rank::Greenhorn) {
            return (0..soldiers).map(|place| half[place.min(soldiers - 1 - place)]).collect();
        }
    }
}
