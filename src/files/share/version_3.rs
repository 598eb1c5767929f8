//! The bytes that a version 3 share code carries. Codes in the wild depend on every number here.
//!
//! A byte for the kind, then one level, a lesson, or a game of Versus. A level is the number of its squads, the squads,
//! the two switches, the title, the brief, the number of its hints, the hints, and its par, target and limit. A lesson is
//! its two settings, its title, and its levels up to the end. There, 0 for the number of squads says that the chapter and
//! the place of a campaign level follow, each from 1.

use super::Shared;
use super::bytes::{Reader, Writer};
use super::version_1::MAX_TITLE;
use super::version_2::{MAX_LEVELS, MAX_TEXT};
use crate::files::built_in::{built_in_levels, built_in_place};
use crate::files::{Lesson, LessonSettings};
use crate::puzzle::{Level, MOST_HINTS};

const LEVEL: u8 = 0;
const LESSON: u8 = 1;
pub const VERSUS: u8 = 2;
const BUILT_IN: u8 = 0;

pub fn pack_level(level: &Level) -> Vec<u8> {
    let mut out = Writer(vec![LEVEL]);
    write_level(level, &mut out);
    out.0
}

pub fn pack_lesson(lesson: &Lesson) -> Vec<u8> {
    let mut out = Writer(vec![LESSON, lesson.settings.polite.into(), lesson.settings.hints.into()]);
    out.text(&lesson.title);
    for level in &lesson.levels {
        match built_in_place(level) {
            Some((chapter, place)) => out.0.extend([BUILT_IN, chapter as u8 + 1, place as u8 + 1]),
            None => write_level(level, &mut out),
        }
    }
    out.0
}

fn write_level(level: &Level, out: &mut Writer) {
    out.byte(level.squads.len() as u8);
    for squad in &level.squads {
        out.squad(squad);
    }
    out.allowed(level.allowed);
    out.text(&level.title);
    out.text(&level.brief);
    out.byte(level.hints.len() as u8);
    for hint in &level.hints {
        out.text(hint);
    }
    for score in [level.par, level.target, level.limit] {
        out.score(score);
    }
}

/// `None` if the bytes are not those of a valid level or lesson.
pub fn unpack(bytes: &[u8]) -> Option<Shared> {
    let mut rest = Reader(bytes);
    let shared = match rest.byte()? {
        LEVEL => Shared::Level(read_level(rest.byte()?, &mut rest)?),
        LESSON => Shared::Lesson(read_lesson(&mut rest)?),
        _ => return None,
    };
    rest.is_empty().then_some(shared)
}

fn read_level(squads: u8, rest: &mut Reader) -> Option<Level> {
    let mut level = Level::of_squads((0..squads).map(|_| rest.squad()).collect::<Option<_>>()?).ok()?;
    level.allowed = rest.allowed()?;
    level.title = rest.text(MAX_TITLE)?;
    level.brief = rest.text(MAX_TEXT)?;
    for _ in 0..rest.byte().filter(|&hints| usize::from(hints) <= MOST_HINTS)? {
        level.hints.push(rest.text(MAX_TEXT).filter(|hint| !hint.is_empty())?);
    }
    level.par = rest.score()?;
    level.target = rest.score()?;
    level.limit = rest.score()?;
    Some(level)
}

fn read_lesson(rest: &mut Reader) -> Option<Lesson> {
    let settings = LessonSettings { polite: rest.switch()?, hints: rest.switch()? };
    let mut lesson = Lesson { title: rest.text(MAX_TITLE)?, levels: Vec::new(), settings };
    while lesson.levels.is_empty() || !rest.is_empty() && lesson.levels.len() < MAX_LEVELS {
        lesson.levels.push(match rest.byte()? {
            BUILT_IN => read_built_in(rest)?,
            squads => read_level(squads, rest)?,
        });
    }
    Some(lesson)
}

fn read_built_in(rest: &mut Reader) -> Option<Level> {
    let chapter = built_in_levels().get(usize::from(rest.byte()?.checked_sub(1)?))?;
    let level = chapter.get(usize::from(rest.byte()?.checked_sub(1)?))?;
    Some(Level { solution: Vec::new(), ..level.clone() })
}
