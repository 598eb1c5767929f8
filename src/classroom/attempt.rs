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
    /// How near a miss came.
    pub why: String,
    /// The lines before the first order and after the last that was played, unless one of them is all of `why`.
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
    let (marks, score) = (level.goal.marks_met(session.field()), session.is_solved().then(|| session.score()));
    let fault = |&(number, line): &Line| Some(format!("line {number}: {}", session.read(line).err()?));
    // A line that was passed over may have been meant as the first order or the last.
    let typo = || before.iter().chain(after).find(|(_, line)| resembles_orders(line));
    let is_order = |(_, line): &Line| is_line_of_orders(line) || session.read(line).is_ok();
    let (why, passed_over) = if score.is_some() {
        (None, [before, after])
    } else if orders.is_empty() {
        (typo().or(before.first()).and_then(fault), [&[][..]; 2])
    } else if after.iter().any(is_order) {
        (after.first().and_then(fault), [before, &[]])
    } else {
        let typo = typo().and_then(fault).map(|typo| format!("; {typo}")).unwrap_or_default();
        (Some(nearness(marks, level.goal.marks().len(), session.field().soldiers().len()) + &typo), [before, after])
    };
    Attempt { score, marks, why: why.unwrap_or_default(), passed_over }
}

fn nearness(met: usize, marks: usize, soldiers: usize) -> String {
    let surplus = (met == marks).then(|| format!(", but {} too many", count(soldiers - marks, "soldier")));
    format!("{met} of {}{}", count(marks, "mark"), surplus.unwrap_or_default())
}
