//! Plays one answer on one level.

use std::sync::Arc;

use super::answers::Line;
use crate::files::{is_line_of_orders, resembles_orders};
use crate::language::{Command, LineError, count};
use crate::puzzle::{Level, Session};

pub struct Attempt<'a> {
    /// `None` unless it solves the level.
    pub score: Option<u32>,
    pub marks: usize,
    /// How near it came.
    pub why: String,
    /// The lines before the first order, and those from the first bad line on.
    pub passed_over: [&'a [Line<'a>]; 2],
}

/// Plays lines, each with its number, to their end, their `quit` or the first that is bad.
pub fn play_script<'a>(
    session: &mut Session,
    lines: impl IntoIterator<Item = Line<'a>>,
) -> Result<(), (usize, LineError)> {
    for (number, line) in lines {
        for command in session.read(line).map_err(|error| (number, error))? {
            if command == Command::Quit {
                return Ok(());
            }
            session.apply(&command);
        }
    }
    Ok(())
}

pub fn attempt<'a>(level: &Arc<Level>, lines: &'a [Line<'a>]) -> Attempt<'a> {
    let (before, orders) =
        lines.split_at(lines.iter().position(|(_, line)| is_line_of_orders(line)).unwrap_or(lines.len()));
    let mut session = Session::of_level(level.clone());
    let stop = play_script(&mut session, orders.iter().copied()).err();
    let after = stop.map_or(&[][..], |(bad, _)| &orders[orders.partition_point(|&(number, _)| number < bad)..]);
    let marks = level.goal.marks_met(session.field());
    let score = session.is_solved().then(|| session.score());
    let why =
        if score.is_some() { String::new() } else { why(&session, level, marks, orders.is_empty(), [before, after]) };
    Attempt { score, marks, why, passed_over: [before, after] }
}

fn why(session: &Session, level: &Level, marks: usize, has_no_orders: bool, [before, after]: [&[Line]; 2]) -> String {
    let fault = |&(number, line): &Line| Some(format!("line {number}: {}", session.read(line).err()?));
    // A line that was passed over may have been meant as the first order or the last.
    let typo = || before.iter().chain(after).find(|(_, line)| resembles_orders(line));
    let is_order = |(_, line): &Line| is_line_of_orders(line) || session.read(line).is_ok();
    if has_no_orders {
        return typo().or(before.first()).and_then(fault).unwrap_or_default();
    } else if after.iter().any(is_order) {
        return fault(&after[0]).unwrap_or_default();
    }
    let (wanted, soldiers) = (level.goal.marks().len(), session.field().soldiers().len());
    let mut why = format!("{marks} of {}", count(wanted, "mark"));
    if marks == wanted {
        why += &format!(", but {} too many", count(soldiers - wanted, "soldier"));
    }
    why.extend(typo().and_then(fault).map(|typo| format!("; {typo}")));
    why
}
