//! All that can be given on a field: a plain order, a call, or the teaching of a routine.

use std::fmt;
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{Action, Address, Order};

/// The most letters in a routine's name.
pub const LONGEST_NAME: usize = 24;
/// The most bytes. That is 16 letters in the scripts of India and East Asia, whose letters say more.
pub const NAME_BYTES: usize = 48;

/// A routine's name, in lower case. The letters are kept inline, so that a call can be copied like an order.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Name {
    letters: [u8; NAME_BYTES],
    length: u8,
}

impl Name {
    /// `None` unless the word is letters of any alphabet, and is not too long. Case makes no difference, nor does the
    /// way in which an accent is encoded.
    pub fn new(word: &str) -> Option<Self> {
        let word: String = if word.is_ascii() {
            word.to_ascii_lowercase()
        } else {
            word.nfkc().collect::<String>().to_lowercase().nfkc().collect()
        };
        let mut letters = [0; NAME_BYTES];
        letters.get_mut(..word.len())?.copy_from_slice(word.as_bytes());
        let fits = Self::is_word(&word) && word.chars().count() <= LONGEST_NAME;
        fits.then_some(Self { letters, length: word.len() as u8 })
    }

    /// Whether the text is letters only. Many scripts need marks on their letters.
    pub fn is_word(text: &str) -> bool {
        text.starts_with(char::is_alphabetic) && text.chars().all(|it| it.is_alphabetic() || is_combining_mark(it))
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.letters[..self.length.into()]).unwrap_or_default()
    }
}

/// `2nd row, Do stair 4 times!`
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Call {
    pub address: Address,
    pub name: Name,
    /// From 1 to [`MOST_TIMES`](super::MOST_TIMES).
    pub times: u32,
}

/// What a routine may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    Order(Order),
    Call(Call),
}

impl Part {
    pub fn address(self) -> Address {
        match self {
            Self::Order(Order { address, .. }) | Self::Call(Call { address, .. }) => address,
        }
    }

    /// The same action or call, for others.
    pub fn addressed(self, address: Address) -> Self {
        match self {
            Self::Order(order) => Self::Order(Order { address, ..order }),
            Self::Call(call) => Self::Call(Call { address, ..call }),
        }
    }

    /// `None` for a call.
    pub fn action(self) -> Option<Action> {
        match self {
            Self::Order(order) => Some(order.action),
            Self::Call(_) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Routine {
    pub name: Name,
    /// From 1 to [`MOST_PARTS`](super::MOST_PARTS).
    pub parts: Vec<Part>,
}

impl Routine {
    /// What its teaching adds to the score.
    pub fn cost(&self) -> u32 {
        self.parts.len() as u32
    }
}

/// One step of a game, and one item of a solution. `Display` gives the canonical wording.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Instruction {
    Order(Order),
    Call(Call),
    Teach(Arc<Routine>),
}

impl Instruction {
    /// What it adds to the score, if it changes anything.
    pub fn cost(&self) -> u32 {
        match self {
            Self::Order(_) | Self::Call(_) => 1,
            Self::Teach(routine) => routine.cost(),
        }
    }

    /// `None` unless it is a plain order.
    pub fn order(&self) -> Option<Order> {
        match self {
            Self::Order(order) => Some(*order),
            Self::Call(_) | Self::Teach(_) => None,
        }
    }

    /// `None` for a teaching.
    pub fn part(&self) -> Option<Part> {
        match self {
            Self::Order(order) => Some(Part::Order(*order)),
            Self::Call(call) => Some(Part::Call(*call)),
            Self::Teach(_) => None,
        }
    }

    /// The orders and calls that are written in it.
    pub fn parts(&self) -> impl Iterator<Item = Part> {
        let taught = match self {
            Self::Order(_) | Self::Call(_) => &[][..],
            Self::Teach(routine) => &routine.parts,
        };
        self.part().into_iter().chain(taught.iter().copied())
    }

    /// The actions that are written in it, which leaves out those of the routines that it calls.
    pub fn actions(&self) -> impl Iterator<Item = Action> {
        self.parts().filter_map(Part::action)
    }
}

impl From<Order> for Part {
    fn from(order: Order) -> Self {
        Self::Order(order)
    }
}

impl From<Call> for Part {
    fn from(call: Call) -> Self {
        Self::Call(call)
    }
}

impl From<Order> for Instruction {
    fn from(order: Order) -> Self {
        Self::Order(order)
    }
}

impl From<Call> for Instruction {
    fn from(call: Call) -> Self {
        Self::Call(call)
    }
}

impl From<Part> for Instruction {
    fn from(part: Part) -> Self {
        match part {
            Part::Order(order) => Self::Order(order),
            Part::Call(call) => Self::Call(call),
        }
    }
}

impl From<Routine> for Instruction {
    fn from(routine: Routine) -> Self {
        Self::Teach(Arc::new(routine))
    }
}

impl fmt::Display for Name {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.as_str())
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self.as_str(), out)
    }
}
