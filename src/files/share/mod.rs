//! Share codes: `FALLIN`, the version, `X`, then base 32 of the deflated payload and its CRC-32 (little-endian).
//!
//! Base 32 has one letter case, so a code survives being typed from paper or passed through a case-folding program.

mod version_1;
mod version_2;

use data_encoding::BASE32_NOPAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use super::error::{Complaint, Fault, FileError, quoted};
use super::lesson::Lesson;
use super::text::{Piece, is_blank, is_quote};
use crate::language::count;
use crate::puzzle::Level;

const PREFIX: &str = "FALLIN";
/// The newest that is read.
const VERSION: u32 = 2;
/// Ends the version's digits, since the rest may start with a digit too.
const VERSION_END: char = 'X';
/// In characters. It fits in one argument of a command on Linux.
const MAX_CODE: usize = 100_000;
/// What stands for a file's name in errors.
const NAME: &str = "share code";
const COPY_AGAIN: &str = "copy the whole code again, or ask for the level's file";

/// What a code holds.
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

/// The code of a level's field, goal, title and switches, in the oldest version that holds them.
///
/// It fails only for a huge, irregular level or a title of many lines.
pub fn share_code(level: &Level) -> Result<String, FileError> {
    within(level.title.len(), version_1::MAX_TITLE, "the title", "byte")?;
    if level.format() == 1 { encode(1, &version_1::pack(level)) } else { encode(2, &version_2::pack_level(level)) }
}

/// The code of a whole lesson, with its briefs, hints and pars, and without its solutions.
pub fn lesson_code(lesson: &Lesson) -> Result<String, FileError> {
    if lesson.levels.is_empty() {
        return Err(Complaint::new("this lesson has no level", "").about(NAME));
    }
    within(lesson.levels.len(), version_2::MAX_LEVELS, "the lesson", "level")?;
    within(lesson.title.len(), version_1::MAX_TITLE, "the lesson's title", "byte")?;
    for (number, level) in (1..).zip(&lesson.levels) {
        within(level.title.len(), version_1::MAX_TITLE, &format!("the title of level {number}"), "byte")?;
        let longest = level.brief.len().max(level.first_hint().len());
        within(longest, version_2::MAX_TEXT, &format!("the brief or hint of level {number}"), "byte")?;
    }
    let payload = version_2::pack_lesson(lesson);
    within(payload.len(), version_2::MAX_BYTES, "the lesson", "byte")?;
    encode(2, &payload)
}

fn within(length: usize, limit: usize, what: &str, unit: &str) -> Result<(), FileError> {
    if length <= limit {
        return Ok(());
    }
    let message = format!("{what} is longer than a code's limit of {}", count(limit, unit));
    Err(Complaint::new(message, "shorten it").about(NAME))
}

fn encode(version: u32, payload: &[u8]) -> Result<String, FileError> {
    let mut bytes = miniz_oxide::deflate::compress_to_vec(payload, 9);
    bytes.extend(checksum(version, &bytes));
    let code = format!("{PREFIX}{version}{VERSION_END}{}", BASE32_NOPAD.encode(&bytes));
    if code.len() > MAX_CODE { Err(too_long().about(NAME)) } else { Ok(code) }
}

/// It starts from the version less one, so that a mistyped version is noticed too.
fn checksum(version: u32, deflated: &[u8]) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new_with_initial(version.wrapping_sub(1));
    hasher.update(deflated);
    hasher.finalize().to_le_bytes()
}

/// The level in a code or a link.
pub fn read_share_code(code: &str) -> Result<Level, FileError> {
    read(Piece::whole(code)).map_err(|fault| fault.locate(NAME, code))?.level().map_err(|lesson| lesson.about(NAME))
}

/// The lesson in a code or a link. A level's code gives a lesson of that one level.
pub fn read_lesson_code(code: &str) -> Result<Lesson, FileError> {
    Ok(read(Piece::whole(code)).map_err(|fault| fault.locate(NAME, code))?.into())
}

/// Whether the text starts as a code of any version does, damaged or not. A path such as `fallin1x.toml` does not.
pub fn looks_like_share_code(text: &str) -> bool {
    let start: String = characters(Piece::whole(text)).take(40).map(|(_, character)| character).collect();
    let is_path = |rest: &str| rest.len() < 20 && rest.contains(['.', '/', '\\']);
    split_version(&start).is_some_and(|(_, rest)| !is_path(rest))
}

