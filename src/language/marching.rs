//! A line as Versus reads it, where `March East!` is one order and stands for the turn.

use super::fold::Folded;
use super::margins::bodies;
use super::parse::Clause;
use super::phrase::Meaning;
use super::phrasebook::find_deed;
use super::words::{Word, clauses};
use super::{Command, LineError, MAX_LINE_BYTES, parse_line};
use crate::drill::{Action, Address, Order};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Marching {
    Commands(Vec<Command>),
    /// With no action yet.
    Address(Address),
}

pub fn parse_marching(line: &str) -> Result<Marching, LineError> {
    let error = match parse_line(line) {
        Ok(commands) => return Ok(Marching::Commands(commands)),
        Err(error) if line.len() > MAX_LINE_BYTES => return Err(error),
        Err(error) => error,
    };
    let line = &Folded::new(line).text;
    let read = |body| {
        let mut clauses = clauses(line, body, &[]);
        clauses.pop_if(|open| open.is_empty());
        let clauses: Vec<Clause> = clauses.iter().map(|words| Clause::read(words, &[])).collect();
        match &clauses[..] {
            [only] if only.after_address.is_empty() => {
                only.whom().filter(|it| it.axis().is_some()).map(Marching::Address)
            }
            _ => clauses.iter().map(read_clause).collect::<Option<_>>().map(Marching::Commands),
        }
    };
    bodies(line).into_iter().find_map(read).ok_or(error)
}

fn read_clause(clause: &Clause) -> Option<Command> {
    clause.command(None).or_else(|| Some(Order::new(clause.whom()?, travel(clause.after_address)?).into()))
}

/// The turn that `go east` begins with, or the march if it is longer than a step.
fn travel(words: &[Word]) -> Option<Action> {
    let whole = |words| find_deed(words).filter(|found| found.length == words.len());
    if let Some(found) = whole(words)
        && let Meaning::Travel(turn, march) = found.meaning
    {
        let is_sound = found.numeral.and_then(|word| word.number?.flaw).is_none();
        return is_sound.then_some(if march.beats() == Some(1) { turn } else { march });
    }
    // `March to me` has no such phrase of its own.
    let (verb, rest) = words.split_first()?;
    let marches = ["go", "march", "move", "walk", "step", "advance"].contains(&verb.text.as_str());
    match whole(rest).filter(|found| marches && !found.near_miss)?.meaning {
        Meaning::Action(turn @ Action::Face(_)) => Some(turn),
        _ => None,
    }
}
