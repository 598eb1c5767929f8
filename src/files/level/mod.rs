//! Level files: TOML, read with the same forgiveness as every other notation.

mod keys;
mod tidy;
mod value;
mod write;

use keys::Key;
use toml::de::DeTable;
use value::Value;
pub use write::write_level;

use super::error::{Complaint, Fault};
use super::field::{blame_mark, read_field, read_goal};
use super::source::Titles;
use super::text::{Piece, is_blank, is_quote};
use crate::drill::{Allowed, Size};
use crate::language::count;
use crate::puzzle::{Level, LevelError};

/// The newest `format` that is read. A level is written in the oldest that can hold it.
const FORMAT: u32 = 2;

pub const OUTLINE: &str = r#"a level has field = """…""" and goal = """…""", with a row to a line between the quotes"#;

/// Whether a line gives one of a level's keys a value. `field = [` alone is a list copied from a program.
pub fn resembles(text: Piece) -> bool {
    let gives_key = |line: Piece| {
        let Some((key, value)) = line.text.split_once('=') else { return false };
        let value = value.trim_start_matches(is_blank);
        match Key::named(key.trim_matches(|character| is_blank(character) || is_quote(character))) {
            Some(Key::Field) => !value.starts_with('['),
            Some(_) => true,
            None => value.starts_with("\"\"\"") && !key.contains(['[', '"', '|']),
        }
    };
    text.text.contains('=') && text.lines().any(gives_key)
}

pub fn read(text: Piece, titles: &mut Titles) -> Result<Level, Fault> {
    let toml = tidy::tidy(text, titles)?;
    let table = DeTable::parse(&toml).map_err(|error| not_toml(&error))?.into_inner();
    let value = |key: Key| table.get(key.name()).map(|parsed| Value { key, parsed, toml: &toml });
    // First, since a newer format may have keys that are unknown here.
    let format = value(Key::Format).map(check_format).transpose()?.unwrap_or(1);
    let unknown =
        table.keys().filter(|key| Key::named(key.get_ref()).is_none_or(|known| known.name() != key.get_ref()));
    if let Some(key) = unknown.min_by_key(|key| key.span().start) {
        return Err(Key::unknown(key.get_ref()).at(key.span()));
    }
    let required = |key: Key| {
        let missing =
            || Complaint::new(format!("the level has no `{}`", key.name()), OUTLINE).at(text.end()..text.end());
        value(key).ok_or_else(missing)
    };
    let words = |key: Key| value(key).map_or(Ok(""), Value::text).map(str::to_owned);
    let rank = value(Key::Rank).map(Value::rank).transpose()?.unwrap_or_default();
    let field = required(Key::Field)?.rows(titles, |rows, titles| read_field(rows, rank, titles))?;
    let with_gates = value(Key::Field).filter(|_| field.ground().has_plates_or_gates());
    if let Some(newer) = value(Key::Routines).or(value(Key::StandingOrders)).or(with_gates).filter(|_| format < 2) {
        let what = if newer.key == Key::Field { "plates or gates".into() } else { format!("`{}`", newer.key.name()) };
        return Err(newer.fault(format!("a level with {what} needs format 2"), "write format = 2 at the top"));
    }
    let allowed = Allowed {
        routines: value(Key::Routines).map(Value::routines).transpose()?.unwrap_or_default(),
        standing_orders: value(Key::StandingOrders).map(Value::switch).transpose()?.unwrap_or_default(),
    };
    let drawn = required(Key::Goal)?;
    let (goal, size) = drawn.rows(titles, read_goal)?;
    if size != field.size() {
        let message = format!("the goal has {}, but the field has {}", extent(size), extent(field.size()));
        return Err(drawn.fault(message, "draw the goal at the same size as the field"));
    }
    let bare = Level::new(field, goal).or_else(|error| match error {
        LevelError::MarkOnSandbag(cell) | LevelError::MarkOutside(cell) => {
            let complaint = Complaint::new(error.to_string(), "move the mark, or take the sandbag out of the field");
            drawn.rows(titles, |rows, _| Err(blame_mark(rows, cell, complaint)))
        }
        LevelError::TooManyMarks { .. } => Err(drawn.fault(error.to_string(), "remove marks, or add soldiers")),
    })?;
    Ok(Level {
        allowed,
        title: words(Key::Title)?,
        brief: words(Key::Brief)?,
        par: value(Key::Par).map(Value::number).transpose()?,
        solution: value(Key::Solution).map(Value::orders).transpose()?.unwrap_or_default(),
        ..bare.with_hint(words(Key::Hint)?)
    })
}

fn not_toml(error: &toml::de::Error) -> Fault {
    let help = match error.message() {
        message if message.contains("duplicate") => "give each key once",
        message if message.contains("recursion") => "a level's keys are single words, with no dots",
        message if message.contains("escape") => r"write \\ for a backslash",
        _ => r#"each line is key = value, with text in quotes: title = "Close up""#,
    };
    Complaint::new(format!("this is not valid TOML: {}", error.message()), help).at(error.span().unwrap_or(0..0))
}

fn check_format(format: Value) -> Result<u32, Fault> {
    match format.number()? {
        0 => Err(format.fault("there is no format 0", "write format = 1")),
        known @ 1..=FORMAT => Ok(known),
        newer => Err(format.fault(
            format!("this level has format {newer}, which is newer than this game's format {FORMAT}"),
            "open it with a newer version of Fall In",
        )),
    }
}

fn extent(size: Size) -> String {
    format!("{} of {}", count(size.rows().into(), "row"), count(size.columns().into(), "cell"))
}
