//! Share codes: `FALLIN`, the version, `X`, then base 32 of the deflated payload and its CRC-32 (little-endian).
//!
//! Base 32 has one letter case, so a code survives being typed from paper or passed through a case-folding program.

mod payload;

use data_encoding::BASE32_NOPAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use super::error::{Complaint, Fault, FileError, quoted};
use super::text::{Piece, is_blank, is_quote};
use crate::language::count;
use crate::puzzle::Level;

const PREFIX: &str = "FALLIN";
const VERSION: u32 = 1;
/// Ends the version's digits, since the rest may start with a digit too.
const VERSION_END: char = 'X';
/// In characters. It fits in one argument of a command on Linux.
const MAX_CODE: usize = 100_000;
/// What stands for a file's name in errors.
const NAME: &str = "share code";
const COPY_AGAIN: &str = "copy the whole code again, or ask for the level's file";

/// The code of a level's field, goal and title. It fails only for a huge, irregular level or a title of many lines.
pub fn share_code(level: &Level) -> Result<String, FileError> {
    if level.title.len() > payload::MAX_TITLE {
        let message = format!("the title is longer than a code's limit of {}", count(payload::MAX_TITLE, "byte"));
        return Err(Complaint::new(message, "shorten the title").about(NAME));
    }
    let mut bytes = miniz_oxide::deflate::compress_to_vec(&payload::pack(level), 9);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    let code = format!("{PREFIX}{VERSION}{VERSION_END}{}", BASE32_NOPAD.encode(&bytes));
    if code.len() > MAX_CODE { Err(too_long().about(NAME)) } else { Ok(code) }
}

pub fn read_share_code(code: &str) -> Result<Level, FileError> {
    read(Piece::whole(code)).map_err(|fault| fault.locate(NAME, code))
}

/// Whether the text starts as a code of any version does, damaged or not. A path such as `fallin1x.toml` does not.
pub fn looks_like_share_code(text: &str) -> bool {
    let start: String = characters(Piece::whole(text)).take(40).map(|(_, character)| character).collect();
    let is_path = |rest: &str| rest.len() < 20 && rest.contains(['.', '/', '\\']);
    split_version(&start).is_some_and(|(_, rest)| !is_path(rest))
}

pub fn read(text: Piece) -> Result<Level, Fault> {
    let whole = |complaint: Complaint| complaint.at(unwrapped(text).span());
    let code: String = characters(text).take(MAX_CODE + 1).map(|(_, character)| character).collect();
    let Some((version, digits)) = split_version(&code) else {
        let help = format!("a code starts with {PREFIX}{VERSION}{VERSION_END}");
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

fn decode(version: u32, digits: &str) -> Result<Level, Complaint> {
    let bytes = BASE32_NOPAD.decode(digits.as_bytes()).unwrap_or_default();
    let checked = bytes.split_last_chunk().filter(|(body, sum)| crc32fast::hash(body).to_le_bytes() == **sum);
    let Some((deflated, _)) = checked.filter(|_| version == VERSION) else {
        return Err(Complaint::new("this share code is damaged or cut short: its checksum does not match", COPY_AGAIN));
    };
    let invalid = || Complaint::new("this share code is damaged: it holds no valid level", COPY_AGAIN);
    match decompress_to_vec_with_limit(deflated, payload::MAX_BYTES) {
        Ok(bytes) => payload::unpack(&bytes).ok_or_else(invalid),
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

/// Without the fences, quotes and full stop that a message puts around a code.
fn unwrapped(text: Piece) -> Piece {
    let wraps = |character| is_blank(character) || is_quote(character) || "`~<>*.".contains(character);
    let code = text.lines().next().map_or(text, |first| text.from(first.at)).skip_while(wraps);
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
    Complaint::new(message, "share the level's file instead")
}
