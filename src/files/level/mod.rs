//! Level files: TOML, read with the same forgiveness as every other notation.

mod keys;
mod squads;
mod table;
mod tidy;
mod value;
mod write;

use keys::Key;
use table::Table;
use toml::de::DeTable;
use value::Value;
pub use write::write_level;

use super::error::{Complaint, Fault};
use super::source::Titles;
use super::text::{Piece, is_blank, is_quote};
use crate::drill::{Allowed, Book};
use crate::puzzle::Level;

/// The newest `format` that is read. A level is written in the oldest that can hold it.
const FORMAT: u32 = 3;
/// A solution is played on loading only if its orders, written out in full, times the cells come to no more than this.
const MOST_WORK_FOR_A_TARGET: usize = 1_000_000;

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
    let parsed = DeTable::parse(&toml).map_err(|error| not_toml(&error))?.into_inner();
    let table = Table { parsed: &parsed, toml: &toml, name: "the level".into(), place: text.end()..text.end() };
    // First, since a newer format may have keys that are unknown here.
    let format = table.read(Key::Format, check_format)?.unwrap_or(1);
    table.check_keys(|_| true)?;
    refuse_newer_keys(&table, format)?;
    let squads = squads::read(&table, format, titles)?;
    let bare = Level::of_squads(squads).map_err(|error| Fault::new(text, error.to_string(), OUTLINE))?;
    let mut level = Level {
        allowed: Allowed {
            routines: table.read(Key::Routines, Value::routines)?.unwrap_or_default(),
            standing_orders: table.read(Key::StandingOrders, Value::switch)?.unwrap_or_default(),
        },
        title: table.read(Key::Title, Value::text)?.unwrap_or_default().to_owned(),
        brief: table.read(Key::Brief, Value::text)?.unwrap_or_default().to_owned(),
        hints: table.read(Key::Hint, Value::hints)?.unwrap_or_default(),
        par: table.read(Key::Par, Value::number)?,
        target: table.read(Key::Target, Value::score)?,
        limit: table.read(Key::Limit, Value::score)?,
        solution: table.read(Key::Solution, Value::orders)?.unwrap_or_default(),
        ..bare
    };
    if format >= 3 && level.to_beat().is_none() && is_quick_to_play(&level) {
        level.target = level.score(&level.solution).filter(|&score| score > 0);
    }
    Ok(level)
}

fn refuse_newer_keys(table: &Table, format: u32) -> Result<(), Fault> {
    if let Some(hints) = table.get(Key::Hint).filter(|hints| format < 3 && hints.parsed.get_ref().is_array()) {
        return Err(needs_format(3, "a list of hints", hints));
    }
    for (key, since) in
        [(Key::Squad, 3), (Key::Limit, 3), (Key::Target, 3), (Key::Routines, 2), (Key::StandingOrders, 2)]
    {
        if let Some(value) = table.get(key).filter(|_| format < since) {
            return Err(needs_format(since, &format!("`{}`", key.name()), value));
        }
    }
    Ok(())
}

fn needs_format(format: u32, what: &str, culprit: Value) -> Fault {
    culprit.fault(format!("a level with {what} needs format {format}"), format!("write format = {format} at the top"))
}

fn is_quick_to_play(level: &Level) -> bool {
    let cells: usize = level.squads.iter().map(|squad| squad.field.size().area()).sum();
    let mut book = Book::default();
    let mut orders = 0;
    for instruction in &level.solution {
        let Ok(next) = book.after(instruction) else { return false };
        book = next;
        orders += instruction.part().map_or(Ok(0), |part| book.length(part)).unwrap_or_default() as usize;
    }
    orders.saturating_mul(cells) <= MOST_WORK_FOR_A_TARGET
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
