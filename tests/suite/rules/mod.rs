//! The rules of the drill and of the selection grid.

mod cases;
mod execution;
mod forecast;
mod history;
mod oracle;
mod plain;
mod promotion;
mod properties;
mod routines;
mod scatter;
mod selection;
pub mod sheet;
mod stored;
pub mod strategies;
mod tents;
mod timeline;
mod walls;

use fall_in::internal::drill::{Cell, Facing, Field, Ground, Promotion, Rank, Size, Soldier};
use fall_in::internal::files::{FieldOrLevel, Source, write_grid};
use fall_in::internal::puzzle::{Controller, Event};

/// A field in grid notation, with `/` or a line break between its rows.
fn grid(rows: &str) -> Field {
    match Source::from_text("field", &rows.replace('/', "\n")).unwrap().drill(Rank::Greenhorn).unwrap().value {
        FieldOrLevel::Field(field) => field,
        FieldOrLevel::Level(_) => panic!("a field was read as a level"),
    }
}

/// The way that [`grid`] reads, with single spaces.
fn drawn(field: &Field) -> String {
    write_grid(field).trim_end().replace('\n', " / ").split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A game on a bare field with no promotion, after these lines.
#[track_caller]
fn game(rows: &str, lines: &[&str]) -> Controller {
    let mut session = Controller::of_field(grid(rows), 0, Promotion::Off);
    lines.iter().for_each(|line| _ = say(&mut session, line));
    session
}

/// Carries out a line, and returns what its last command did.
#[track_caller]
fn say(session: &mut Controller, line: &str) -> Event {
    let commands = session.read(line).unwrap_or_else(|error| panic!("{line}: {error}"));
    commands.iter().filter_map(|command| session.apply(command)).reduce(|_, last| last).unwrap()
}

/// An open field with soldiers at (row, column).
fn field_of(rows: usize, columns: usize, soldiers: &[(u16, u16, Facing, Rank)]) -> Field {
    let soldiers =
        soldiers.iter().map(|&(row, column, facing, rank)| Soldier::new(Cell::new(row, column), facing, rank));
    Field::new(Ground::new(Size::new(rows, columns).unwrap(), []), soldiers.collect()).unwrap()
}
