//! The bytes that a version 2 share code carries. Codes in the wild depend on every number here.
//!
//! A byte for the kind, then one level, or a lesson's title and its levels up to the end. A level is the board of
//! version 1, a byte for each cell's plate or gate, a byte for each of the two switches, and the title. In a lesson its
//! brief, its hint and its par follow. A text is its length in two bytes and then UTF-8. Numbers are little-endian.

use super::Shared;
use super::version_1::{self, pack_board, unpack_board};
use crate::drill::{Allowed, Field, Ground, MAX_SIDE, Terrain};
use crate::files::Lesson;
use crate::puzzle::Level;

/// Of a brief or a hint, in bytes.
pub const MAX_TEXT: usize = 10_000;
pub const MAX_LEVELS: usize = 500;
/// The largest level fits, and so does a lesson of no more bytes.
pub const MAX_BYTES: usize = version_1::MAX_BYTES + MAX_SIDE as usize * MAX_SIDE as usize + 5;

const LEVEL: u8 = 0;
const LESSON: u8 = 1;
/// By their codes. Sandbags are in the board.
const FITTINGS: [Option<Terrain>; 3] = [None, Some(Terrain::Plate), Some(Terrain::Gate)];

pub fn pack_level(level: &Level) -> Vec<u8> {
    let mut bytes = vec![LEVEL];
    write_level(level, &mut bytes);
    bytes
}

pub fn pack_lesson(lesson: &Lesson) -> Vec<u8> {
    let mut bytes = vec![LESSON];
    write_text(&lesson.title, &mut bytes);
    for level in &lesson.levels {
        write_level(level, &mut bytes);
        write_text(&level.brief, &mut bytes);
        write_text(level.first_hint(), &mut bytes);
        bytes.extend(level.par.unwrap_or(0).to_le_bytes());
    }
    bytes
}

fn write_level(level: &Level, bytes: &mut Vec<u8>) {
    let ground = level.first().field.ground();
    let code = |cell| FITTINGS.iter().position(|&fitting| fitting == Some(ground.terrain(cell))).unwrap_or(0) as u8;
    bytes.extend(pack_board(level));
    bytes.extend(ground.size().cells().map(code));
    bytes.extend([level.allowed.routines, level.allowed.standing_orders.into()]);
    write_text(&level.title, bytes);
}

fn write_text(text: &str, bytes: &mut Vec<u8>) {
    bytes.extend((text.len() as u16).to_le_bytes());
    bytes.extend(text.bytes());
}

/// `None` if the bytes are not those of a valid level or lesson.
pub fn unpack(bytes: &[u8]) -> Option<Shared> {
    let mut rest = Reader(bytes);
    let shared = match rest.array()? {
        [LEVEL] => Shared::Level(rest.level()?),
        [LESSON] => Shared::Lesson(rest.lesson()?),
        _ => return None,
    };
    rest.0.is_empty().then_some(shared)
}

/// The bytes that are still to be read.
struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.0.split_off(..N)?.try_into().ok()
    }

    fn text(&mut self, most_bytes: usize) -> Option<String> {
        let length = Some(usize::from(u16::from_le_bytes(self.array()?))).filter(|&length| length <= most_bytes)?;
        Some(str::from_utf8(self.0.split_off(..length)?).ok()?.to_owned())
    }

    fn level(&mut self) -> Option<Level> {
        let (board, rest) = unpack_board(self.0)?;
        self.0 = rest;
        let (size, bare) = (board.first().field.size(), board.first().field.ground());
        let mut features: Vec<_> = bare.sandbags().iter().map(|&cell| (cell, Terrain::Sandbag)).collect();
        for (cell, &code) in size.cells().zip(self.0.split_off(..size.area())?) {
            match FITTINGS.get(usize::from(code))? {
                Some(_) if bare.has_sandbag(cell) => return None,
                fitting => features.extend(fitting.map(|terrain| (cell, terrain))),
            }
        }
        let field = Field::new(Ground::with_terrain(size, features), board.first().field.soldiers().to_vec()).ok()?;
        let [routines, standing @ (0 | 1)] = self.array()? else { return None };
        let allowed = Allowed { routines, standing_orders: standing == 1 };
        let title = self.text(version_1::MAX_TITLE)?;
        (routines <= Allowed::ALL.routines).then_some(Level {
            allowed,
            title,
            ..Level::new(field, board.first().goal.clone()).ok()?
        })
    }

    fn lesson(&mut self) -> Option<Lesson> {
        let mut lesson = Lesson { title: self.text(version_1::MAX_TITLE)?, levels: Vec::new() };
        while lesson.levels.is_empty() || !self.0.is_empty() && lesson.levels.len() < MAX_LEVELS {
            let (level, brief, hint) = (self.level()?, self.text(MAX_TEXT)?, self.text(MAX_TEXT)?);
            let par = Some(u32::from_le_bytes(self.array()?)).filter(|&par| par > 0);
            lesson.levels.push(Level { brief, par, ..level.with_hint(hint) });
        }
        Some(lesson)
    }
}
