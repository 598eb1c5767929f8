//! What is wrong with a line, in words for the player.

use std::fmt;
use std::ops::Range;

use super::Voice;
use super::command::line_of;
use super::number::Flaw;
use super::{Command, MAX_LINE_BYTES, grouped};
use crate::drill::{Address, Allowed, Axis, Call, Instruction, MAX_STEPS, MOST_TIMES, Name, Refusal, Refused};

/// A message quotes no more than this many characters of the line.
const LONGEST_QUOTE: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    TooLong,
    Unknown {
        nearest: Option<&'static str>,
    },
    BadCount(Flaw),
    BadPlace(Axis, Flaw),
    NumberInWords,
    Range,
    Travel,
    NotAnOrder,
    NotAnAddress,
    RankAsAddress,
    NoAction,
    LateAddress,
    SecondAddress,
    AddressedCommand,
    NoSeparator,
    /// Its commas could be inside orders or between them.
    TwoReadings,
    Unfinished,
    Misplaced,
    NoOrder,
    SeveralOrders,
    SeveralLines,
    NothingToRepeat,
    NotAtWall,
    NoName,
    NotAName,
    /// With the most letters that a name in its script may have.
    LongName(usize),
    NameIsTaken,
    NotTimes,
    BadTimes(Flaw),
    AddressedTeaching,
    TeachingInRoutine,
    CommandInRoutine,
    /// With an example of the command.
    EditForm(&'static str),
    EmptyEdit,
    NoSuchLine,
    /// `define x:`
    Definition,
    /// `repeat 4 [`, with the name that its routine is offered under, and its count if that is valid.
    Loop(Name, Option<u32>),
    Refused(Refused),
}

/// A fault, and the bytes of the line that it lies in.
pub type Finding = (Fault, Range<usize>);

/// `Display` is the message: whole sentences on one line, safe to show, and without the suggestion.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LineError {
    /// The words at fault, as bytes in the line.
    pub span: Range<usize>,
    /// Boxed, since it may hold a name and every result of the parser would be as large.
    fault: Box<Fault>,
    quote: String,
    /// The fault is a letter and a full stop at the start of the line, as in a list.
    is_lettered: bool,
    /// The nearest valid line; empty if there is none.
    mended: Vec<Command>,
}

impl LineError {
    /// For a whole line that only playing has shown to be refused.
    pub fn refused(line: &str, why: Refused) -> Self {
        Self::new(line, (Fault::Refused(why), 0..line.len()), Vec::new())
    }

    pub(super) fn new(line: &str, (fault, span): Finding, mended: Vec<Command>) -> Self {
        let (mut characters, mut quote) = (line[span.clone()].chars(), String::new());
        for character in characters.by_ref().take(LONGEST_QUOTE) {
            if character.is_whitespace() {
                quote.push(' ');
            } else if character.is_control() || super::text::is_invisible(character) {
                quote.extend(character.escape_unicode());
            } else {
                quote.push(character);
            }
        }
        quote.extend(characters.next().map(|_| "..."));
        let is_letter = span.len() == 1 && quote.starts_with(char::is_alphabetic);
        let is_lettered = is_letter && line[..span.start].trim().is_empty() && line[span.end..].starts_with('.');
        Self { span, fault: Box::new(fault), quote, is_lettered, mended }
    }

    /// Withdraws a suggestion that is not wanted.
    pub(super) fn offering_if(mut self, is_wanted: impl FnOnce(&[Command]) -> bool) -> Self {
        if !is_wanted(&self.mended) {
            self.mended.clear();
        }
        self
    }

    /// Withdraws a suggestion that is anything but one instruction that is wanted.
    pub(super) fn offering_only(self, is_wanted: impl FnOnce(&Instruction) -> bool) -> Self {
        self.offering_if(|mended| matches!(mended, [Command::Give(instruction)] if is_wanted(instruction)))
    }

    /// Takes back the advice to teach a routine, where none may be taught.
    pub(super) fn where_allowed(mut self, allowed: Allowed) -> Self {
        if allowed.routines == 0 && matches!(*self.fault, Fault::Definition | Fault::Loop(..)) {
            *self.fault = Fault::Refused(Refusal::NoRoutines.into());
        }
        self
    }

    /// Why the line is not allowed, if the fault is not that it was not understood.
    pub fn refusal(&self) -> Option<Refusal> {
        match *self.fault {
            // A heading with nothing under it, such as `Answers:`, is likelier to be prose than a teaching.
            Fault::Refused(refused) if refused.why != Refusal::EmptyRoutine => Some(refused.why),
            _ => None,
        }
    }

    /// The whole line mended, in canonical wording and ready to be typed.
    pub fn suggestion(&self, voice: Voice) -> Option<String> {
        Some(line_of(&self.mended, voice)).filter(|line| (1..=MAX_LINE_BYTES).contains(&line.len()))
    }
}

