//! The bytes that a version 1 share code carries. Codes in the wild depend on every number here.
//!
//! Rows and columns as two little-endian `u16`; then nine bits for each cell in reading order, lowest bit first and
//! padded to a byte, which hold `content + 18 × mark`; then the title in UTF-8.

use crate::drill::{Cell, Facing, Field, Ground, MAX_SIDE, Rank, Size, Soldier};
use crate::puzzle::{Goal, Level, Mark, Squad};

/// In bytes.
pub const MAX_TITLE: usize = 1000;
pub const MAX_BYTES: usize = HEADER + cell_bytes(MAX_SIDE as usize * MAX_SIDE as usize) + MAX_TITLE;

const HEADER: usize = 4;
const CELL_BITS: usize = 9;
/// Empty, a sandbag, and four facings each of greenhorn, corporal, sergeant and frozen sergeant.
const CONTENTS: u16 = 18;
const SANDBAG: u16 = 1;
const FIRST_SOLDIER: u16 = 2;
/// A mark is 0 for none, or else `1 + facing + 5 × rank`, where each is 0 for any and counts from 1 otherwise.
const FACING_CHOICES: u16 = 5;

const fn cell_bytes(cells: usize) -> usize {
    (cells * CELL_BITS).div_ceil(8)
}

pub fn pack(level: &Level) -> Vec<u8> {
    [&pack_board(level.first()), level.title.as_bytes()].concat()
}

/// `None` if the bytes are not those of a valid level.
pub fn unpack(bytes: &[u8]) -> Option<Level> {
    let (field, goal, title) = unpack_board(bytes).filter(|(_, _, title)| title.len() <= MAX_TITLE)?;
    Some(Level { title: str::from_utf8(title).ok()?.to_owned(), ..Level::new(field, goal).ok()? })
}

/// The size, the sandbags, the soldiers and the marks.
pub fn pack_board(squad: &Squad) -> Vec<u8> {
    let size = squad.field.size();
    let mut bytes = [size.rows(), size.columns()].map(u16::to_le_bytes).concat();
    bytes.resize(HEADER + cell_bytes(size.area()), 0);
    let mut add = |cell: Cell, value: u16| {
        let (byte, shift) = locate(size, cell);
        let sum = u16::from_le_bytes([bytes[byte], bytes[byte + 1]]) + (value << shift);
        bytes[byte..byte + 2].copy_from_slice(&sum.to_le_bytes());
    };
    squad.field.ground().sandbags().iter().for_each(|&cell| add(cell, SANDBAG));
    for soldier in squad.field.soldiers() {
        add(
            soldier.cell,
            FIRST_SOLDIER + u16::from(soldier.facing.code() + 4 * (soldier.rank.code() + u8::from(soldier.frozen))),
        );
    }
    for mark in squad.goal.marks() {
        let facing = mark.facing.map_or(0, |facing| u16::from(facing.code()) + 1);
        let rank = mark.rank.map_or(0, |rank| u16::from(rank.code()) + 1);
        add(mark.cell, CONTENTS * (1 + facing + FACING_CHOICES * rank));
    }
    bytes
}

/// The field and the goal that `bytes` start with, and the bytes after them.
pub fn unpack_board(bytes: &[u8]) -> Option<(Field, Goal, &[u8])> {
    let word = |at: usize| Some(u16::from_le_bytes([*bytes.get(at)?, *bytes.get(at + 1)?]));
    let size = Size::new(word(0)?.into(), word(2)?.into())?;
    let rest = bytes.get(HEADER + cell_bytes(size.area())..)?;
    let (mut sandbags, mut soldiers, mut marks) = (Vec::new(), Vec::new(), Vec::new());
    for cell in size.cells() {
        let (byte, shift) = locate(size, cell);
        let value = word(byte)? >> shift & ((1 << CELL_BITS) - 1);
        match value % CONTENTS {
            0 => {}
            SANDBAG => sandbags.push(cell),
            content => soldiers.push(soldier(cell, (content - FIRST_SOLDIER) as u8)?),
        }
        if let Some(wanted) = (value / CONTENTS).checked_sub(1) {
            let facing = choice(Facing::from_code, wanted % FACING_CHOICES)?;
            marks.push(Mark { cell, facing, rank: choice(Rank::from_code, wanted / FACING_CHOICES)? });
        }
    }
    Some((Field::new(Ground::new(size, sandbags), soldiers).ok()?, Goal::new(marks), rest))
}

/// The first of the two bytes that hold a cell, and the cell's lowest bit in them.
fn locate(size: Size, cell: Cell) -> (usize, usize) {
    let bit = size.index(cell) * CELL_BITS;
    (HEADER + bit / 8, bit % 8)
}

fn soldier(cell: Cell, number: u8) -> Option<Soldier> {
    let (facing, rank) = (Facing::from_code(number % 4)?, Rank::from_code(number / 4));
    Some(Soldier { frozen: rank.is_none(), ..Soldier::new(cell, facing, rank.unwrap_or(Rank::Sergeant)) })
}

/// `Some(None)` for 0, which asks for any; `None` for a number that names nothing.
fn choice<T>(from_code: fn(u8) -> Option<T>, number: u16) -> Option<Option<T>> {
    number.checked_sub(1).map_or(Some(None), |code| from_code(code as u8).map(Some))
}
