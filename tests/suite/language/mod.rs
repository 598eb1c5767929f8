//! The order line: what is understood, what is refused, and what the player is told.

mod as_written;
mod completion;
mod field_words;
mod mistakes;
mod properties;
mod replies;
mod sheet;
mod wordings;

use fall_in::internal::drill::{Field, Name, Rank};
use fall_in::internal::files::{FieldOrLevel, Source};
use fall_in::internal::language::Voice;
use fall_in::internal::language::{parse_line, parse_line_after};

/// What a line means, in canonical wording.
#[track_caller]
fn meaning(line: &str) -> String {
    let commands = parse_line(line).unwrap_or_else(|error| panic!("{line:?}: {error}"));
    commands.iter().map(|command| command.wording(Voice::Gruff)).collect::<Vec<_>>().join(" ")
}

/// The same, where a routine of this name has been taught.
#[track_caller]
fn meaning_after(name: &str, line: &str) -> String {
    let taught = [Name::new(name).unwrap()];
    let commands = parse_line_after(line, &taught).unwrap_or_else(|error| panic!("{line:?}: {error}"));
    commands.iter().map(|command| command.wording(Voice::Gruff)).collect::<Vec<_>>().join(" ")
}

/// A field in grid notation, with `/` between its rows.
fn field(grid: &str) -> Field {
    match Source::from_text("field", &grid.replace('/', "\n")).unwrap().drill(Rank::Greenhorn).unwrap().value {
        FieldOrLevel::Field(field) => field,
        FieldOrLevel::Level(level) => level.first().field.clone(),
    }
}
