//! A level's fields and goals: its own, or those of its `[[squad]]` tables.

use super::keys::Key;
use super::table::Table;
use super::{needs_format, value::Value};
use crate::drill::{Rank, Size};
use crate::files::error::{Complaint, Fault};
use crate::files::field::{blame_mark, read_field, read_goal};
use crate::files::source::Titles;
use crate::language::count;
use crate::puzzle::{LevelError, MOST_SQUADS, Squad};

pub fn read(level: &Table, format: u32, titles: &mut Titles) -> Result<Vec<Squad>, Fault> {
    let rank = level.read(Key::Rank, Value::rank)?.unwrap_or_default();
    let Some(list) = level.get(Key::Squad) else {
        return Ok(vec![read_squad(level, rank, format, titles)?]);
    };
    if let Some(own) = level.get(Key::Field).or(level.get(Key::Goal)) {
        let message = format!("a level with [[squad]] tables has no `{}` of its own", own.key.name());
        return Err(own.fault(message, "put [[squad]] on a line above this field and its goal"));
    }
    let tables = list.tables()?;
    if !(1..=MOST_SQUADS).contains(&tables.len()) {
        let place = tables.get(MOST_SQUADS).map_or(list.parsed.span(), |table| table.place.clone());
        let help = format!("write one [[squad]] for each, up to the limit of {MOST_SQUADS}");
        return Err(Complaint::new(LevelError::Squads(tables.len()).to_string(), help).at(place));
    }
    let mut squads = Vec::new();
    for table in &tables {
        table.check_keys(|key| matches!(key, Key::Field | Key::Goal))?;
        squads.push(read_squad(table, rank, format, titles)?);
    }
    Ok(squads)
}

fn read_squad(table: &Table, rank: Rank, format: u32, titles: &mut Titles) -> Result<Squad, Fault> {
    let written = table.required(Key::Field)?;
    let field = written.rows(titles, |rows, titles| read_field(rows, rank, titles))?;
    if format < 3 && !field.ground().tents().is_empty() {
        return Err(needs_format(3, "a tent", written));
    } else if format < 2 && field.ground().has_plates_or_gates() {
        return Err(needs_format(2, "plates or gates", written));
    }
    let drawn = table.required(Key::Goal)?;
    let (goal, size) = drawn.rows(titles, read_goal)?;
    if size != field.size() {
        let message = format!("the goal has {}, but the field has {}", extent(size), extent(field.size()));
        return Err(drawn.fault(message, "draw the goal at the same size as the field"));
    }
    Squad::new(field, goal).or_else(|error| match error {
        LevelError::MarkOnSandbag(cell) | LevelError::MarkOutside(cell) => {
            let complaint = Complaint::new(error.to_string(), "move the mark, or take the sandbag out of the field");
            drawn.rows(titles, |rows, _| Err(blame_mark(rows, cell, complaint)))
        }
        _ => Err(drawn.fault(error.to_string(), "remove marks, or add soldiers")),
    })
}

fn extent(size: Size) -> String {
    format!("{} of {}", count(size.rows().into(), "row"), count(size.columns().into(), "cell"))
}
