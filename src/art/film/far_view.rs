//! A large field in a film, as tiles coloured by facing.

use crate::art::sprite::speckle;
use crate::art::{Ink, Picture, facing_ink};
use crate::drill::{Cell, Field};
use crate::puzzle::Goal;

/// The most pixels along the field's longer side.
const EXTENT: u32 = 512;
const MARGIN: u32 = 8;
/// The smallest tile with room for a rim, which parts neighbours and lets a mark show round its soldier.
const RIMMED_TILE: u32 = 5;

pub fn paint(field: &Field, goal: Option<&Goal>) -> Picture {
    let (rows, columns) = (u32::from(field.size().rows()), u32::from(field.size().columns()));
    // One of these is 1: either a cell has several pixels or a pixel has several cells.
    let (tile, shared) = ((EXTENT / rows.max(columns)).max(1), rows.max(columns).div_ceil(EXTENT));
    let (width, height) = (columns.div_ceil(shared) * tile, rows.div_ceil(shared) * tile);
    let mut yard = Picture::filled(width + 2 * MARGIN, height + 2 * MARGIN, Ink::GRASS);
    yard.fill(MARGIN as i32, MARGIN as i32, width, height, Ink::SAND);

    let corner = |cell: Cell| [cell.column, cell.row].map(|line| MARGIN + u32::from(line) / shared * tile);
    let mut lay = |cell: Cell, rim: u32, ink: Ink| {
        let [left, top] = corner(cell).map(|edge| (edge + rim) as i32);
        yard.fill(left, top, tile - 2 * rim, tile - 2 * rim, ink);
    };
    field.ground().sandbags().iter().for_each(|&cell| lay(cell, 0, Ink::UMBER));
    for &mark in goal.iter().flat_map(|goal| goal.marks()) {
        let met = field.soldier_at(mark.cell).is_some_and(|soldier| mark.is_met_by(soldier));
        lay(mark.cell, 0, if met { Ink::GREEN } else { Ink::DIM });
    }
    // Soldiers who share a pixel draw lots for it. A fixed choice would turn stripes into moiré, or hide them.
    let mut best_lots = vec![0; ((width + MARGIN) * (height + MARGIN)) as usize];
    for soldier in field.soldiers() {
        let [x, y] = corner(soldier.cell);
        let best = &mut best_lots[(y * (width + MARGIN) + x) as usize];
        let lot = speckle(soldier.cell.row.into(), soldier.cell.column.into());
        if lot >= *best {
            *best = lot;
            lay(soldier.cell, tile.div_ceil(8) * u32::from(tile >= RIMMED_TILE), facing_ink(soldier.facing));
        }
    }
    yard
}
