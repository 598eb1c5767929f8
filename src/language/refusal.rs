//! What the rules refuse, in words. Each is a clause, for its user to put in a sentence.

use std::error::Error;
use std::fmt;

use super::{count, grouped};
use crate::drill::{FieldError, MOST_CALLED_ORDERS, MOST_PARTS, MOST_TIMES, Refusal, Refused};

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Scatter => out.write_str(
                "\"Go scatter!\" is not allowed in a level: luck is no solution, and par could not be proved with it",
            ),
            Self::OtherRank => out.write_str("a level's ranks are fixed, so only a plain \"restart\" is allowed"),
            Self::NoStandingOrders => out.write_str("this level does not allow standing orders"),
            Self::NoRoutines => out.write_str("this level does not allow routines"),
            Self::TooManyRoutines(most) => {
                let limit = count(most.into(), "routine");
                write!(out, "the limit here is {limit}: teach a name again to change its routine, or delete a teaching")
            }
            Self::TaughtTwice(name) => write!(out, "\"{name}\" is taught on an earlier line"),
            Self::NotTaught(name) => write!(out, "no routine called \"{name}\" has been taught"),
            Self::EmptyRoutine => out.write_str("a routine needs at least 1 order"),
            Self::LongRoutine => write!(out, "a routine holds at most {MOST_PARTS} orders"),
            Self::ScatterInRoutine => out.write_str("\"Go scatter!\" cannot be part of a routine"),
            Self::CallsItself => out.write_str("a routine cannot call itself, only those taught before it"),
            Self::Times => write!(out, "a routine is done from 1 to {MOST_TIMES} times"),
            Self::LongCall(orders) => {
                let (orders, limit) = (grouped(orders as usize), grouped(MOST_CALLED_ORDERS as usize));
                write!(out, "the call would come to {orders} orders, and the limit is {limit}")
            }
            Self::NoSuchLine { lines: 0 } => out.write_str("the sheet has no lines"),
            Self::NoSuchLine { lines } => write!(out, "the sheet has only {}", count(lines, "line")),
            Self::NothingToCut => out.write_str("the goal is not met on the way, so there is nothing to cut"),
        }
    }
}

impl Error for Refusal {}

impl fmt::Display for Refused {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(out, "line {} of the changed sheet would be refused: {}", line + 1, self.why),
            None => self.why.fmt(out),
        }
    }
}

impl Refused {
    /// With a capital and a full stop.
    pub fn sentence(self) -> String {
        let mut sentence = self.to_string();
        sentence[..1].make_ascii_uppercase();
        sentence + "."
    }
}

impl fmt::Display for FieldError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Outside(_) => "a soldier stands outside the field",
            Self::Crowded => "two soldiers stand on one cell",
            Self::OnSandbag(_) => "a soldier stands on a sandbag",
            Self::FrozenBelowSergeant(_) => "only a sergeant can be frozen",
            Self::EmptyTent(_) => "a tent has nobody in it",
        })
    }
}

impl Error for FieldError {}
