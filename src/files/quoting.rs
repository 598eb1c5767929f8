//! Strings in quotes with backslash escapes, as JSON, TOML, Python and Ruby share them.

use std::fmt::Write;

use super::error::Fault;
use super::text::{Piece, quotes_pair};
use crate::language::plain;

/// The text as a one-line string that JSON and TOML both read back exactly, and that is safe on a terminal.
pub fn string_literal(text: &str) -> String {
    let mut literal = String::from('"');
    for character in text.chars() {
        let mut buffer = [0; 4];
        let alone = &*character.encode_utf8(&mut buffer);
        match character {
            '"' | '\\' => literal.extend(['\\', character]),
            '\n' => literal.push_str("\\n"),
            '\t' => literal.push_str("\\t"),
            _ if character.len_utf16() == 1 && (character.is_control() || plain(alone) != alone) => {
                let _ = write!(literal, "\\u{:04X}", u32::from(character));
            }
            _ => literal.push(character),
        }
    }
    literal + "\""
}

/// The string in a list that `start` opens with a quote, quotes included. It ends on its own line.
pub fn list_string(start: Piece) -> Result<Piece, Fault> {
    let opening = start.first().unwrap_or('"');
    let mut characters = start.text.char_indices().skip(1);
    while let Some((place, character)) = characters.next() {
        let end = place + character.len_utf8();
        // A curly quote may be an apostrophe or belong to the name, so it closes only where the item can end.
        let can_end = || start.skip(end).trim_indent().first().is_none_or(|next| matches!(next, ',' | ']' | '\n'));
        match character {
            '\n' => break,
            '\\' if !start.text[end..].starts_with('\n') => drop(characters.next()),
            _ if opening.is_ascii() && character == opening => return Ok(start.take(end)),
            _ if !opening.is_ascii() && quotes_pair(opening, character) && can_end() => return Ok(start.take(end)),
            _ => {}
        }
    }
    Err(Fault::new(start.head(), "this quote is never closed", "add the closing quote on the same line"))
}

/// What lies between a string's quotes.
pub fn inside(string: Piece) -> Piece {
    let rest = string.from(string.head().end());
    rest.take(rest.text.char_indices().next_back().map_or(0, |(last, _)| last))
}

/// The characters that a string's inside stands for. A backslash that starts no known escape is itself.
pub fn unescaped(mut rest: &str) -> impl Iterator<Item = char> + Clone {
    std::iter::from_fn(move || {
        let first = rest.chars().next()?;
        let (character, length) = escape(rest).unwrap_or((first, first.len_utf8()));
        rest = &rest[length..];
        Some(character)
    })
}

/// The character that an escape at the start of `text` stands for, and the escape's length.
pub fn escape(text: &str) -> Option<(char, usize)> {
    let hex = |from: usize, digits: usize| {
        let digits = text.get(from..from + digits).filter(|digits| digits.bytes().all(|byte| byte.is_ascii_hexdigit()));
        u32::from_str_radix(digits?, 16).ok()
    };
    let numbered = |digits: usize| Some((char::from_u32(hex(2, digits)?)?, 2 + digits));
    let surrogate_pair = || {
        let units = [hex(2, 4)?, hex(8, 4).filter(|_| text.get(6..8) == Some("\\u"))?];
        Some((char::decode_utf16(units.map(|unit| unit as u16)).next()?.ok()?, 12))
    };
    match text.strip_prefix('\\')?.chars().next()? {
        'n' => Some(('\n', 2)),
        't' => Some(('\t', 2)),
        'r' => Some(('\r', 2)),
        'b' => Some(('\u{8}', 2)),
        'f' => Some(('\u{C}', 2)),
        'e' => Some(('\u{1B}', 2)),
        'x' => numbered(2),
        'u' => numbered(4).or_else(surrogate_pair),
        'U' => numbered(8),
        itself if matches!(itself, '\\' | '/') || super::text::is_quote(itself) => {
            Some((itself, 1 + itself.len_utf8()))
        }
        _ => None,
    }
}
