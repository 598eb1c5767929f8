//! The parts that versions 2 and 3 of a code are made of. Codes in the wild depend on every number here.
//!
//! A text is its length in two bytes and then UTF-8. A score is four bytes, with 0 for none. A squad is the board of
//! version 1 and then a byte for each cell's ground. Numbers are little-endian.

use super::version_1::{pack_board, unpack_board};
use crate::drill::{Allowed, Field, Ground, Terrain};
use crate::puzzle::Squad;

/// By their codes. Sandbags are in the board.
const FITTINGS: [Option<Terrain>; 4] = [None, Some(Terrain::Plate), Some(Terrain::Gate), Some(Terrain::Tent)];

pub struct Writer(pub Vec<u8>);

impl Writer {
    pub fn byte(&mut self, byte: u8) {
        self.0.push(byte);
    }

    pub fn text(&mut self, text: &str) {
        self.0.extend((text.len() as u16).to_le_bytes());
        self.0.extend(text.bytes());
    }

    pub fn score(&mut self, score: Option<u32>) {
        self.0.extend(score.unwrap_or(0).to_le_bytes());
    }

    pub fn allowed(&mut self, allowed: Allowed) {
        self.0.extend([allowed.routines, allowed.standing_orders.into()]);
    }

    pub fn squad(&mut self, squad: &Squad) {
        let ground = squad.field.ground();
        let code = |cell| FITTINGS.iter().position(|&fitting| fitting == Some(ground.terrain(cell))).unwrap_or(0) as u8;
        self.0.extend(pack_board(squad));
        self.0.extend(ground.size().cells().map(code));
    }
}

/// The bytes that are still to be read. Each method gives `None` for bytes that are not what it reads.
pub struct Reader<'a>(pub &'a [u8]);

impl Reader<'_> {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.0.split_off(..N)?.try_into().ok()
    }

    pub fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    pub fn switch(&mut self) -> Option<bool> {
        self.byte().filter(|&byte| byte <= 1).map(|byte| byte == 1)
    }

    pub fn text(&mut self, most_bytes: usize) -> Option<String> {
        let length = Some(usize::from(u16::from_le_bytes(self.array()?))).filter(|&length| length <= most_bytes)?;
        Some(str::from_utf8(self.0.split_off(..length)?).ok()?.to_owned())
    }

    pub fn score(&mut self) -> Option<Option<u32>> {
        Some(Some(u32::from_le_bytes(self.array()?)).filter(|&score| score > 0))
    }

    pub fn allowed(&mut self) -> Option<Allowed> {
        let routines = self.byte().filter(|&routines| routines <= Allowed::ALL.routines)?;
        Some(Allowed { routines, standing_orders: self.switch()? })
    }

    pub fn squad(&mut self) -> Option<Squad> {
        let (bare, goal, rest) = unpack_board(self.0)?;
        self.0 = rest;
        let size = bare.size();
        let mut features: Vec<_> = bare.ground().features().collect();
        for (cell, &code) in size.cells().zip(self.0.split_off(..size.area())?) {
            match FITTINGS.get(usize::from(code))? {
                Some(_) if bare.ground().has_sandbag(cell) => return None,
                fitting => features.extend(fitting.map(|terrain| (cell, terrain))),
            }
        }
        let field = Field::new(Ground::with_terrain(size, features), bare.soldiers().to_vec()).ok()?;
        Squad::new(field, goal).ok()
    }
}
