//! The solver, the hints and the level generator.

mod agreement;
mod generator;
mod hints;
mod ladder;
mod oracle;
mod orders;
mod routine_hints;
mod routine_oracle;
mod routines;
mod squad_oracle;
mod squads;
mod starters;
mod verdicts;

use fall_in::internal::drill::{Allowed, Field, Instruction};
use fall_in::internal::files::Source;
use fall_in::internal::language::parse_instruction;
use fall_in::internal::puzzle::{Goal, Level, Limits};

fn level(field: &str, goal: &str) -> Level {
    let text = format!("format = 3\nfield = '''\n{field}\n'''\ngoal = '''\n{goal}\n'''\n");
    Source::from_text("test", &text).unwrap().level().unwrap().value
}

/// A field and a goal for each squad.
fn squads(squads: &[(&str, &str)]) -> Level {
    Level::of_squads(squads.iter().flat_map(|(field, goal)| level(field, goal).squads).collect()).unwrap()
}

fn level_of(field: &Field, goal: Goal, allowed: Allowed) -> Level {
    Level { allowed, ..Level::new(field.clone(), goal).unwrap() }
}

/// Semicolons part the lines, and a teaching parts its orders with `!`.
fn orders(shorthand: &str) -> Vec<Instruction> {
    shorthand.split(';').map(|order| parse_instruction(order).unwrap()).collect()
}

fn work(positions: u64) -> Limits {
    Limits { work: Some(positions), ..Limits::default() }
}
