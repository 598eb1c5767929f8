//! Share codes: what they hold, and in which version. `envelope` turns bytes into letters, and `search` finds them in text.

mod bytes;
mod envelope;
mod search;
mod version_1;
mod version_2;
mod version_3;

pub use search::{looks_like_share_code, starts_with_code};

use super::built_in::built_in_place;
use super::error::{Complaint, Fault, FileError};
use super::lesson::{Lesson, LessonSettings};
use super::text::Piece;
use crate::language::count;
use crate::puzzle::{Level, MOST_HINTS};

/// What stands for a file's name in errors.
const NAME: &str = "share code";
const COPY_AGAIN: &str = "copy the whole code again, or ask for the level's file";

/// What there is to play in a code.
pub enum Shared {
    Level(Level),
    Lesson(Lesson),
}

impl From<Shared> for Lesson {
    fn from(shared: Shared) -> Self {
        match shared {
            Shared::Level(level) => level.into(),
            Shared::Lesson(lesson) => lesson,
        }
    }
}

impl Shared {
    pub fn level(self) -> Result<Level, Complaint> {
        match self {
            Self::Level(level) => Ok(level),
            Self::Lesson(mut lesson) if lesson.levels.len() == 1 => Ok(lesson.levels.remove(0)),
            Self::Lesson(lesson) => Err(Complaint::new(
                format!("this code holds a lesson of {}, not one level", count(lesson.levels.len(), "level")),
                "`fall-in share CODE --export DIR` writes its levels as files",
            )),
        }
    }
}

/// The code of a level without its solution, in the oldest version that holds it. Only version 3 carries a par.
///
/// It fails only for a huge, irregular level or for texts of many pages.
pub fn share_code(level: &Level) -> Result<String, FileError> {
    check_texts(level, "")?;
    let has_words = !level.brief.is_empty() || !level.hints.is_empty();
    match level.format() {
        1 if !has_words => seal(1, &version_1::pack(level), "the level"),
        2 if !has_words => seal(2, &version_2::pack_level(level), "the level"),
        _ => seal(3, &version_3::pack_level(level), "the level"),
    }
}

/// The code of a whole lesson, with all but its solutions.
pub fn lesson_code(lesson: &Lesson) -> Result<String, FileError> {
    if lesson.levels.is_empty() {
        return Err(Complaint::new("this lesson has no level", "").about(NAME));
    }
    within(lesson.levels.len(), version_2::MAX_LEVELS, "the lesson", "level")?;
    within(lesson.title.len(), version_1::MAX_TITLE, "the lesson's title", "byte")?;
    for (number, level) in (1..).zip(&lesson.levels) {
        check_texts(level, &format!(" of level {number}"))?;
    }
    let is_newer = |level: &Level| level.format() > 2 || built_in_place(level).is_some();
    if lesson.settings != LessonSettings::default() || lesson.levels.iter().any(is_newer) {
        seal(3, &version_3::pack_lesson(lesson), "the lesson")
    } else {
        seal(2, &version_2::pack_lesson(lesson), "the lesson")
    }
}

/// The code of a game of Versus, whose bytes are that game's own business.
pub fn versus_code(game: &[u8]) -> Result<String, FileError> {
    seal(3, &[&[version_3::VERSUS], game].concat(), "the game")
}

fn check_texts(level: &Level, of_which: &str) -> Result<(), FileError> {
    within(level.title.len(), version_1::MAX_TITLE, &format!("the title{of_which}"), "byte")?;
    within(level.hints.len(), MOST_HINTS, &format!("the list of hints{of_which}"), "hint")?;
    let longest = level.hints.iter().map(String::len).fold(level.brief.len(), usize::max);
    within(longest, version_2::MAX_TEXT, &format!("the brief or hint{of_which}"), "byte")
}

fn within(length: usize, limit: usize, what: &str, unit: &str) -> Result<(), FileError> {
    if length <= limit {
        return Ok(());
    }
    let message = format!("{what} is longer than a code's limit of {}", count(limit, unit));
    Err(Complaint::new(message, "shorten it").about(NAME))
}

fn seal(version: u32, payload: &[u8], what: &str) -> Result<String, FileError> {
    within(payload.len(), envelope::most_bytes(version), what, "byte")?;
    envelope::seal(version, payload).map_err(|complaint| complaint.about(NAME))
}

/// The level in a code, or in any text or link that holds one.
pub fn read_share_code(text: &str) -> Result<Level, FileError> {
    read(Piece::whole(text)).map_err(|fault| fault.locate(NAME, text))?.level().map_err(|lesson| lesson.about(NAME))
}

/// As [`read_share_code`], for a lesson. A level's code gives a lesson of that one level.
pub fn read_lesson_code(text: &str) -> Result<Lesson, FileError> {
    Ok(read(Piece::whole(text)).map_err(|fault| fault.locate(NAME, text))?.into())
}

/// As [`read_share_code`], for the bytes that were given to [`versus_code`].
pub fn read_versus_code(text: &str) -> Result<Vec<u8>, FileError> {
    let found = search::find(Piece::whole(text)).map_err(|fault| fault.locate(NAME, text))?;
    match (found.version, found.payload.split_first()) {
        (3, Some((&version_3::VERSUS, game))) => Ok(game.to_vec()),
        _ => Err(Complaint::new("this code holds no game of Versus", "open a level with `fall-in play`").about(NAME)),
    }
}

/// Whether the text holds an undamaged code of a game of Versus.
pub fn is_versus_code(text: &str) -> bool {
    read_versus_code(text).is_ok()
}

pub fn read(text: Piece) -> Result<Shared, Fault> {
    let found = search::find(text)?;
    let shared = match (found.version, found.payload.first()) {
        (1, _) => version_1::unpack(&found.payload).map(Shared::Level),
        (2, _) => version_2::unpack(&found.payload),
        (_, Some(&version_3::VERSUS)) => {
            let help = "open it with `fall-in versus`, or paste it into the window";
            return Err(Complaint::new("this code holds a game of Versus, not a level", help).at(found.place));
        }
        _ => version_3::unpack(&found.payload),
    };
    shared.ok_or_else(|| envelope::invalid().at(found.place))
}
