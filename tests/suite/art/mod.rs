//! Pictures, the display face, sounds and motion.

mod acts;
mod board;
mod characters;
mod choreography;
mod film;
mod font;
mod layout;
mod pictures;
mod sound;

use fall_in::internal::drill::{Field, Instruction, Position, Promotion, Rank};
use fall_in::internal::files::{FieldOrLevel, Source};
use fall_in::internal::language;
use fall_in::internal::puzzle::Level;

const COMMANDERS: [&str; 16] = [
    "Ryu", "E.Honda", "Blanka", "Guile", "Balrog", "Vega", "Ken", "Chun Li", "Zangief", "Dhalsim", "Sagat", "M.Bison",
    "T.Hawk", "Fei Long", "Deejay", "Cammy",
];

/// Rows are parted by `/`.
fn level(field: &str, goal: &str) -> Level {
    let [field, goal] = [field, goal].map(|rows| rows.replace('/', "\n"));
    let text = format!("format = 3\nfield = \'\'\'\n{field}\n\'\'\'\ngoal = \'\'\'\n{goal}\n\'\'\'");
    Source::from_text("test", &text).unwrap().level().unwrap().value
}

/// Rows are parted by `/`.
fn field(rows: &str) -> Field {
    let drill = Source::from_text("test", &rows.replace('/', "\n")).unwrap().drill(Rank::Greenhorn).unwrap();
    let FieldOrLevel::Field(field) = drill.value else { panic!("{rows} is a level") };
    field
}

fn starters() -> Vec<Level> {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/starters-3")).unwrap();
    let read = |path| Source::from_text("starter", &std::fs::read_to_string(path).unwrap()).unwrap().level().unwrap();
    folder.map(|entry| read(entry.unwrap().path()).value).collect()
}

fn instruction(words: &str) -> Instruction {
    language::parse_instruction(words).unwrap()
}

fn after(field: Field, instructions: &[&str]) -> Position {
    let mut position = Position::new(field, 1);
    instructions.iter().for_each(|words| _ = position.give(&instruction(words), Promotion::Off).unwrap());
    position
}
