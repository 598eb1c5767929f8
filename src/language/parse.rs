//! Reads a line exactly, or not at all.

use std::ops::Range;
use std::sync::Arc;

use super::diagnose::diagnose;
use super::error::{Fault, Finding};
use super::fold::Folded;
use super::margins::{bodies, body};
use super::mend::mend;
use super::phrase::{Found, Meaning};
use super::phrasebook::{find_address, find_deed};
use super::routines::{Heading, read_call};
use super::sheet_words::{gather_edits, is_edit_heading, read_sheet_command};
use super::words::{Word, clauses, span_of};
use super::{Command, LineError};
use crate::drill::{Address, Call, Instruction, MOST_PARTS, Name, Order, Part, Refusal, Routine};

/// The longest line that is read.
pub const MAX_LINE_BYTES: usize = 4096;

/// What the player has said before, and a line may refer to.
#[derive(Clone, Copy, Debug, Default)]
pub struct Said<'a> {
    /// These may be called without `Do`.
    pub taught: &'a [Name],
    /// What `again` gives.
    pub last: Option<Part>,
}

/// A command, and its bytes in the line.
pub type Placed = (Command, Range<usize>);

/// All that a line asks for, in turn; nothing for a blank line. One clause that is not understood fails the whole line.
/// It knows of no game, so it refuses nothing, and a call needs its `Do`.
pub fn parse_line(line: &str) -> Result<Vec<Command>, LineError> {
    parse_line_after(line, &[])
}

/// As [`parse_line`], where the routines that are `taught` may be called without `Do`.
pub fn parse_line_after(line: &str, taught: &[Name]) -> Result<Vec<Command>, LineError> {
    Ok(parse(line, Said { taught, last: None })?.into_iter().map(|(command, _)| command).collect())
}

/// A line that must hold exactly one order, call or teaching, as in a level's `solution`.
pub fn parse_instruction(line: &str) -> Result<Instruction, LineError> {
    parse_instruction_after(line, &[])
}

/// As [`parse_instruction`], where the routines that are `taught` may be called without `Do`.
pub fn parse_instruction_after(line: &str, taught: &[Name]) -> Result<Instruction, LineError> {
    let said = Said { taught, last: None };
    let commands = parse(line, said).map_err(|error| error.offering_only(|_| true))?;
    let finding = match &commands[..] {
        [(Command::Give(instruction), _)] => return Ok(instruction.clone()),
        [] => (Fault::NoOrder, 0..line.len()),
        [(_, span)] => (Fault::NotAnOrder, span.clone()),
        [_, (_, span), ..] => (Fault::SeveralOrders, span.clone()),
    };
    Err(LineError::new(line, finding, Vec::new()))
}

/// A line that must hold exactly one plain order.
pub fn parse_order(line: &str) -> Result<Order, LineError> {
    let instruction = parse_instruction(line).map_err(|error| error.offering_only(|it| it.order().is_some()))?;
    instruction.order().ok_or_else(|| LineError::new(line, (Fault::NotAnOrder, body(line)), Vec::new()))
}

pub fn parse(line: &str, said: Said) -> Result<Vec<Placed>, LineError> {
    if line.len() > MAX_LINE_BYTES {
        let excess = line.floor_char_boundary(MAX_LINE_BYTES)..line.len();
        return Err(LineError::new(line, (Fault::TooLong, excess), Vec::new()));
    }
    let folded = Folded::new(line);
    match parse_folded(&folded.text, said) {
        Ok(commands) => Ok(commands.into_iter().map(|(command, span)| (command, folded.source(span))).collect()),
        Err(mut error) => {
            error.span = folded.source(error.span);
            Err(error)
        }
    }
}

fn parse_folded(line: &str, said: Said) -> Result<Vec<Placed>, LineError> {
    let closed_clauses = |range| {
        let mut clauses = clauses(line, range, said.taught);
        clauses.pop_if(|open| open.is_empty());
        clauses
    };
    if let Some(commands) = bodies(line).into_iter().find_map(|body| read_clauses(&closed_clauses(body), said).ok()) {
        return Ok(commands);
    }
    let clauses = closed_clauses(body(line));
    read_clauses(&clauses, said).map_err(|finding| mend(line, &clauses, finding, said))
}

fn read_clauses(clauses: &[Vec<Word>], mut said: Said) -> Result<Vec<Placed>, Finding> {
    let mut commands = Vec::new();
    for (place, words) in clauses.iter().enumerate() {
        if let Some(heading) = Heading::read(words) {
            commands.push(read_teaching(&heading?, &clauses[place..], said)?);
            break;
        }
        commands.push((read_clause(words, &mut said)?, span_of(words)));
    }
    gather_edits(commands)
}