pub fn read(text: Piece) -> Result<Shared, Fault> {
    let whole = |complaint: Complaint| complaint.at(unwrapped(text).span());
    let code: String = characters(text).take(MAX_CODE + 1).map(|(_, character)| character).collect();
    let Some((version, digits)) = split_version(&code) else {
        let help = format!("a code starts with {PREFIX}, a number and {VERSION_END}");
        return Err(whole(Complaint::new("this is not a share code", help)));
    };
    if version > VERSION {
        let message =
            format!("this share code has version {version}, which is newer than this game's version {VERSION}");
        return Err(whole(Complaint::new(message, "open it with a newer version of Fall In")));
    } else if code.chars().count() > MAX_CODE {
        return Err(whole(too_long()));
    }
    let is_digit = |character: char| matches!(character, 'A'..='Z' | '2'..='7');
    if let Some((at, _)) = characters(text).skip(code.len() - digits.len()).find(|&(_, digit)| !is_digit(digit)) {
        let stray = text.from(at).head();
        let message = format!("this share code is damaged: {} cannot be part of one", quoted(stray.text));
        return Err(Fault::new(stray, message, COPY_AGAIN));
    }
    decode(version, digits).map_err(whole)
}

fn decode(version: u32, digits: &str) -> Result<Shared, Complaint> {
    let bytes = BASE32_NOPAD.decode(digits.as_bytes()).unwrap_or_default();
    let Some((deflated, _)) = bytes.split_last_chunk().filter(|(body, sum)| checksum(version, body) == **sum) else {
        return Err(Complaint::new("this share code is damaged or cut short: its checksum does not match", COPY_AGAIN));
    };
    let invalid = || Complaint::new("this share code is damaged: it holds no valid level", COPY_AGAIN);
    let limit = if version == 1 { version_1::MAX_BYTES } else { version_2::MAX_BYTES };
    match decompress_to_vec_with_limit(deflated, limit) {
        Ok(bytes) if version == 1 => version_1::unpack(&bytes).map(Shared::Level).ok_or_else(invalid),
        Ok(bytes) => version_2::unpack(&bytes).ok_or_else(invalid),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => {
            let side = count(crate::drill::MAX_SIDE.into(), "row");
            let message = format!("this share code unpacks to more than a level at the limit of {side} and columns");
            Err(Complaint::new(message, COPY_AGAIN))
        }
        Err(_) => Err(invalid()),
    }
}

/// The version, and what follows the prefix.
fn split_version(code: &str) -> Option<(u32, &str)> {
    let rest = code.strip_prefix(PREFIX)?;
    let (version, rest) = rest.split_at(rest.find(|digit: char| !digit.is_ascii_digit()).unwrap_or(rest.len()));
    Some((version.parse().ok()?, if rest.is_empty() { rest } else { rest.strip_prefix(VERSION_END)? }))
}

/// Without the fences, quotes and full stop that a message puts around a code, and without a link's address.
fn unwrapped(text: Piece) -> Piece {
    let wraps = |character| is_blank(character) || is_quote(character) || "`~<>()*.".contains(character);
    let link = text.lines().next().map_or(text, |first| text.from(first.at)).skip_while(wraps);
    let address = link.take_until(|mark| mark == '#' || is_blank(mark));
    let after = link.from(address.end());
    let code = if address.text.contains(['/', '.']) && after.text.starts_with('#') { after.skip(1) } else { link };
    code.take(code.text.trim_end_matches(wraps).len())
}

/// The characters that count, in capitals, each with its place.
fn characters(text: Piece) -> impl Iterator<Item = (usize, char)> {
    let code = unwrapped(text);
    let visible = code.text.char_indices().filter(|&(_, character)| !is_blank(character));
    visible.map(move |(place, character)| (code.at + place, character.to_ascii_uppercase()))
}

fn too_long() -> Complaint {
    let message = format!("the share code is longer than the limit of {}", count(MAX_CODE, "character"));
    Complaint::new(message, "share the files instead")
}
