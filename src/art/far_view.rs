//! A large field as tiles, with soldiers coloured by facing.

use super::palette::terrain_ink;
use super::sprite::speckle;
use super::{Ink, Picture, Scenery, facing_ink};
use crate::drill::{Cell, Field, Ground};
use crate::puzzle::Goal;

/// The smallest tile with room for a rim, which parts neighbours and lets a mark show round its soldier.
const RIMMED_TILE: u32 = 5;

pub fn field(field: &Field, goal: Option<&Goal>, scenery: Scenery, room: [u32; 2]) -> Picture {
    let mut tiles = Tiles::new(field.ground(), scenery, room);
    for &mark in goal.iter().flat_map(|goal| goal.marks()) {
        let met = field.soldier_at(mark.cell).is_some_and(|soldier| mark.is_met_by(soldier));
        tiles.lay(mark.cell, 0, if met { Ink::GOLD } else { Ink::LILAC });
    }
    tiles.with_men(field.soldiers().iter().map(|soldier| (soldier.cell, facing_ink(soldier.facing))))
}

pub fn goal(ground: &Ground, goal: &Goal, scenery: Scenery, room: [u32; 2]) -> Picture {
    let men = goal.marks().iter().map(|mark| (mark.cell, mark.facing.map_or(Ink::LILAC, facing_ink)));
    Tiles::new(ground, scenery, room).with_men(men)
}

struct Tiles {
    picture: Picture,
    /// Pixels to a cell, and cells to a pixel. One of the two is 1.
    tile: u32,
    shared: u32,
}

impl Tiles {
    fn new(ground: &Ground, scenery: Scenery, room: [u32; 2]) -> Self {
        let [width, height] = room.map(|side| side.max(1));
        let (rows, columns) = (u32::from(ground.size().rows()), u32::from(ground.size().columns()));
        let tile = (width / columns).min(height / rows).max(1);
        let shared = columns.div_ceil(width).max(rows.div_ceil(height));
        let picture = Picture::filled(columns.div_ceil(shared) * tile, rows.div_ceil(shared) * tile, scenery.floor());
        let mut tiles = Self { picture, tile, shared };
        ground.features().for_each(|(cell, terrain)| tiles.lay(cell, 0, terrain_ink(terrain)));
        tiles
    }

    fn corner(&self, cell: Cell) -> [u32; 2] {
        [cell.column, cell.row].map(|line| u32::from(line) / self.shared * self.tile)
    }

    fn lay(&mut self, cell: Cell, rim: u32, ink: Ink) {
        let [left, top] = self.corner(cell).map(|edge| (edge + rim) as i32);
        self.picture.fill(left, top, self.tile - 2 * rim, self.tile - 2 * rim, ink);
    }

    /// Men who share a pixel draw lots for it. A fixed choice would turn stripes into moiré, or hide them.
    fn with_men(mut self, men: impl Iterator<Item = (Cell, Ink)>) -> Picture {
        let rim = if self.tile >= RIMMED_TILE { self.tile.div_ceil(8) } else { 0 };
        let mut best_lots = vec![0; self.picture.inks().len()];
        for (cell, ink) in men {
            let [x, y] = self.corner(cell);
            let best = &mut best_lots[(y * self.picture.width() + x) as usize];
            let lot = speckle(cell.row.into(), cell.column.into());
            if lot >= *best {
                *best = lot;
                self.lay(cell, rim, ink);
            }
        }
        self.picture
    }
}