fn read_clause(words: &[Word], said: &mut Said) -> Result<Command, Finding> {
    let command = Clause::read(words, said.taught).command(said.last).ok_or_else(|| diagnose(words, said.taught))?;
    said.last = command.part().or(said.last);
    Ok(command)
}

/// A teaching takes all the clauses that are left.
fn read_teaching(heading: &Heading, clauses: &[Vec<Word>], said: Said) -> Result<Placed, Finding> {
    let (mut parts, mut said) = (Vec::new(), Said { last: None, ..said });
    let mut span = span_of(&clauses[0][..heading.length]);
    for words in heading.contents(clauses) {
        let finding = |fault| (fault, span_of(words));
        if parts.len() == MOST_PARTS {
            return Err(finding(Fault::Refused(Refusal::LongRoutine.into())));
        } else if Heading::read(words).is_some() {
            return Err(finding(Fault::TeachingInRoutine));
        }
        parts.push(read_clause(words, &mut said)?.part().ok_or(finding(Fault::CommandInRoutine))?);
        span.end = span_of(words).end;
    }
    match parts.is_empty() {
        true => Err((Fault::Refused(Refusal::EmptyRoutine.into()), span)),
        false => Ok((heading.command(parts), span)),
    }
}

impl Heading {
    /// The words of each of the routine's orders, given the clauses from the heading's own onward.
    pub fn contents<'a>(&self, clauses: &'a [Vec<Word>]) -> impl Iterator<Item = &'a [Word]> + use<'a> {
        let first = &clauses[0][self.length..];
        [first].into_iter().chain(clauses[1..].iter().map(Vec::as_slice)).filter(|words| !words.is_empty())
    }

    pub fn command(&self, parts: Vec<Part>) -> Command {
        let routine = Arc::new(Routine { name: self.name, parts });
        if self.replaces { Command::Reteach(routine) } else { Command::Give(Instruction::Teach(routine)) }
    }
}

/// The words of one order, as far as they can be read.
pub struct Clause<'a> {
    pub address: Option<Found<'a>>,
    pub after_address: &'a [Word],
    /// If what follows the address starts as a call does.
    pub call: Option<Result<Call, Finding>>,
    /// If it starts as a command for the sheet does, and is no call.
    pub sheet_command: Option<Result<Command, Finding>>,
    pub deed: Option<Found<'a>>,
    pub after_deed: &'a [Word],
}

impl<'a> Clause<'a> {
    pub fn read(words: &'a [Word], taught: &[Name]) -> Self {
        let address = find_address(words);
        let after_address = &words[address.map_or(0, |found| found.length)..];
        // A routine's name wins, but no call ends in the colon of `change 3:`.
        let call = read_call(after_address, taught).filter(|_| !is_edit_heading(after_address));
        let sheet_command = read_sheet_command(after_address).filter(|command| match call {
            Some(Ok(_)) => false,
            Some(Err(_)) => command.is_ok(),
            None => true,
        });
        let deed = find_deed(after_address);
        let after_deed = &after_address[deed.map_or(0, |found| found.length)..];
        Self { address, after_address, call, sheet_command, deed, after_deed }
    }

    /// Whom it is for; `None` if its address is faulty.
    pub fn whom(&self) -> Option<Address> {
        match self.address.map_or(Some(Meaning::Address(Address::Everybody)), sound_meaning)? {
            Meaning::Address(address) => Some(address),
            _ => None,
        }
    }

    /// The meaning of what follows the address, if all of that is one accepted phrase.
    pub fn phrase(&self) -> Option<Meaning> {
        sound_meaning(self.deed.filter(|_| self.after_deed.is_empty())?)
    }

    /// What it asks for, if every word of it is right. `last` is what `again` gives.
    pub fn command(&self, last: Option<Part>) -> Option<Command> {
        if let Some(Ok(call)) = self.call {
            return Some(Call { address: self.whom()?, ..call }.into());
        } else if let Some(Ok(command)) = &self.sheet_command {
            return self.address.is_none().then(|| command.clone());
        }
        match self.phrase()? {
            Meaning::Action(action) => Some(Order::new(self.whom()?, action).into()),
            Meaning::Command(command) => self.address.is_none().then(|| command.clone()),
            Meaning::Again => last.filter(|_| self.address.is_none()).map(Command::from),
            Meaning::Address(_) | Meaning::Travel(..) => None,
        }
    }
}

fn sound_meaning(found: Found) -> Option<Meaning> {
    let flawed = found.numeral.and_then(|word| word.number?.flaw).is_some();
    (!found.near_miss && !flawed).then_some(found.meaning)
}
