//! A level written as a file.

use super::keys::Key;
use crate::files::field::{grid_with_plain_rank, write_goal};
use crate::files::quoting::string_literal;
use crate::puzzle::Level;

/// Keys with nothing to say are left out. A squad of one rank gets `rank`; a mixed one gets rank letters.
pub fn write_level(level: &Level) -> String {
    let soldiers = level.first().field.soldiers();
    let rank = soldiers.first().map(|first| first.rank).filter(|&rank| soldiers.iter().all(|other| other.rank == rank));
    let words = |text: &str| (!text.is_empty()).then(|| string_literal(text));
    let orders: Vec<String> = level.solution.iter().map(|order| string_literal(&order.to_string())).collect();
    let mut out = String::new();
    for (key, value) in [
        (Key::Format, Some(level.format().to_string())),
        (Key::Title, words(&level.title)),
        (Key::Brief, words(&level.brief)),
        (Key::Hint, words(level.first_hint())),
        (Key::Rank, rank.map(|rank| string_literal(rank.name()))),
        (Key::Routines, (level.allowed.routines > 0).then(|| level.allowed.routines.to_string())),
        (Key::StandingOrders, level.allowed.standing_orders.then(|| "true".into())),
        (Key::Par, level.par.map(|par| par.to_string())),
        (Key::Solution, (!orders.is_empty()).then(|| format!("[{}]", orders.join(", ")))),
    ] {
        if let Some(value) = value {
            out.extend([key.name(), " = ", &value, "\n"]);
        }
    }
    let mut rows = |key: Key, rows: String| out.extend([key.name(), " = \"\"\"\n", &rows, "\"\"\"\n"]);
    rows(Key::Field, grid_with_plain_rank(&level.first().field, rank));
    rows(Key::Goal, write_goal(level));
    out
}
