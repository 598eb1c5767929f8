//! Bracket notation, as it is pasted from exercise sheets: rows of quoted cells, among notes and rulers.

use super::glyph::Glyph;
use super::rows::Rows;
use super::title;
use crate::files::error::Fault;
use crate::files::quoting::{inside, list_string, unescaped};
use crate::files::source::Titles;
use crate::files::text::{Piece, is_blank, is_fence, is_quote};

const ROW: &str = r#"a row is a list of cells in quotes, such as [" ","↑"," "]"#;

/// Whether the text is in this notation: a row opens in it, or a line that is no title starts with a bracket.
pub fn resembles(text: Piece) -> bool {
    let starts_with_bracket = |line: Piece| line.trim_start().text.starts_with('[') && !title::is_prose(line.text);
    text.text.contains('[') && (text.lines().take(2).any(starts_with_bracket) || first_row(text).is_some())
}

fn first_row(text: Piece) -> Option<Piece> {
    text.text.match_indices('[').map(|(place, _)| text.skip(place)).find(|&bracket| opens_row(bracket))
}

fn opens_row(text: Piece) -> bool {
    text.text.starts_with('[') && text.skip(1).trim_start().first().is_some_and(is_quote)
}

pub fn read(text: Piece, rows: &mut Rows, titles: &mut Titles) -> Result<(), Fault> {
    let mut rest = after_title(text, titles);
    let mut outer_may_open = true;
    loop {
        rest = rest.trim_start();
        rest = match rest.first() {
            None => return Ok(()),
            Some('[') if outer_may_open && !opens_row(rest) && opens_list(rest) => {
                outer_may_open = false;
                rest.skip(1)
            }
            Some('[') => {
                outer_may_open = false;
                skip_note(read_row(rest, rows)?)?
            }
            Some(']' | ',') if !outer_may_open => skip_note(rest)?,
            Some(_) if is_ruler(rest.line().text) || is_fence(rest.line().text) => rest.after_line(),
            Some(_) => return Err(Fault::new(rest.line().trim(), "this line is neither a row nor a ruler", ROW)),
        };
    }
}

/// Whether the bracket at the start has another, or nothing, after it on its line.
fn opens_list(text: Piece) -> bool {
    let after = text.skip(1).trim_indent();
    after.text.starts_with('[') || is_ruler(after.line().text)
}

/// Skips a first line of words, and the `field =` of a list copied from a program.
fn after_title<'a>(text: Piece<'a>, titles: &mut Titles) -> Piece<'a> {
    let is_title = |line: &Piece| {
        let ends_like_row = || line.text.split_once(']').is_some_and(|(row, _)| row.trim_end().ends_with(is_quote));
        let holds_list = || ends_like_row() || first_row(*line).is_some() || assigned(*line).is_some();
        title::is_prose(line.text) && !is_ruler(line.text) && !holds_list()
    };
    let title = text.lines().next().map(Piece::trim).filter(is_title);
    titles.extend(title.map(Piece::span));
    let rest = title.map_or(text, |title| text.from(title.end()));
    rest.lines().next().and_then(assigned).map_or(rest, |list| rest.from(list))
}

/// Where the list starts in a line such as `field = [`.
fn assigned(line: Piece) -> Option<usize> {
    let name = line.take_until(|character| matches!(character, '=' | '['));
    let value = line.from(name.end());
    let list = value.text.starts_with('=').then(|| value.skip(1).trim_start())?;
    list.text.starts_with('[').then_some(list.at)
}

/// Reads the row that `start` opens, and returns what follows its closing bracket.
fn read_row<'a>(start: Piece<'a>, rows: &mut Rows) -> Result<Piece<'a>, Fault> {
    let mut rest = start.skip(1).trim_start();
    while !rest.text.starts_with(']') {
        if rest.text.starts_with('[') && rest.at == start.skip(1).trim_start().at {
            return Err(Fault::new(rest.head(), "these lists are nested deeper than the limit of 2", ROW));
        } else if !rest.first().is_some_and(is_quote) {
            return Err(damaged(start, rest, "a cell in quotes"));
        }
        let cell = list_string(rest)?;
        let value = inside(cell).text;
        // JSON writers spell the arrows as escapes.
        let glyph = Glyph::whole(value).or_else(|| Glyph::whole(&unescaped(value).take(100).collect::<String>()));
        rows.cell(glyph, cell)?;
        rest = rest.from(cell.end()).trim_start();
        match rest.first() {
            Some(',') => rest = rest.skip(1).trim_start(),
            Some(']') => {}
            _ => return Err(damaged(start, rest, "a comma or `]`")),
        }
    }
    rows.end_row(rest.at)?;
    Ok(rest.skip(1))
}

fn damaged(row: Piece, found: Piece, expected: &str) -> Fault {
    let so_far = row.take(found.at - row.at);
    let line_ended = row.take(found.at - row.at).from(so_far.trim().end()).text.contains('\n');
    if found.is_empty() || line_ended && !found.first().is_some_and(is_quote) {
        Fault::new(row.from(so_far.trim().end()).take(0), "this row is not closed", "add `]` at its end")
    } else {
        Fault::new(found.head(), format!("this row is damaged: {expected} should be here"), ROW)
    }
}

/// Skips what follows a row on its line, unless that is another row.
fn skip_note(after_row: Piece) -> Result<Piece, Fault> {
    let note = after_row.skip_while(|character| character != '\n' && (is_blank(character) || ",]".contains(character)));
    if opens_row(note) {
        return Ok(note);
    }
    // A row that has lost its opening bracket or its first quote must not pass for a note.
    let line = note.line();
    let ends_like_row = line.text.trim_end_matches(|last| is_blank(last) || last == ',').strip_suffix(']');
    let starts_like_row = line.first().is_some_and(|first| is_quote(first) || first == '[');
    if starts_like_row && ends_like_row.is_some_and(|row| row.contains(is_quote)) {
        return Err(Fault::new(line.head(), "this row is damaged: it should start with `[` and a quote", ROW));
    }
    Ok(note.after_line())
}

/// Whether a line only numbers the rows or the columns.
fn is_ruler(line: &str) -> bool {
    const WORDS: [&str; 6] = ["columns", "column", "rows", "row", "->", "v"];
    let mut rest = line;
    loop {
        rest = rest.trim_start_matches(|mark: char| is_blank(mark) || mark.is_ascii_digit() || mark == '|');
        match WORDS.iter().find(|word| rest.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))) {
            Some(word) => rest = &rest[word.len()..],
            None => return rest.is_empty(),
        }
    }
}
