//! Plays one answer on one level.

use std::sync::Arc;

use super::answers::Line;
use super::headings::is_signature;
use crate::files::{is_line_of_orders, resembles_orders};
use crate::language::{Command, LineError, count};
use crate::puzzle::{Controller, Level};

pub struct Attempt<'a> {
    /// `None` unless it solves the level.
    pub score: Option<u32>,
    pub marks: usize,
    /// How near a miss came.
    pub why: String,
    /// The lines that were played, or that `why` accounts for. The rest were passed over.
    pub heeded: &'a [Line<'a>],
}

/// Plays lines, each with its number, to their end, their `quit` or the first that is bad.
pub fn play_script<'a>(
    session: &mut Controller,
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
    let first = lines.iter().position(|(_, line)| is_line_of_orders(line) && !is_signature(line));
    let (before, orders) = lines.split_at(first.unwrap_or(lines.len()));
    let mut session = Controller::of_level(level.clone());
    let stop = play_script(&mut session, orders.iter().copied()).err();
    let (played, after) =
        orders.split_at(stop.map_or(orders.len(), |(bad, _)| orders.partition_point(|it| it.0 < bad)));
    let (marks, score) = (level.first().goal.marks_met(session.field()), session.is_solved().then(|| session.score()));
    let fault = |&(number, line): &Line| Some(format!("line {number}: {}", session.read(line).err()?));
    // A line that was passed over may have been meant as the first order or the last.
    let typo = || before.iter().chain(after).find(|(_, line)| resembles_orders(line));
    let is_order = |(_, line): &Line| is_line_of_orders(line) || session.read(line).is_ok();
    let (why, heeded) = if score.is_some() {
        (None, played)
    } else if orders.is_empty() {
        (typo().or(before.first()).and_then(fault).or_else(|| Some("there is no order in it".into())), lines)
    } else if after.iter().any(is_order) {
        (after.first().and_then(fault), orders)
    } else {
        let typo = typo().and_then(fault).map(|typo| format!("; {typo}")).unwrap_or_default();
        (Some(nearness(marks, level.first().goal.marks().len(), session.field().soldiers().len()) + &typo), played)
    };
    Attempt { score, marks, why: why.unwrap_or_default(), heeded }
}

fn nearness(met: usize, marks: usize, soldiers: usize) -> String {
    let surplus = (met == marks).then(|| format!(", but {} too many", count(soldiers - marks, "soldier")));
    format!("{met} of {}{}", count(marks, "mark"), surplus.unwrap_or_default())
}
