//! A level written as a file.

use super::keys::Key;
use crate::files::field::{grid_with_plain_rank, write_goal};
use crate::files::quoting::string_literal;
use crate::puzzle::Level;

/// Keys with nothing to say are left out. Men of one rank get `rank`; mixed ones get rank letters.
pub fn write_level(level: &Level) -> String {
    let mut ranks = level.squads.iter().flat_map(|squad| squad.field.soldiers()).map(|soldier| soldier.rank);
    let rank = ranks.next().filter(|&first| ranks.all(|other| other == first));
    let words = |text: &str| (!text.is_empty()).then(|| string_literal(text));
    let number = |number: Option<u32>| number.map(|number| number.to_string());
    let orders: Vec<String> = level.solution.iter().map(ToString::to_string).collect();
    let mut out = String::new();
    for (key, value) in [
        (Key::Format, number(Some(level.format()))),
        (Key::Title, words(&level.title)),
        (Key::Brief, words(&level.brief)),
        (Key::Hint, if level.hints.len() > 1 { Some(list(&level.hints)) } else { words(level.first_hint()) }),
        (Key::Rank, rank.map(|rank| string_literal(rank.name()))),
        (Key::Routines, (level.allowed.routines > 0).then(|| level.allowed.routines.to_string())),
        (Key::StandingOrders, level.allowed.standing_orders.then(|| "true".into())),
        (Key::Limit, number(level.limit)),
        (Key::Target, number(level.target)),
        (Key::Par, number(level.par)),
        (Key::Solution, (!orders.is_empty()).then(|| list(&orders))),
    ] {
        if let Some(value) = value {
            out.extend([key.name(), " = ", &value, "\n"]);
        }
    }
    for squad in &level.squads {
        if level.squads.len() > 1 {
            out.extend(["\n[[", Key::Squad.name(), "]]\n"]);
        }
        for (key, rows) in [(Key::Field, grid_with_plain_rank(&squad.field, rank)), (Key::Goal, write_goal(squad))] {
            out.extend([key.name(), " = \"\"\"\n", &rows, "\"\"\"\n"]);
        }
    }
    out
}

/// On one line if that is short. A list of very many items stays on one too, since line breaks count toward a limit.
fn list(items: &[String]) -> String {
    let literals: Vec<String> = items.iter().map(|item| string_literal(item)).collect();
    let one_line = literals.join(", ");
    if one_line.len() <= 100 || items.len() > 100 {
        format!("[{one_line}]")
    } else {
        format!("[\n    {},\n]", literals.join(",\n    "))
    }
}