impl fmt::Display for LineError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (quote, most) = (format!("\"{}\"", self.quote), grouped(MAX_STEPS as usize));
        let message = match *self.fault {
            Fault::TooLong => format!("The line is too long: the limit is {} bytes.", grouped(MAX_LINE_BYTES)),
            _ if self.is_lettered && self.refusal().is_none() => {
                format!("\"{0}.\" is no list marker, since \"e.\" is an order: write \"{0})\" or a number.", self.quote)
            }
            Fault::Unknown { nearest: Some(word) } if self.mended.is_empty() => {
                format!("{quote} is not a drill word; the nearest is \"{word}\".")
            }
            Fault::Unknown { .. } if self.mended.is_empty() => {
                format!("{quote} is not a drill word; \"help\" lists the orders.")
            }
            Fault::Unknown { .. } => format!("{quote} is not a drill word."),
            Fault::BadCount(Flaw::Zero) => "A march takes at least 1 step.".into(),
            Fault::BadCount(Flaw::Negative) => "A count of steps cannot be negative: to go back, turn first.".into(),
            Fault::BadCount(Flaw::Fraction) => format!("Soldiers take whole steps, and {quote} has a fraction."),
            Fault::BadCount(Flaw::TooLarge) => format!("A march takes at most {most} steps."),
            Fault::BadPlace(axis, Flaw::TooLarge) => format!("The highest {} number is {most}.", axis.name()),
            Fault::BadPlace(axis, _) => format!("{quote} names no {0}: {0}s are numbered 1, 2, 3 and on.", axis.name()),
            Fault::NumberInWords => format!("Write a number as large as {quote} in digits."),
            Fault::Range => format!("An order takes one number, and {quote} is a range."),
            Fault::Travel => format!("{quote} takes two orders: soldiers march the way they face, so turn them first."),
            Fault::NotAnOrder => format!("{quote} is not an order."),
            Fault::NotAnAddress => format!("{quote} is not an address."),
            Fault::RankAsAddress => "An order names rows or columns, never a rank.".into(),
            Fault::NoAction => format!("{quote} says who, but not what to do: add an action such as \"Turn East!\""),
            Fault::LateAddress => format!("The address {quote} must come before the action."),
            Fault::SecondAddress => format!("An order has only one address, and {quote} is a second."),
            Fault::AddressedCommand => format!("Only an order takes an address such as {quote}."),
            Fault::NoSeparator => format!("{quote} starts another order: put a comma, \";\" or \"then\" before it."),
            Fault::TwoReadings => format!("{quote} can be read in two ways: part the orders with \";\"."),
            Fault::Unfinished => format!("{quote} is only the start of an order."),
            Fault::Misplaced => format!("{quote} does not belong here."),
            Fault::NoOrder => "There is no order here.".into(),
            Fault::SeveralOrders => format!("There is room for only one order here, and {quote} comes after it."),
            Fault::SeveralLines if self.mended.is_empty() => {
                format!("{quote} is a list: give each line its own order, and mind that a march can renumber them.")
            }
            Fault::SeveralLines => format!("An order names one line, or the odd or even ones, and {quote} is a list."),
            Fault::NothingToRepeat => "There is no order to give again.".into(),
            Fault::NotAtWall => {
                "A standing order is \"At a wall,\" and a turn or \"Halt!\" A soldier is never a wall.".into()
            }
            Fault::NoName => format!("{quote} needs a routine's name, as in \"Teach stair: f; e\" and \"Do stair!\""),
            Fault::NotAName => format!("A routine's name is one word of letters only, and {quote} is not."),
            Fault::LongName(most) => format!("A routine's name has at most {most} letters."),
            Fault::NameIsTaken => format!("{quote} is a drill word, so it cannot be a routine's name."),
            Fault::NotTimes => format!("Only a count, such as \"4 times\", can follow the name, and {quote} is none."),
            Fault::BadTimes(Flaw::Fraction) => format!("A routine is done whole, and {quote} has a fraction."),
            Fault::BadTimes(_) => format!("A routine is done from 1 to {MOST_TIMES} times."),
            Fault::AddressedTeaching => format!("A teaching has no address: put {quote} on the call, or inside."),
            Fault::TeachingInRoutine => "A routine cannot hold a teaching: give each a line of its own.".into(),
            Fault::CommandInRoutine => format!("A teaching takes the rest of the line, and {quote} is not an order."),
            Fault::EditForm(example) => {
                format!("Write this as in \"{example}\", with the number that \"sheet\" shows.")
            }
            Fault::EmptyEdit => format!("{quote} needs an order after its colon; \"delete\" removes a line."),
            Fault::NoSuchLine => format!("{quote} names no line: lines are numbered 1, 2, 3 and on."),
            Fault::Definition => format!("A routine is taught with \"Teach\", not with {quote}."),
            Fault::Loop(name, Some(times)) => {
                let call = Instruction::Call(Call { address: Address::Everybody, name, times });
                format!("To repeat orders, teach them as a routine, and on the next line give \"{call}\"")
            }
            Fault::Loop(_, None) => {
                format!("To repeat orders, teach them as a routine, and do it 1 to {MOST_TIMES} times.")
            }
            Fault::Refused(refused) => refused.sentence(),
        };
        out.write_str(&message)
    }
}

impl std::error::Error for LineError {}
