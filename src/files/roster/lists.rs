//! A roster as nested lists, in the style of JSON, Python or Ruby, or in the braces of Java, C# or Go.

use super::slots::Slots;
use crate::files::error::Fault;
use crate::files::quoting::{inside, list_string, unescaped};
use crate::files::text::{Piece, is_blank, is_quote};

const LIST: &str = r#"a roster is a list of rows of names in quotes, such as [["Ann", ""], ["Bo", "Cy"]]"#;

const OPENING: [char; 3] = ['[', '{', '('];
/// How many brackets are tried, and how many bytes to each side of one are looked at.
const EFFORT: usize = 2000;

/// The text from the bracket that opens the roster, if it is in this notation and not CSV with a name like `[CPU]`.
pub fn start(text: Piece) -> Option<Piece> {
    // Square brackets go first, since the braces of a JSON object or the parentheses of a call may stand round them.
    OPENING.into_iter().find_map(|bracket| first_list(text, bracket))
}

fn first_list(text: Piece, bracket: char) -> Option<Piece> {
    let opens_roster = |&place: &usize| {
        let before = &text.text[text.text.floor_char_boundary(place.saturating_sub(EFFORT))..place];
        let is_index = bracket == '[' && before.ends_with(|last: char| last.is_alphanumeric() || last == ']');
        let starts_item =
            before.trim_end_matches(is_blank).chars().next_back().is_none_or(|last| "=:(`".contains(last));
        let after = text.skip(place + 1);
        let after = after.take(after.text.floor_char_boundary(EFFORT));
        let inside = skip_type(skip_filler(after));
        match inside.first() {
            // Parentheses are common in names and titles.
            Some(first) if bracket == '(' => starts_item && (first == '(' || is_quote(first)),
            Some(first) if OPENING.contains(&first) => {
                starts_item || !is_index && !before.rsplit('\n').next().unwrap_or("").contains([',', ';', '"'])
            }
            Some(']') => starts_item && !text.text.contains('{'),
            Some(first) if is_quote(first) => !is_index,
            // Names without quotes: an error to be shown, not CSV with brackets in its first and last names.
            _ => starts_item && after.line().take_until(|mark| mark == closing(bracket)).text.contains(','),
        }
    };
    let mut brackets = text.text.match_indices(bracket).map(|(place, _)| place).take(EFFORT);
    brackets.find(opens_roster).map(|place| text.skip(place))
}

pub fn read(start: Piece, slots: &mut Slots) -> Result<(), Fault> {
    if skip_type(skip_filler(start.skip(1))).text.starts_with(OPENING) {
        return read_list(start, |row| read_row(skip_type(row), slots)).map(drop);
    }
    // Rows with no list around them.
    let mut rest = start;
    while rest.first() == start.first() {
        rest = skip_filler(read_row(rest, slots)?);
        rest = skip_filler(rest.skip(usize::from(rest.text.starts_with(','))));
    }
    Ok(())
}

fn read_row<'a>(start: Piece<'a>, slots: &mut Slots) -> Result<Piece<'a>, Fault> {
    if !start.text.starts_with(OPENING) {
        return Err(Fault::new(start.head(), "a row should start here, with `[`", LIST));
    }
    let rest = read_list(start, |item| read_name(item, slots))?;
    slots.end_row(rest.at - 1)?;
    Ok(rest)
}

fn read_name<'a>(start: Piece<'a>, slots: &mut Slots) -> Result<Piece<'a>, Fault> {
    let word = start.take_until(|character| !character.is_alphanumeric());
    let (written, name) = match start.first() {
        Some(first) if OPENING.contains(&first) => {
            let help = format!("check that the row before is closed; {LIST}");
            return Err(Fault::new(start.head(), "these lists are nested deeper than the limit of 2", help));
        }
        Some(first) if is_quote(first) => list_string(start).map(|string| (string, inside(string).text))?,
        _ if ["null", "none", "nil"].iter().any(|nothing| word.text.eq_ignore_ascii_case(nothing)) => (word, ""),
        _ => return Err(Fault::new(word, "a name in quotes should be here", LIST)),
    };
    slots.slot(unescaped(name), written)?;
    Ok(start.from(written.end()))
}

/// Reads the list that `start` opens and returns what follows it. `read_item` does the same for one item.
fn read_list<'a>(
    start: Piece<'a>,
    mut read_item: impl FnMut(Piece<'a>) -> Result<Piece<'a>, Fault>,
) -> Result<Piece<'a>, Fault> {
    let mut rest = skip_filler(start.skip(1));
    let (closing, mut item_may_follow) = (start.first().map_or(']', closing), true);
    loop {
        rest = match rest.first() {
            None => return Err(Fault::new(start.head(), "this list is never closed", format!("add its `{closing}`"))),
            Some(next) if next == closing => return Ok(rest.skip(1)),
            Some(_) if item_may_follow => skip_filler(read_item(rest)?),
            Some(',') => skip_filler(rest.skip(1)),
            Some(_) => return Err(Fault::new(rest.head(), format!("a comma or `{closing}` should be here"), LIST)),
        };
        item_may_follow = !item_may_follow;
    }
}

fn closing(opening: char) -> char {
    match opening {
        '{' => '}',
        '(' => ')',
        _ => ']',
    }
}

/// Skips the `new String[]` that Java and C# put before a row.
fn skip_type(text: Piece) -> Piece {
    if !text.text.starts_with("new") {
        return text;
    }
    let rest = text.skip_while(|mark| mark.is_ascii_alphabetic() || is_blank(mark) || "[]".contains(mark));
    if rest.text.starts_with('{') { rest } else { text }
}

/// Skips white space, and the comments of the languages that such lists are copied from.
fn skip_filler(text: Piece) -> Piece {
    let mut rest = text.trim_start();
    while rest.text.starts_with('#') || rest.text.starts_with("//") {
        rest = rest.after_line().trim_start();
    }
    rest
}
