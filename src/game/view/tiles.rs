//! Paints a part of the field as tiles, at any size down to a fraction of a pixel.

use std::ops::Range;

use bevy::math::UVec2;

use crate::art::palette::{Ink, facing_ink};
use crate::drill::{Cell, Facing, Soldier};

/// From this many pixels to a cell, a tile has room to point the way it faces.
const POINTED: f32 = 6.0;

/// What is on a cell, in one byte.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Tile(u8);

impl Tile {
    const EMPTY: Self = Self(0);
    pub const SANDBAG: Self = Self(1);
    pub const MARK: Self = Self(2);
    const SOLDIER: u8 = 16;
    const FROZEN: u8 = 4;
    const DIMMED: u8 = 8;

    #[inline]
    pub fn soldier(soldier: Soldier, dimmed: bool) -> Self {
        Self(
            Self::SOLDIER
                | soldier.facing as u8
                | (Self::FROZEN * u8::from(soldier.frozen))
                | (Self::DIMMED * u8::from(dimmed)),
        )
    }

    fn facing(self) -> Option<Facing> {
        (self.0 & Self::SOLDIER != 0).then_some(Facing::ALL[usize::from(self.0 % 4)])
    }

    fn rgba(self) -> [u8; 4] {
        let halfway = |one: [u8; 3], other: Ink| [0, 1, 2].map(|part| one[part].midpoint(other.rgb()[part]));
        let [red, green, blue] = match self.facing() {
            Some(facing) => {
                let plain = facing_ink(facing).rgb();
                let iced = if self.0 & Self::FROZEN != 0 { halfway(plain, Ink::TEXT) } else { plain };
                if self.0 & Self::DIMMED != 0 { halfway(halfway(iced, Ink::NIGHT), Ink::NIGHT) } else { iced }
            }
            None if self == Self::SANDBAG => Ink::UMBER.rgb(),
            None if self == Self::MARK => Ink::TEXT.rgb(),
            None => Ink::SAND.rgb(),
        };
        [red, green, blue, u8::MAX]
    }
}

pub struct Painted {
    pub size: UVec2,
    pub rgba: Vec<u8>,
    pub cells_to_a_texel: f32,
}

pub struct Tiles {
    rows: Range<u16>,
    columns: Range<u16>,
    tiles: Vec<Tile>,
}

impl Tiles {
    pub fn new(rows: Range<u16>, columns: Range<u16>) -> Self {
        let [rows, columns] = [rows, columns].map(|lines| lines.start..lines.end.max(lines.start + 1));
        Self { tiles: vec![Tile::EMPTY; rows.len() * columns.len()], rows, columns }
    }

    /// A cell outside the part is ignored.
    #[inline]
    pub fn set(&mut self, cell: Cell, tile: Tile) {
        if self.rows.contains(&cell.row) && self.columns.contains(&cell.column) {
            let (down, across) =
                (usize::from(cell.row - self.rows.start), usize::from(cell.column - self.columns.start));
            self.tiles[down * self.columns.len() + across] = tile;
        }
    }

    /// For showing at `cell` pixels to a cell.
    pub fn paint(&self, cell: f32) -> Painted {
        if cell < 1.0 {
            // An even block holds as many odd lines as even ones, so their stripes blend and cannot make moiré.
            self.averaged(((1.0 / cell).ceil() as usize).next_multiple_of(2))
        } else {
            self.enlarged(if cell < POINTED { 1 } else { cell as usize })
        }
    }

    fn averaged(&self, block: usize) -> Painted {
        // Four 16-bit sums in one word, for one row of a block.
        let spread: [u64; 32] = std::array::from_fn(|code| {
            Tile(code as u8).rgba().iter().rev().fold(0, |all, &part| all << 16 | u64::from(part))
        });
        let (width, mut rgba) = (self.columns.len(), Vec::new());
        for band in self.tiles.chunks(width * block) {
            let mut sums = vec![[0_u32; 4]; width.div_ceil(block)];
            for row in band.chunks(width) {
                for (sum, run) in sums.iter_mut().zip(row.chunks(block)) {
                    let packed: u64 = run.iter().map(|tile| spread[usize::from(tile.0 % 32)]).sum();
                    *sum = std::array::from_fn(|part| sum[part] + u32::from((packed >> (16 * part)) as u16));
                }
            }
            // Alpha is 255 in every tile, so its sum counts them.
            rgba.extend(sums.iter().flat_map(|sum| sum.map(|part| (part / (sum[3] / 255)) as u8)));
        }
        let size = UVec2::new(width.div_ceil(block) as u32, self.rows.len().div_ceil(block) as u32);
        Painted { size, rgba, cells_to_a_texel: block as f32 }
    }

    fn enlarged(&self, side: usize) -> Painted {
        let stamps: [Vec<[u8; 4]>; 32] = std::array::from_fn(|code| stamp(Tile(code as u8), side));
        let mut texels = Vec::with_capacity(self.tiles.len() * side * side);
        for row in self.tiles.chunks(self.columns.len()) {
            for line in 0..side {
                row.iter().for_each(|tile| {
                    texels.extend_from_slice(&stamps[usize::from(tile.0 % 32)][line * side..][..side])
                });
            }
        }
        let size = UVec2::new(self.columns.len() as u32, self.rows.len() as u32) * side as u32;
        Painted { size, rgba: texels.into_flattened(), cells_to_a_texel: 1.0 / side as f32 }
    }
}

/// One tile's texels: for a soldier, a wedge that points his way on a darker square.
fn stamp(tile: Tile, side: usize) -> Vec<[u8; 4]> {
    let (bright, Some(facing)) = (tile.rgba(), tile.facing().filter(|_| side > 1)) else {
        return vec![tile.rgba(); side * side];
    };
    let dark = [bright[0] / 3, bright[1] / 3, bright[2] / 3, bright[3]];
    let (down, right) = facing.offset();
    let from_middle = |texel: usize| (2 * texel + 1) as f32 / side as f32 - 1.0;
    let texel = |at: usize| {
        let (y, x) = (from_middle(at / side), from_middle(at % side));
        let (ahead, aside) = (y * down as f32 + x * right as f32, (y * right as f32 + x * down as f32).abs());
        if ahead > -0.75 && aside < 0.5 - ahead * 0.55 { bright } else { dark }
    };
    (0..side * side).map(texel).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::drill::{Rank, Size};

    #[test]
    fn stripes_finer_than_a_pixel_blend_into_one_colour_at_every_scale() {
        let mut tiles = Tiles::new(0..120, 0..120);
        for cell in Size::clamped(120, 120).cells() {
            let facing = Facing::ALL[usize::from(cell.row % 2)];
            tiles.set(cell, Tile::soldier(Soldier::new(cell, facing, Rank::Corporal), false));
        }
        let [north, east] = [Facing::North, Facing::East].map(|facing| facing_ink(facing).rgb());
        let blend = [0, 1, 2].map(|part| north[part].midpoint(east[part]));
        for cell in [0.11, 0.23, 0.34, 0.42, 0.5, 0.77, 0.99] {
            assert!(
                tiles.paint(cell).rgba.chunks(4).all(|texel| texel[..3] == blend),
                "moiré at {cell} pixels to a cell"
            );
        }
    }
}
