//! What may be given where, and the reason when it may not.

use super::{Action, Book, Instruction, MOST_ROUTINES, Name, Rank};

/// Why a line that is understood is not carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Scatter,
    OtherRank,
    NoStandingOrders,
    NoRoutines,
    TooManyRoutines(u8),
    TaughtTwice(Name),
    NotTaught(Name),
    EmptyRoutine,
    LongRoutine,
    ScatterInRoutine,
    CallsItself,
    Times,
    LongCall(u32),
    NoSuchLine { lines: usize },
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
