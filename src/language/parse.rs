//! Reads a line exactly, or not at all.

use super::diagnose::diagnose;
use super::error::Fault;
use super::mend::mend;
use super::phrase::{Found, Meaning};
use super::phrasebook::{find_address, find_deed};
use super::words::{Word, clauses, span_of};
use super::{Command, LineError};
use crate::drill::{Address, Order};

/// The longest line that is read.
pub const MAX_LINE_BYTES: usize = 4096;

/// All that a line asks for, in turn; nothing for a blank line. One clause that is not understood fails the whole line.
pub fn parse_line(line: &str) -> Result<Vec<Command>, LineError> {
    read_clauses(line, &clauses_within_limit(line)?)
}

/// A line that must hold exactly one order, as in a level's `solution`.
pub fn parse_order(line: &str) -> Result<Order, LineError> {
    let clauses = clauses_within_limit(line)?;
    let commands = read_clauses(line, &clauses).map_err(LineError::for_one_order)?;
    let (fault, span) = match commands[..] {
        [Command::Order(order)] => return Ok(order),
        [] => (Fault::NoOrder, 0..line.len()),
        [_] => (Fault::NotAnOrder, span_of(&clauses[0])),
        _ => (Fault::SeveralOrders, span_of(&clauses[1])),
    };
    Err(LineError::new(line, span, fault, Vec::new()))
}

fn clauses_within_limit(line: &str) -> Result<Vec<Vec<Word>>, LineError> {
    if line.len() > MAX_LINE_BYTES {
        let excess = line.floor_char_boundary(MAX_LINE_BYTES)..line.len();
        return Err(LineError::new(line, excess, Fault::TooLong, Vec::new()));
    }
    let mut clauses = clauses(line);
    clauses.pop_if(|open| open.is_empty());
    Ok(clauses)
}

fn read_clauses(line: &str, clauses: &[Vec<Word>]) -> Result<Vec<Command>, LineError> {
    let read = |words: &Vec<Word>| {
        Clause::read(words).command().ok_or_else(|| {
            let (fault, span) = diagnose(words);
            LineError::new(line, span, fault, mend(clauses).unwrap_or_default())
        })
    };
    clauses.iter().map(read).collect()
}

/// The words of one order, as far as they can be read.
pub struct Clause<'a> {
    pub address: Option<Found<'a>>,
    pub after_address: &'a [Word],
    pub deed: Option<Found<'a>>,
    pub after_deed: &'a [Word],
}

impl<'a> Clause<'a> {
    pub fn read(words: &'a [Word]) -> Self {
        let address = find_address(words);
        let after_address = &words[address.map_or(0, |found| found.length)..];
        let deed = find_deed(after_address);
        Self { address, after_address, deed, after_deed: &after_address[deed.map_or(0, |found| found.length)..] }
    }

    /// Whom it is for; `None` if its address is faulty.
    pub fn whom(&self) -> Option<Address> {
        match self.address.map_or(Some(Meaning::Address(Address::Everybody)), sound_meaning)? {
            Meaning::Address(address) => Some(address),
            _ => None,
        }
    }

    /// What it asks for, if every word of it is right.
    pub fn command(&self) -> Option<Command> {
        match sound_meaning(self.deed.filter(|_| self.after_deed.is_empty())?)? {
            Meaning::Command(Command::Order(order)) => Some(Command::Order(Order::new(self.whom()?, order.action))),
            Meaning::Command(command) if self.address.is_none() => Some(command),
            _ => None,
        }
    }
}

fn sound_meaning(found: Found) -> Option<Meaning> {
    let flawed = found.numeral.and_then(|word| word.number?.flaw).is_some();
    (!found.near_miss && !flawed).then_some(found.meaning)
}
