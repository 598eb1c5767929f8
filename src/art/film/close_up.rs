//! A small field in a film, with its soldiers in full.

use super::screen::NARROWEST;
use crate::art::{Board, CELL, Figure, Gate, Ink, Layer, Picture, Scenery, Sprite, Stamp};
use crate::drill::{Field, Ground, Scene};
use crate::puzzle::Goal;

const SIDE: i32 = CELL as i32;

pub struct CloseUp<'a> {
    scenery: Scenery,
    ground: &'a Ground,
    goal: Option<&'a Goal>,
    /// The verge, the kerb and the bare ground, which never change.
    backdrop: Picture,
    /// Where the field's first cell lies.
    origin: (i32, i32),
}

impl<'a> CloseUp<'a> {
    pub fn new(scenery: Scenery, ground: &'a Ground, goal: Option<&'a Goal>) -> Self {
        let size = ground.size();
        let (rows, columns) = (u32::from(size.rows()) + 2, u32::from(size.columns() + 2).max(NARROWEST / CELL));
        let (width, height) = (u32::from(size.columns()) * CELL, u32::from(size.rows()) * CELL);
        let (left, top) = ((columns * CELL - width) as i32 / 2, SIDE);

        let mut backdrop = Picture::filled(columns * CELL, rows * CELL, scenery.verge());
        for (row, column) in (0..rows as i32).flat_map(|row| (0..columns as i32).map(move |column| (row, column))) {
            backdrop.draw(&Sprite::verge_at(scenery, row, column).picture(), column * SIDE, row * SIDE);
        }
        backdrop.fill(left - 2, top - 2, width + 5, height + 6, Ink::SHADOW);
        backdrop.fill(left - 2, top - 2, width + 4, height + 4, scenery.kerb());
        backdrop.draw(&Sprite::Flag(0).picture(), left + width as i32, 0);
        let mut board = Board::whole(scenery, ground);
        board.lay(None, [], Gate::Shut);
        board.stamps().into_iter().filter(is_bare_ground).for_each(|stamp| stamp.draw_on(&mut backdrop, (left, top)));
        Self { scenery, ground, goal, backdrop, origin: (left, top) }
    }

    pub fn in_motion(&self, figures: impl Iterator<Item = Figure>, gate: Gate) -> Picture {
        self.paint(|board| board.lay(self.goal, figures, gate))
    }

    /// With the reasons why men stood in `last`, if it is given.
    pub fn at_rest(&self, field: &Field, last: Option<&Scene>) -> Picture {
        self.paint(|board| {
            board.lay_field(field, self.goal);
            last.into_iter().for_each(|scene| board.hindrances(scene));
        })
    }

    fn paint(&self, lay: impl FnOnce(&mut Board)) -> Picture {
        let (mut board, mut soldiers) = (Board::whole(self.scenery, self.ground), self.backdrop.clone());
        lay(&mut board);
        let stamps = board.stamps().into_iter().filter(|stamp| !is_bare_ground(stamp));
        stamps.for_each(|stamp| stamp.draw_on(&mut soldiers, self.origin));
        soldiers
    }
}

fn is_bare_ground(stamp: &Stamp) -> bool {
    stamp.layer == Layer::Ground
}
