//! Paints a part of the field as tiles, at any size down to a fraction of a pixel.

use std::ops::Range;

use bevy::math::{UVec2, UVec4};

use crate::art::palette::{Ink, facing_ink, terrain_ink};
use crate::drill::{Cell, Facing, Soldier, Terrain};

/// From this many pixels to a cell, a tile has room to point the way it faces.
const POINTED: f32 = 6.0;
/// The pixels to a stripe, where a cell has less than one.
const STRIPE: f32 = 2.0;

/// What is on a cell, in one byte.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Tile(u8);

impl Tile {
    const EMPTY: Self = Self(0);
    /// The codes below it are those of the kinds of ground.
    pub const MARK: Self = Self(8);
    const SOLDIER: u8 = 16;
    const FROZEN: u8 = 4;
    const DIMMED: u8 = 8;

    pub fn terrain(terrain: Terrain) -> Self {
        Self(terrain.code())
    }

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
            None if self == Self::EMPTY => Ink::SAND.rgb(),
            None => Terrain::from_code(self.0).map_or(Ink::LILAC, terrain_ink).rgb(),
        };
        [red, green, blue, u8::MAX]
    }
}

pub struct Painted {
    pub size: UVec2,
    pub rgba: Vec<u8>,
    /// Always a whole number.
    pub pixels_to_a_texel: f32,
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
            self.striped(cell)
        } else {
            self.enlarged(cell, if cell < POINTED { 1 } else { cell as usize })
        }
    }

    /// Sampling cells that are smaller than a pixel would make moiré, and averaging them would wipe out the commonest
    /// pattern, that of odd and even lines. So each pair of texels stands for a band of lines: one is the average of its
    /// odd lines and the other of its even ones. The stripes are not at their true pitch, but they are perfectly regular.
    fn striped(&self, cell: f32) -> Painted {
        let texels_of = |lines: usize| -> Vec<usize> {
            let bands = ((lines as f32 * cell / (2.0 * STRIPE)).round() as usize).max(1);
            (0..lines).map(|line| 2 * (line * bands / lines) + line % 2).collect()
        };
        let (down, across) = (texels_of(self.rows.len()), texels_of(self.columns.len()));
        let [height, width] = [&down, &across].map(|texels| texels.iter().max().map_or(1, |last| last + 1));
        let colours: [UVec4; 32] = std::array::from_fn(|code| Tile(code as u8).rgba().map(u32::from).into());
        let mut sums = vec![UVec4::ZERO; width * height];
        for (row, down) in self.tiles.chunks(self.columns.len()).zip(down) {
            let sums = &mut sums[down * width..][..width];
            row.iter().zip(&across).for_each(|(tile, &across)| sums[across] += colours[usize::from(tile.0 % 32)]);
        }
        // Alpha is 255 in every tile, so its sum counts them.
        let rgba = sums.iter().flat_map(|sum| (sum / (sum.w / 255).max(1)).to_array().map(|part| part as u8)).collect();
        Painted { size: UVec2::new(width as u32, height as u32), rgba, pixels_to_a_texel: STRIPE }
    }

    fn enlarged(&self, cell: f32, side: usize) -> Painted {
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
        Painted { size, rgba: texels.into_flattened(), pixels_to_a_texel: cell / side as f32 }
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
    fn stripes_finer_than_a_pixel_stay_perfectly_regular_at_every_scale() {
        let mut tiles = Tiles::new(0..120, 0..120);
        for cell in Size::clamped(120, 120).cells() {
            let facing = Facing::ALL[usize::from(cell.row % 2)];
            tiles.set(cell, Tile::soldier(Soldier::new(cell, facing, Rank::Corporal), false));
        }
        let stripes = [Facing::North, Facing::East].map(|facing| facing_ink(facing).rgba());
        for cell in [0.11, 0.23, 0.34, 0.42, 0.5, 0.77, 0.99] {
            let Painted { size, rgba, .. } = tiles.paint(cell);
            assert!((size.y as f32 * STRIPE - 120.0 * cell).abs() <= STRIPE);
            for (row, stripe) in rgba.chunks(size.x as usize * 4).zip(stripes.iter().cycle()) {
                assert!(row.chunks(4).all(|texel| texel == stripe), "moiré at {cell} pixels to a cell");
            }
        }
    }
}
