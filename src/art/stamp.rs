//! A sprite at a place on the field.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::{CELL, Ink, Picture, Sprite};
use crate::drill::{Cell, Facing};

/// An ordered dither. A picture has no half-clear pixels, so what fades loses them in this order.
const FADE: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

static PICTURES: LazyLock<FxHashMap<Sprite, Picture>> =
    LazyLock::new(|| Sprite::all().into_iter().map(|sprite| (sprite, sprite.picture())).collect());

/// From the back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Ground,
    Light,
    Paint,
    Fixture,
    Ghost,
    Body,
    Sign,
    Warning,
    Emote,
}

/// A sprite whose top left corner lies at a place on the field, in cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stamp {
    pub sprite: Sprite,
    pub row: f32,
    pub column: f32,
    pub layer: Layer,
    pub opacity: f32,
}

impl Stamp {
    pub(super) fn on(cell: Cell, sprite: Sprite, layer: Layer) -> Self {
        Self { sprite, row: cell.row.into(), column: cell.column.into(), layer, opacity: 1.0 }
    }

    pub(super) fn moved(self, way: Facing, cells: f32) -> Self {
        let (down, right) = way.offset();
        Self { row: self.row + down as f32 * cells, column: self.column + right as f32 * cells, ..self }
    }

    /// Draws it on a picture in which the field's first cell lies at `origin`.
    pub fn draw_on(self, canvas: &mut Picture, origin: (i32, i32)) {
        let pixels = |cells: f32| (cells * CELL as f32).round() as i32;
        let (left, top, picture) =
            (origin.0 + pixels(self.column), origin.1 + pixels(self.row), &PICTURES[&self.sprite]);
        if self.opacity < 1.0 {
            let remains = |x: i32, y: i32| f32::from(FADE[y as usize % 4][x as usize % 4]) < self.opacity * 16.0;
            let ink_at = |x, y| if remains(x, y) { picture.ink_at(x, y) } else { Ink::CLEAR };
            canvas.draw(&Picture::from_fn(CELL, CELL, ink_at), left, top);
        } else {
            canvas.draw(picture, left, top);
        }
    }
}
