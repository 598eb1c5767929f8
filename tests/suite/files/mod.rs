//! Reading and writing files, scripts and share codes.

mod disk;
mod errors;
mod fields;
mod format_3;
mod forms;
mod levels;
mod limits;
mod manual;
mod pastes;
mod rosters;
mod round_trips;
mod scripts;
mod share_codes;

use fall_in::internal::drill::{Field, Rank};
use fall_in::internal::files::{FieldOrLevel, FileError, Loaded, Source};
use fall_in::internal::puzzle::Level;
use fall_in::internal::roster::{Roster, Slot};

const CLOSE_UP: &str = include_str!("../../cases/close-up.toml");

fn source(text: &str) -> Source {
    Source::from_text("sample", text).unwrap()
}

fn case(name: &str) -> Source {
    Source::from_path(&std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/files").join(name)).unwrap()
}

fn load_field(source: &Source, rank: Rank) -> Loaded<Field> {
    source.drill(rank).unwrap_or_else(|error| panic!("{error}")).map(|drill| match drill {
        FieldOrLevel::Field(field) => field,
        FieldOrLevel::Level(_) => panic!("a level, not a field"),
    })
}

fn field(text: &str) -> Field {
    load_field(&source(text), Rank::Greenhorn).value
}

fn level(text: &str) -> Level {
    source(text).level().unwrap_or_else(|error| panic!("{error}")).value
}

fn roster(text: &str) -> Roster {
    source(text).roster().unwrap_or_else(|error| panic!("{error}")).value
}

/// The names by row, with `""` for an empty slot.
fn names(roster: &Roster) -> Vec<Vec<&str>> {
    let row = |row| (0..roster.columns()).map(|column| roster.name(Slot::new(row, column)).unwrap_or("")).collect();
    (0..roster.rows()).map(row).collect()
}

fn drill_error(text: &str) -> FileError {
    source(text).drill(Rank::Greenhorn).expect_err(text)
}

#[track_caller]
fn assert_fault(error: FileError, position: (usize, usize), cause: &str) {
    assert_eq!(error.position(), Some(position), "{error}");
    assert!(error.to_string().contains(cause), "no {cause:?} in\n{error}");
    assert!(!error.help().is_empty(), "{error}");
}

fn utf_16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}
