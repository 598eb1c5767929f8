//! What is wrong with a line, in words for the player.

use std::fmt;
use std::ops::Range;

use super::command::line_of;
use super::number::Flaw;
use super::{Command, MAX_LINE_BYTES, grouped};
use crate::drill::{Axis, MAX_STEPS};

/// A message quotes no more than this many characters of the line.
const LONGEST_QUOTE: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    TooLong,
    Unknown { nearest: Option<&'static str> },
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
    Unfinished,
    Misplaced,
    NoOrder,
    SeveralOrders,
}

/// `Display` is the message: whole sentences on one line, safe to show, and without the suggestion.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LineError {
    /// The words at fault, as bytes in the line.
    pub span: Range<usize>,
    fault: Fault,
    quote: String,
    /// The nearest valid line; empty if there is none.
    mended: Vec<Command>,
}

impl LineError {
    pub(super) fn new(line: &str, span: Range<usize>, fault: Fault, mended: Vec<Command>) -> Self {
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
        Self { span, fault, quote, mended }
    }

    /// Withdraws a suggestion that is anything but a single order.
    pub(super) fn for_one_order(mut self) -> Self {
        if !matches!(self.mended[..], [Command::Order(_)]) {
            self.mended.clear();
        }
        self
    }

    /// The whole line mended, in canonical wording and ready to be typed.
    pub fn suggestion(&self, polite: bool) -> Option<String> {
        Some(line_of(&self.mended, polite)).filter(|line| (1..=MAX_LINE_BYTES).contains(&line.len()))
    }
}

impl fmt::Display for LineError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (quote, most) = (format!("\"{}\"", self.quote), grouped(MAX_STEPS as usize));
        let message = match self.fault {
            Fault::TooLong => format!("The line is too long: the limit is {} bytes.", grouped(MAX_LINE_BYTES)),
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
            Fault::NoSeparator => format!("{quote} starts another order: put \"!\", \";\" or \"then\" before it."),
            Fault::Unfinished => format!("{quote} is only the start of an order."),
            Fault::Misplaced => format!("{quote} does not belong here."),
            Fault::NoOrder => "There is no order here.".into(),
            Fault::SeveralOrders => format!("There is room for only one order here, and {quote} comes after it."),
        };
        out.write_str(&message)
    }
}

impl std::error::Error for LineError {}
