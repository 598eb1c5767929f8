//! One way of saying something, and how words are matched against it exactly.

use super::Command;
use super::number::Number;
use super::words::Word;
use crate::drill::{Action, Address};

/// What a phrase says. A number in it stands for the one that is typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Address(Address),
    Action(Action),
    /// One that is no instruction.
    Command(&'static Command),
    /// The last order, once more.
    Again,
    /// `go east`: the turn, and the march after it. No single order does that.
    Travel(Action, Action),
}

impl Meaning {
    pub fn is_address(&self) -> bool {
        matches!(self, Self::Address(_))
    }

    pub fn numbered(self, number: Option<Number>) -> Self {
        match (self, number) {
            (_, None) => self,
            (Self::Address(Address::Nth(axis, _)), Some(number)) => Self::Address(Address::Nth(axis, number.value)),
            (Self::Travel(turn, _), Some(number)) => Self::Travel(turn, Action::Steps(number.value)),
            (_, Some(number)) => Self::Action(Action::Steps(number.value)),
        }
    }
}

/// The place of one word in a phrase.
#[derive(Clone, Debug)]
pub enum Slot {
    OneOf(Vec<&'static str>),
    Optional(Vec<&'static str>),
    /// `3` or `three`.
    Count,
    /// A count, or `3rd` or `third`.
    Place,
}

impl Slot {
    pub fn spellings(&self) -> &[&'static str] {
        match self {
            Self::OneOf(spellings) | Self::Optional(spellings) => spellings,
            Self::Count | Self::Place => &[],
        }
    }

    pub fn is_optional(&self) -> bool {
        matches!(self, Self::Optional(_))
    }

    /// Whether it takes this word, spelt so in lower case, which stands for that number if any.
    pub fn takes(&self, spelling: &str, number: Option<Number>) -> bool {
        match self {
            Self::Count => number.is_some_and(|number| !number.ordinal),
            Self::Place => number.is_some(),
            _ => self.spellings().contains(&spelling),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Phrase {
    pub slots: Vec<Slot>,
    pub meaning: Meaning,
    /// A near miss is recognised only so as to be explained and mended; it is never carried out.
    pub near_miss: bool,
}

/// A phrase found at the start of some words.
#[derive(Clone, Copy, Debug)]
pub struct Found<'a> {
    pub meaning: Meaning,
    pub near_miss: bool,
    /// How many words it takes.
    pub length: usize,
    /// The word that gave it its number.
    pub numeral: Option<&'a Word>,
}

impl Phrase {
    /// How many of the words fit, and whether they make the whole phrase. An optional slot takes what it can, so the
    /// phrasebook never lets one share a spelling with the slot after it.
    pub fn follow(&self, words: &[Word]) -> (usize, bool) {
        let mut taken = 0;
        for slot in &self.slots {
            if words.get(taken).is_some_and(|word| slot.takes(&word.text, word.number)) {
                taken += 1;
            } else if !slot.is_optional() {
                return (taken, false);
            }
        }
        (taken, true)
    }

    pub fn find<'a>(&self, words: &'a [Word]) -> Option<Found<'a>> {
        let (length, whole) = self.follow(words);
        let numeral = words[..length].iter().find(|word| word.number.is_some());
        let meaning = self.meaning.numbered(numeral.and_then(|word| word.number));
        whole.then_some(Found { meaning, near_miss: self.near_miss, length, numeral })
    }

    pub fn is_address(&self) -> bool {
        self.meaning.is_address()
    }

    /// Whether it is a near miss of one word that says too little to be sure of, as `go` or `stop` does.
    pub fn is_guess(&self) -> bool {
        self.near_miss && self.slots.iter().filter(|slot| !slot.is_optional()).count() == 1
    }
}
