//! Fields and goals as they are saved. Every number here is part of the format.

use data_encoding::BASE64;
use serde::{Deserialize, Serialize};

use super::fingerprint::Fingerprint;
use crate::drill::{Allowed, Cell, Facing, Field, Ground, Rank, Size, Skill, Skills, Soldier, Terrain};
use crate::puzzle::{Goal, Level, Mark, Squad};

/// A cell with no soldier is its terrain's code. One with a soldier is this, plus his facing, 4 times his rank, and
/// those of the next four that apply.
const SOLDIER: u8 = 32;
const FROZEN: u8 = 16;
const ON_PLATE: u8 = 64;
const IN_GATE: u8 = 128;
const IN_TENT: u8 = ON_PLATE | IN_GATE;

/// A cell with a mark is 1, plus its facing, plus 5 times its rank.
const NO_MARK: u8 = 0;
const ANY_FACING: u8 = 4;
const ANY_RANK: u8 = 3;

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
        let marked = size.cells().zip(self.bytes(size.area())?).filter(|&(_, byte)| byte != NO_MARK);
        let marks = marked.map(|(cell, byte)| {
            let (rank, facing) = ((byte - 1) / 5, (byte - 1) % 5);
            (rank <= ANY_RANK).then_some(Mark { cell, facing: Facing::from_code(facing), rank: Rank::from_code(rank) })
        });
        marks.collect::<Option<Vec<Mark>>>().map(Goal::new)
    }
}

/// Only a first field is saved, and nobody starts with a standing order.
#[derive(Serialize, Deserialize)]
pub struct PackedField {
    rows: usize,
    columns: usize,
    /// A byte for each cell, in reading order.
    cells: Packed,
    /// A byte for each soldier, with a bit for each skill of his rank.
    lessons: Packed,
}

impl PackedField {
    pub fn new(field: &Field) -> Self {
        let lessons: Vec<u8> = field.soldiers().iter().map(skill_bits).collect();
        let (rows, columns) = (field.size().rows().into(), field.size().columns().into());
        Self { rows, columns, cells: Packed::new(&cell_bytes(field)), lessons: Packed::new(&lessons) }
    }

    pub fn to_field(&self) -> Option<Field> {
        let size = Size::new(self.rows, self.columns)?;
        let cells = self.cells.bytes(size.area())?;
        let mut lessons = self.lessons.bytes(cells.iter().filter(|&&byte| byte >= SOLDIER).count())?.into_iter();
        let (mut features, mut soldiers) = (Vec::new(), Vec::with_capacity(lessons.len()));
        for (cell, byte) in size.cells().zip(cells) {
            let (terrain, soldier) = read_cell(cell, byte)?;
            features.extend((terrain != Terrain::Open).then_some((cell, terrain)));
            if let Some(soldier) = soldier {
                soldiers.push(Soldier { skills: skills_from(lessons.next()?, soldier.rank)?, ..soldier });
            }
        }
        Field::new(Ground::with_terrain(size, features), soldiers).ok()
    }
}

fn read_cell(cell: Cell, byte: u8) -> Option<(Terrain, Option<Soldier>)> {
    if byte < SOLDIER {
        return Some((Terrain::from_code(byte)?, None));
    }
    let terrain = match byte & (ON_PLATE | IN_GATE) {
        0 => Terrain::Open,
        ON_PLATE => Terrain::Plate,
        IN_GATE => Terrain::Gate,
        _ => Terrain::Tent,
    };
    let kind = (byte & !(FROZEN | ON_PLATE | IN_GATE)).checked_sub(SOLDIER)?;
    let soldier = Soldier::new(cell, Facing::from_code(kind % 4)?, Rank::from_code(kind / 4)?);
    Some((terrain, Some(Soldier { frozen: byte & FROZEN != 0, ..soldier })))
}

fn cell_bytes(field: &Field) -> Vec<u8> {
    let (size, ground) = (field.size(), field.ground());
    let mut bytes = vec![Terrain::Open.code(); size.area()];
    ground.features().for_each(|(cell, terrain)| bytes[size.index(cell)] = terrain.code());
    for soldier in field.soldiers() {
        let frozen = if soldier.frozen { FROZEN } else { 0 };
        let underfoot = match ground.terrain(soldier.cell) {
            Terrain::Open | Terrain::Sandbag => 0,
            Terrain::Plate => ON_PLATE,
            Terrain::Gate => IN_GATE,
            Terrain::Tent => IN_TENT,
        };
        bytes[size.index(soldier.cell)] =
            SOLDIER + soldier.facing.code() + 4 * soldier.rank.code() + frozen + underfoot;
    }
    bytes
}

fn goal_bytes(goal: &Goal, size: Size) -> Vec<u8> {
    let mut bytes = vec![NO_MARK; size.area()];
    for mark in goal.marks().iter().filter(|mark| size.contains(mark.cell)) {
        let (facing, rank) = (mark.facing.map_or(ANY_FACING, Facing::code), mark.rank.map_or(ANY_RANK, Rank::code));
        bytes[size.index(mark.cell)] = 1 + facing + 5 * rank;
    }
    bytes
}

fn skill_bits(soldier: &Soldier) -> u8 {
    if soldier.skills == Skills::default() {
        return 0;
    }
    Skill::syllabus(soldier.rank).zip(0..).map(|(skill, bit)| u8::from(soldier.skills.has(skill)) << bit).sum()
}

fn skills_from(bits: u8, rank: Rank) -> Option<Skills> {
    let mut learnt = Skill::syllabus(rank).zip(0..).take_while(|(_, bit)| bits >> bit != 0);
    learnt.try_fold(Skills::default(), |sheet, (skill, bit)| match bits >> bit & 1 {
        0 => Some(sheet),
        _ => skill.teach(rank, sheet).filter(|&(after, _)| after == rank).map(|(_, sheet)| sheet),
    })
}

/// Names a puzzle by what has to be done, whatever its title.
pub fn level_key(level: &Level) -> Fingerprint {
    // Each part is left out where it says nothing, so that a level keeps the key that an earlier format gave it.
    let is_newest = level.squads.len() > 1 || level.limit.is_some();
    let mut bytes = squad_bytes(level.first());
    if level.allowed != Allowed::NONE || is_newest {
        bytes.extend([level.allowed.routines, level.allowed.standing_orders.into()]);
    }
    if is_newest {
        bytes.extend(level.limit.unwrap_or(0).to_be_bytes());
        bytes.extend(level.squads[1..].iter().flat_map(squad_bytes));
    }
    Fingerprint::of(bytes.into_iter())
}

fn squad_bytes(squad: &Squad) -> Vec<u8> {
    field_bytes(&squad.field).chain(goal_bytes(&squad.goal, squad.field.size())).collect()
}

pub fn field_key(field: &Field) -> Fingerprint {
    Fingerprint::of(field_bytes(field))
}

fn field_bytes(field: &Field) -> impl Iterator<Item = u8> {
    let sides = [field.size().rows(), field.size().columns()];
    sides.into_iter().flat_map(u16::to_be_bytes).chain(cell_bytes(field))
}
