//! Fields, goals and orders as they are saved. Every number here is part of the format.

use data_encoding::BASE64;
use serde::{Deserialize, Serialize};

use super::fingerprint::Fingerprint;
use crate::drill::{Facing, Field, Ground, Instruction, Lesson, Lessons, Rank, Size, Soldier};
use crate::language::parse_instruction;
use crate::puzzle::{Goal, Level, Mark};

const EMPTY: u8 = 0;
const SANDBAG: u8 = 1;
/// Added to it: the facing, 4 times the rank, and `FROZEN`.
const SOLDIER: u8 = 32;
const FROZEN: u8 = 16;

/// The quickest level already shrinks a parade to almost nothing.
const COMPRESSION: u8 = 1;

/// Bytes, deflated and in Base64.
#[derive(Serialize, Deserialize)]
pub struct Packed(String);

impl Packed {
    fn new(bytes: &[u8]) -> Self {
        Self(BASE64.encode(&miniz_oxide::deflate::compress_to_vec(bytes, COMPRESSION)))
    }

    fn bytes(&self, length: usize) -> Option<Vec<u8>> {
        let deflated = BASE64.decode(self.0.as_bytes()).ok()?;
        let bytes = miniz_oxide::inflate::decompress_to_vec_with_limit(&deflated, length + 1).ok()?;
        (bytes.len() == length).then_some(bytes)
    }

    pub fn from_goal(goal: &Goal, size: Size) -> Self {
        Self::new(&goal_bytes(goal, size))
    }

    pub fn to_goal(&self, size: Size) -> Option<Goal> {
        let marked = size.cells().zip(self.bytes(size.area())?).filter(|&(_, byte)| byte != EMPTY);
        let marks = marked.map(|(cell, byte)| {
            let (rank, facing) = (usize::from(byte - 1) / 5, usize::from(byte - 1) % 5);
            let mark = Mark { cell, facing: Facing::ALL.get(facing).copied(), rank: Rank::ALL.get(rank).copied() };
            (rank <= Rank::ALL.len()).then_some(mark)
        });
        marks.collect::<Option<Vec<Mark>>>().map(Goal::new)
    }
}

#[derive(Serialize, Deserialize)]
pub struct PackedField {
    rows: usize,
    columns: usize,
    /// A byte for each cell, in reading order.
    cells: Packed,
    /// A byte for each soldier, with a bit for each lesson of his rank.
    lessons: Packed,
}

impl PackedField {
    pub fn new(field: &Field) -> Self {
        let lessons: Vec<u8> = field.soldiers().iter().map(lesson_bits).collect();
        let (rows, columns) = (field.size().rows().into(), field.size().columns().into());
        Self { rows, columns, cells: Packed::new(&cell_bytes(field)), lessons: Packed::new(&lessons) }
    }

    pub fn to_field(&self) -> Option<Field> {
        let size = Size::new(self.rows, self.columns)?;
        let cells = self.cells.bytes(size.area())?;
        let mut lessons = self.lessons.bytes(cells.iter().filter(|&&byte| byte >= SOLDIER).count())?.into_iter();
        let (mut sandbags, mut soldiers) = (Vec::new(), Vec::with_capacity(lessons.len()));
        for (cell, byte) in size.cells().zip(cells) {
            match byte {
                EMPTY => {}
                SANDBAG => sandbags.push(cell),
                _ => {
                    let kind = usize::from(byte.checked_sub(SOLDIER)? & !FROZEN);
                    let (facing, rank) = (Facing::ALL[kind % 4], *Rank::ALL.get(kind / 4)?);
                    let lessons = lessons_from(lessons.next()?, rank)?;
                    soldiers.push(Soldier {
                        cell,
                        facing,
                        rank,
                        frozen: byte & FROZEN != 0,
                        lessons,
                        standing: Default::default(),
                    });
                }
            }
        }
        Field::new(Ground::new(size, sandbags), soldiers).ok()
    }
}

fn cell_bytes(field: &Field) -> Vec<u8> {
    let size = field.size();
    let mut bytes = vec![EMPTY; size.area()];
    field.ground().sandbags().iter().for_each(|&cell| bytes[size.index(cell)] = SANDBAG);
    for soldier in field.soldiers() {
        let frozen = if soldier.frozen { FROZEN } else { 0 };
        bytes[size.index(soldier.cell)] = SOLDIER + soldier.facing as u8 + 4 * soldier.rank as u8 + frozen;
    }
    bytes
}

/// A mark is 1, plus its facing (4 for any), plus 5 times its rank (3 for any).
fn goal_bytes(goal: &Goal, size: Size) -> Vec<u8> {
    let mut bytes = vec![EMPTY; size.area()];
    for mark in goal.marks().iter().filter(|mark| size.contains(mark.cell)) {
        let (facing, rank) = (mark.facing.map_or(4, |way| way as u8), mark.rank.map_or(3, |rank| rank as u8));
        bytes[size.index(mark.cell)] = 1 + facing + 5 * rank;
    }
    bytes
}

fn lesson_bits(soldier: &Soldier) -> u8 {
    if soldier.lessons == Lessons::default() {
        return 0;
    }
    Lesson::syllabus(soldier.rank).zip(0..).map(|(lesson, bit)| u8::from(soldier.lessons.has(lesson)) << bit).sum()
}

fn lessons_from(bits: u8, rank: Rank) -> Option<Lessons> {
    let mut learnt = Lesson::syllabus(rank).zip(0..).take_while(|(_, bit)| bits >> bit != 0);
    learnt.try_fold(Lessons::default(), |sheet, (lesson, bit)| match bits >> bit & 1 {
        0 => Some(sheet),
        _ => lesson.teach(rank, sheet).filter(|&(after, _)| after == rank).map(|(_, sheet)| sheet),
    })
}

/// Names a puzzle by what has to be done, whatever its title.
pub fn level_key(level: &Level) -> Fingerprint {
    Fingerprint::of(field_bytes(&level.field).chain(goal_bytes(&level.goal, level.field.size())))
}

pub fn field_key(field: &Field) -> Fingerprint {
    Fingerprint::of(field_bytes(field))
}

fn field_bytes(field: &Field) -> impl Iterator<Item = u8> {
    let sides = [field.size().rows(), field.size().columns()];
    sides.into_iter().flat_map(u16::to_be_bytes).chain(cell_bytes(field))
}

/// For `#[serde(with)]`: orders in their polite wording, which a classroom may read.
pub mod worded {
    use serde::de::Error;
    use serde::{Deserializer, Serializer};

    use super::*;

    pub fn serialize<S: Serializer>(orders: &[Instruction], out: S) -> Result<S::Ok, S::Error> {
        out.collect_seq(orders.iter().map(|order| order.wording(true)))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(source: D) -> Result<Vec<Instruction>, D::Error> {
        Vec::<String>::deserialize(source)?.iter().map(|text| parse_instruction(text).map_err(Error::custom)).collect()
    }
}
