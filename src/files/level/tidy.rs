//! Turns a level as people paste it into strict TOML, byte for byte, so that the parser's places are the file's.
//!
//! Fences, a title line and odd blanks become spaces, keys lose their capitals, and curly quotes around a string become
//! straight ones. What is inside a string stays as written, and so does the meaning of any valid TOML.

use super::keys::Key;
use crate::files::error::Fault;
use crate::files::source::Titles;
use crate::files::text::{Piece, has_words, is_blank, is_double_quote, is_fence, is_quote, quotes_pair};
use crate::language::count;

/// The TOML parser takes about 100 bytes for each word, mark and line outside strings, so their number is bounded.
const MAX_TOKENS: usize = 200_000;
const MAX_DEPTH: usize = 8;

pub fn tidy(text: Piece, titles: &mut Titles) -> Result<String, Fault> {
    let title = text.lines().next().map(Piece::trim).filter(|line| is_title(line.text));
    titles.extend(title.map(Piece::span));
    let mut out = String::with_capacity(text.text.len());
    let (mut rest, mut depth, mut in_key, mut at_line_start) = (text, 0_usize, true, true);
    for _ in 0..MAX_TOKENS {
        let Some(first) = rest.first() else { return Ok(out) };
        let is_skipped = || title.is_some_and(|title| title.at == rest.at) || is_fence(rest.line().text);
        let token = match first {
            '\n' => copy(rest.head(), &mut out),
            // No TOML has a backslash outside a string. The parser will say so, and needs nothing after it.
            '\\' => return Ok(out + "\\"),
            _ if is_blank(first) => rest.take(rest.trim_indent().at - rest.at),
            _ if first == '#' || at_line_start && is_skipped() => rest.line(),
            _ if is_quote(first) => string(rest, depth > 0, &mut out)?,
            _ if first.is_alphanumeric() => copy(rest.take_until(|next| !next.is_alphanumeric()), &mut out),
            _ => copy(rest.head(), &mut out),
        };
        let start = token.at - text.at;
        out.extend(std::iter::repeat_n(' ', start + token.text.len() - out.len()));
        if in_key {
            out[start..].make_ascii_lowercase();
        }
        match first {
            '[' | '{' => depth += 1,
            ']' | '}' => depth = depth.saturating_sub(1),
            '=' => in_key = false,
            '\n' => in_key = depth == 0,
            _ => {}
        }
        if depth > MAX_DEPTH {
            let message = format!("these lists are nested deeper than the limit of {MAX_DEPTH}");
            return Err(Fault::new(token, message, "a level's lists are its `solution` and its `hint`"));
        }
        at_line_start = first == '\n' || at_line_start && is_blank(first);
        rest = rest.from(token.end());
    }
    let message = format!("the level is longer than the limit of {} outside its strings", count(MAX_TOKENS, "item"));
    Err(Fault::new(rest.head(), message, "shorten the `solution`, or remove blank lines and comments"))
}

/// A first line of words, unless it is a key that has lost its `=`.
fn is_title(line: &str) -> bool {
    let (first, rest) = line.split_once(|character: char| !character.is_alphabetic()).unwrap_or((line, ""));
    let looks_like_value = rest.contains(is_double_quote) || rest.split_whitespace().count() == 1;
    let is_broken_key = match Key::named(first) {
        Some(Key::Field | Key::Goal | Key::Squad) => rest.contains(is_double_quote),
        // `Target practice` is a title.
        Some(Key::Limit | Key::Target) => rest.trim_start_matches([' ', ':']).parse::<u32>().is_ok(),
        key => key.is_some() && looks_like_value,
    };
    let is_assignment = line.split_once('=').is_some_and(|(key, _)| key.split_whitespace().count() == 1);
    has_words(line) && !line.starts_with(['#', '[']) && !is_assignment && !is_broken_key
}

fn copy<'a>(token: Piece<'a>, out: &mut String) -> Piece<'a> {
    out.push_str(token.text);
    token
}

/// Writes the string at `start` with straight quotes, in no more bytes than it had, and returns it as written.
fn string<'a>(start: Piece<'a>, in_list: bool, out: &mut String) -> Result<Piece<'a>, Fault> {
    let opening = start.first().unwrap_or('"');
    let straight = if is_double_quote(opening) { "\"" } else { "'" };
    // After one straight quote, two curly ones are text.
    let triple = quote_run(start, opening, 3).filter(|run| !opening.is_ascii() || run.text.is_ascii());
    let opener = triple.unwrap_or(start.head());
    let body = start.from(opener.end());
    let delimiter = straight.repeat(opener.text.chars().count());
    if let Some(end) = (opener.text == delimiter).then(|| strict_end(body, &delimiter)).flatten() {
        return Ok(copy(start.take(end - start.at), out));
    }
    // Curly quotes may also belong to the text, so one closes the string only where a value can end.
    let can_end = |closer: &Piece| match body.from(closer.end()).trim_indent().first() {
        None | Some('\n' | '#') => true,
        Some(next) => in_list && matches!(next, ',' | ']'),
    };
    let within = body.text.char_indices().take_while(|&(_, character)| triple.is_some() || character != '\n');
    let closer = within.filter_map(|(place, _)| quote_run(body.skip(place), opening, delimiter.len())).find(can_end);
    let closer = closer.ok_or_else(|| {
        Fault::new(opener, "this quote is never closed", format!("add the closing {delimiter} after the text"))
    })?;
    // A curly quote has the bytes of three straight ones, and between those a straight quote needs no escape.
    let width = if opener.text.len().min(closer.text.len()) >= 3 { 3 } else { 1 };
    // A word processor also curls the quote of `\"`.
    let text = body.take(closer.at - body.at).text.replace("\\“", "“").replace("\\”", "”");
    // The padding goes outside the quotes, so that the text starts at the byte where it did.
    out.extend([" ".repeat(opener.text.len() - width), straight.repeat(width), text, straight.repeat(width)]);
    Ok(start.take(closer.end() - start.at))
}

/// The `length` quotes of `opening`'s kind at the start of `text`, if they are there.
fn quote_run(text: Piece, opening: char, length: usize) -> Option<Piece> {
    let quotes = text.text.chars().take(length).take_while(|&quote| quotes_pair(opening, quote));
    let (found, bytes) = quotes.fold((0, 0), |(found, bytes), quote| (found + 1, bytes + quote.len_utf8()));
    (found == length).then(|| text.take(bytes))
}

/// The byte after a string's closing delimiter, by TOML's own rules.
fn strict_end(body: Piece, delimiter: &str) -> Option<usize> {
    let (bytes, quote, is_triple) = (body.text.as_bytes(), delimiter.as_bytes()[0], delimiter.len() == 3);
    let mut place = 0;
    loop {
        match *bytes.get(place)? {
            b'\n' if !is_triple => return None,
            b'\\' if quote == b'"' && bytes.get(place + 1) != Some(&b'\n') => place += 2,
            byte if byte == quote && bytes[place..].starts_with(delimiter.as_bytes()) => {
                // Up to two quotes of the text may stand right before a triple delimiter.
                let most = if is_triple { 5 } else { 1 };
                return Some(
                    body.at + place + bytes[place..].iter().take(most).take_while(|&&next| next == quote).count(),
                );
            }
            _ => place += 1,
        }
    }
}
