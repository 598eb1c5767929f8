//! What may be given where, and the reason when it may not.

use super::{
    Action, Book, Instruction, MOST_CALLED_ORDERS, MOST_PARTS, MOST_ROUTINES, MOST_TIMES, Name, Rank, grouped,
};

/// Why a line that is understood is not carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("\"Go scatter!\" is not allowed in a level: luck is no solution, and par could not be proved with it")]
    Scatter,
    #[error("a level's ranks are fixed, so only a plain \"restart\" is allowed")]
    OtherRank,
    #[error("this level does not allow standing orders")]
    NoStandingOrders,
    #[error("this level does not allow routines")]
    NoRoutines,
    #[error("the limit here is {0} {noun}: teach a name again to change its routine, or delete a teaching",
        noun = if *.0 == 1 { "routine" } else { "routines" })]
    TooManyRoutines(u8),
    #[error("\"{0}\" is taught on an earlier line")]
    TaughtTwice(Name),
    #[error("no routine called \"{0}\" has been taught")]
    NotTaught(Name),
    #[error("a routine needs at least 1 order")]
    EmptyRoutine,
    #[error("a routine holds at most {MOST_PARTS} orders")]
    LongRoutine,
    #[error("\"Go scatter!\" cannot be part of a routine")]
    ScatterInRoutine,
    #[error("a routine cannot call itself, only those taught before it")]
    CallsItself,
    #[error("a routine is done from 1 to {MOST_TIMES} times")]
    Times,
    #[error("the call would come to {} orders, and the limit is {}", grouped(*.0 as usize), grouped(MOST_CALLED_ORDERS as usize))]
    LongCall(u32),
    #[error("the sheet has {}", match *.lines { 0 => "no lines".to_owned(), 1 => "only 1 line".to_owned(), many => format!("only {} lines", grouped(many)) })]
    NoSuchLine { lines: usize },
    #[error("the goal is not met on the way, so there is nothing to cut")]
    NothingToCut,
}

/// Which of routines and standing orders may be used. The default is neither.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Allowed {
    /// How many may be taught, up to [`MOST_ROUTINES`].
    pub routines: u8,
    pub standing_orders: bool,
}

impl Allowed {
    pub const NONE: Self = Self { routines: 0, standing_orders: false };
    pub const ALL: Self = Self { routines: MOST_ROUTINES, standing_orders: true };

    /// Whether the instruction may be given, once the routines of `book` have been taught.
    pub fn check(self, instruction: &Instruction, book: &Book) -> Result<(), Refusal> {
        if self.routines == 0 && instruction.order().is_none() {
            return Err(Refusal::NoRoutines);
        } else if !self.standing_orders && instruction.actions().any(|action| matches!(action, Action::AtWall(_))) {
            return Err(Refusal::NoStandingOrders);
        }
        match book.after(instruction)?.routines().len() > self.routines.into() {
            true => Err(Refusal::TooManyRoutines(self.routines)),
            false => Ok(()),
        }
    }
}

/// Where a drill takes place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permitted {
    BareField,
    Level(Allowed),
}

impl Permitted {
    pub fn allowed(self) -> Allowed {
        match self {
            Self::BareField => Allowed::ALL,
            Self::Level(allowed) => allowed,
        }
    }

    pub fn is_level(self) -> bool {
        self != Self::BareField
    }

    /// Whether the instruction may be given, once the routines of `book` have been taught.
    pub fn check(self, instruction: &Instruction, book: &Book) -> Result<(), Refusal> {
        if self.is_level() && instruction.order().is_some_and(|order| order.action == Action::Scatter) {
            return Err(Refusal::Scatter);
        }
        self.allowed().check(instruction, book)
    }

    pub fn check_restart(self, rank: Option<Rank>) -> Result<(), Refusal> {
        if self.is_level() && rank.is_some() { Err(Refusal::OtherRank) } else { Ok(()) }
    }
}
