//! Finds a code in whatever was pasted: a sentence, an address, or a link that a mail program has wrapped or rewritten.

use std::ops::Range;

use percent_encoding::percent_decode_str;

use super::COPY_AGAIN;
use super::envelope::{self, MAX_CODE, PREFIX, VERSION, VERSION_END, is_digit};
use crate::files::error::{Complaint, Fault, quoted};
use crate::files::text::{Piece, is_blank, is_quote};

/// How many of a text's codes are tried. A mail may show a link shortened, and then in full.
const MOST_CODES: usize = 8;
/// No code is shorter than this after its prefix, and hardly any name of a file starts like one for so long.
const FEWEST_DIGITS: usize = 14;

pub struct Found {
    pub version: u32,
    pub payload: Vec<u8>,
    /// For errors.
    pub place: Range<usize>,
}

/// Whether the text holds a code of any version, damaged or not. A path such as `fallin1x.toml` does not.
pub fn looks_like_share_code(text: &str) -> bool {
    starts(Piece::whole(&percent_decode_str(text).decode_utf8_lossy())).next().is_some()
}

/// Whether nothing but quotes and fences stands before a code.
pub fn starts_with_code(text: &str) -> bool {
    leading(Piece::whole(text)).is_some()
}

pub fn find(text: Piece) -> Result<Found, Fault> {
    let decoded = percent_decode_str(text.text).decode_utf8_lossy();
    if decoded == text.text {
        return find_in_plain(text);
    }
    // Places in the decoded text mean nothing in the written one.
    let place = text.trim().span();
    match find_in_plain(Piece::whole(&decoded)) {
        Ok(found) => Ok(Found { place, ..found }),
        Err(mut fault) => {
            fault.span = place;
            Err(fault)
        }
    }
}

fn find_in_plain(text: Piece) -> Result<Found, Fault> {
    let mut found: Option<Found> = None;
    let mut first_fault = None;
    for start in starts(text).take(MOST_CODES) {
        match (open(start), &found) {
            (Ok(code), Some(earlier)) if code.payload != earlier.payload => {
                return Err(
                    Complaint::new("this text holds two different share codes", "give one at a time").at(code.place)
                );
            }
            (Ok(_), Some(_)) => {}
            (Ok(code), None) => found = Some(code),
            (Err(fault), _) => first_fault = first_fault.or(Some(fault)),
        }
    }
    let help = format!("a code starts with {PREFIX}, a number and {VERSION_END}");
    found.ok_or_else(|| first_fault.unwrap_or_else(|| Fault::new(text.trim(), "this is not a share code", help)))
}

/// The text from each place where a code seems to start.
fn starts(text: Piece) -> impl Iterator<Item = Piece> {
    // A script may name its level's code in a comment.
    let lines = text.lines().filter(|line| !line.text.starts_with("# "));
    let letters = lines.flat_map(|line| line.text.match_indices(['F', 'f']).map(move |(place, _)| line.at + place));
    let inside = letters.map(move |at| text.from(at)).filter(move |&start| {
        let follows_address = text.text[..start.at - text.at].ends_with('#');
        // With spaces it would be found in `fall in 2 x 3 ranks`.
        let mut first_bytes = start.text.bytes().take(PREFIX.len() + 1).take_while(|&byte| byte != b'\n');
        let is_one_word = first_bytes.all(|byte| byte != b' ');
        let opening = if is_one_word { opening(start) } else { String::new() };
        split_version(&opening).is_some_and(|(_, rest)| {
            follows_address || rest.chars().take_while(|&digit| is_digit(digit)).count() >= FEWEST_DIGITS
        })
    });
    leading(text).into_iter().chain(inside)
}

/// The code at the start of a text, where it may be spaced out or cut short.
fn leading(text: Piece) -> Option<Piece> {
    let wraps = |character| is_blank(character) || is_quote(character) || "`~<>()*.".contains(character);
    let start = text.from(text.lines().next()?.at).skip_while(wraps);
    let opening = opening(start);
    let (_, rest) = split_version(opening.trim_end_matches(wraps))?;
    let is_path = rest.len() < 20 && rest.contains(['.', '/', '\\']);
    (!is_path).then_some(start)
}

/// Enough of the characters that count to tell a code by. Most text is turned down within a letter or two.
fn opening(start: Piece) -> String {
    let letters = characters(start).map(|(_, character)| character);
    if letters.clone().take(PREFIX.len()).eq(PREFIX.chars()) { letters.take(40).collect() } else { String::new() }
}

/// The version, and what follows the prefix.
fn split_version(code: &str) -> Option<(u32, &str)> {
    let rest = code.strip_prefix(PREFIX)?;
    let (version, rest) = rest.split_at(rest.find(|digit: char| !digit.is_ascii_digit()).unwrap_or(rest.len()));
    Some((version.parse().ok()?, if rest.is_empty() { rest } else { rest.strip_prefix(VERSION_END)? }))
}

/// The characters that count, in capitals, each with its place. Blanks do not, nor what mail programs add where they
/// break a line: `=` or a hyphen before the break, and `>` after it.
fn characters(text: Piece) -> impl Iterator<Item = (usize, char)> + Clone {
    let mut after_break = false;
    text.text.char_indices().filter_map(move |(place, character)| {
        let ends_line = || text.text[place + 1..].starts_with(['\n', '\r']);
        if is_blank(character) || character == '>' && after_break || matches!(character, '=' | '-') && ends_line() {
            after_break |= matches!(character, '\n' | '\r');
            return None;
        }
        after_break = false;
        Some((text.at + place, character.to_ascii_uppercase()))
    })
}

/// Reads the code that `start` begins with, and passes over whatever follows it.
fn open(start: Piece) -> Result<Found, Fault> {
    let place = start.take_until(is_blank).span();
    let opening = opening(start);
    let (version, rest) = split_version(&opening).unwrap_or_default();
    if version > VERSION {
        let message =
            format!("this share code has version {version}, which is newer than this game's version {VERSION}");
        return Err(Complaint::new(message, "open it with a newer version of Fall In").at(place));
    }
    let prefix = opening.len() - rest.len();
    let mut digits = String::new();
    let mut word_ends = Vec::new();
    let mut stray = None;
    for (at, character) in characters(start).take(MAX_CODE + 1).skip(prefix) {
        if !is_digit(character) {
            stray = Some(start.from(at));
            break;
        }
        digits.push(character);
        if !start.from(at + 1).first().is_some_and(|next| next.is_ascii_alphanumeric()) {
            word_ends.push(digits.len());
        }
    }
    let complaint = match envelope::deflated(version, &digits, &word_ends).filter(|_| version > 0) {
        Some(deflated) => match envelope::inflate(version, &deflated) {
            Ok(payload) => return Ok(Found { version, payload, place }),
            Err(complaint) => complaint,
        },
        None if prefix + digits.len() > MAX_CODE => envelope::too_long(),
        None => match stray.filter(|stray| stray.text.chars().take(2).any(|next| next.is_ascii_alphanumeric())) {
            Some(stray) => {
                let message =
                    format!("this share code is damaged: {} cannot be part of one", quoted(stray.head().text));
                return Err(Fault::new(stray.head(), message, COPY_AGAIN));
            }
            None => Complaint::new("this share code is damaged or cut short: its checksum does not match", COPY_AGAIN),
        },
    };
    Err(complaint.at(place))
}
