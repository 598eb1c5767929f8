//! The bytes that a version 2 share code carries. Codes in the wild depend on every number here.
//!
//! A byte for the kind, then one level, or a lesson's title and its levels up to the end. A level is one squad with no
//! tent, a byte for each of the two switches, and the title. In a lesson its brief, its hint and its par follow.

use super::Shared;
use super::bytes::{Reader, Writer};
use super::version_1::{self, MAX_TITLE};
use crate::drill::MAX_SIDE;
use crate::files::Lesson;
use crate::puzzle::Level;

/// Of a brief or a hint, in bytes.
pub const MAX_TEXT: usize = 10_000;
pub const MAX_LEVELS: usize = 500;
/// The largest level fits, and so does a lesson of no more bytes.
pub const MAX_BYTES: usize = version_1::MAX_BYTES + MAX_SIDE as usize * MAX_SIDE as usize + 5;

const LEVEL: u8 = 0;
const LESSON: u8 = 1;

pub fn pack_level(level: &Level) -> Vec<u8> {
    let mut out = Writer(vec![LEVEL]);
    write_level(level, &mut out);
    out.0
}

pub fn pack_lesson(lesson: &Lesson) -> Vec<u8> {
    let mut out = Writer(vec![LESSON]);
    out.text(&lesson.title);
    for level in &lesson.levels {
        write_level(level, &mut out);
        out.text(&level.brief);
        out.text(level.first_hint());
        out.score(level.par);
    }
    out.0
}

fn write_level(level: &Level, out: &mut Writer) {
    out.squad(level.first());
    out.allowed(level.allowed);
    out.text(&level.title);
}

/// `None` if the bytes are not those of a valid level or lesson.
pub fn unpack(bytes: &[u8]) -> Option<Shared> {
    let mut rest = Reader(bytes);
    let shared = match rest.byte()? {
        LEVEL => Shared::Level(read_level(&mut rest)?),
        LESSON => Shared::Lesson(read_lesson(&mut rest)?),
        _ => return None,
    };
    rest.is_empty().then_some(shared)
}

fn read_level(rest: &mut Reader) -> Option<Level> {
    let bare = Level::of_squads(vec![rest.squad()?]).ok().filter(|level| !level.has_tents())?;
    Some(Level { allowed: rest.allowed()?, title: rest.text(MAX_TITLE)?, ..bare })
}

fn read_lesson(rest: &mut Reader) -> Option<Lesson> {
    let mut lesson = Lesson::new(rest.text(MAX_TITLE)?, Vec::new());
    while lesson.levels.is_empty() || !rest.is_empty() && lesson.levels.len() < MAX_LEVELS {
        let level = read_level(rest)?;
        let brief = rest.text(MAX_TEXT)?;
        let hint = rest.text(MAX_TEXT)?;
        lesson.levels.push(Level { brief, par: rest.score()?, ..level }.with_hint(hint));
    }
    Some(lesson)
}
