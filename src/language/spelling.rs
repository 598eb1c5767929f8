//! The known words that a typed one may be a slip for.
//!
//! A real word is no slip: to offer `Turn East!` for `at ease` would put words in the player's mouth. Most real words
//! that are spelt nearly like a drill word differ in their first letter, which a slip rarely does. The rest are listed.

use super::number::Number;
use super::phrasebook::{RUDE_WORDS, vocabulary};
use super::words::LONGEST_RUN;
use crate::drill::Name;

const REAL_WORDS: &str = include_str!("real-words.txt");

/// A known word in place of the typed one.
#[derive(Clone, Copy)]
pub struct Respelling {
    pub spelling: &'static str,
    pub number: Option<Number>,
    pub slips: usize,
}

/// The nearest first. A known word has none.
pub fn respellings(typed: &str) -> Vec<Respelling> {
    if vocabulary().contains_key(typed) || REAL_WORDS.split_whitespace().any(|real| real == typed) {
        return Vec::new();
    }
    let respell = |(&spelling, &number)| Some(Respelling { spelling, number, slips: slips(typed, spelling)? });
    let mut found: Vec<Respelling> = vocabulary().iter().filter_map(respell).collect();
    // Of equals, the one with the same letters in another order: `tow` is `two` sooner than `top`.
    let foreign_letters = |spelling: &str| spelling.chars().filter(|&letter| !typed.contains(letter)).count();
    found.sort_by_key(|it| (it.slips, foreign_letters(it.spelling), it.spelling));
    found
}

/// The known word that is spelt most like this one, and fit to be shown in a classroom.
pub fn nearest_word(typed: &str) -> Option<&'static str> {
    let is_mild = |spelling: &&str| !RUDE_WORDS.split(' ').any(|rude| rude == *spelling);
    respellings(typed).into_iter().map(|it| it.spelling).find(is_mild)
}

/// The routine whose name is this word, or is spelt most like it.
pub fn nearest_name(typed: &str, taught: &[Name]) -> Option<Name> {
    let slips = |name: &Name| if name.as_str() == typed { Some(0) } else { slips(typed, name.as_str()) };
    taught.iter().filter_map(|name| Some((slips(name)?, *name))).min_by_key(|&(slips, _)| slips).map(|(_, name)| name)
}

/// How many slips of the fingers would make `typed` of `meant`, if that is few enough to be believed.
fn slips(typed: &str, meant: &str) -> Option<usize> {
    let (&[first, second, ..], &[wanted, next, ..]) = (typed.as_bytes(), meant.as_bytes()) else { return None };
    let shorter = typed.len().min(meant.len());
    let starts_alike = first == wanted || (first, second) == (next, wanted) || shorter >= 6;
    if !starts_alike || typed.len() > LONGEST_RUN {
        return None;
    }
    let cut_short = typed.len() >= 3 && meant.starts_with(typed);
    let slips = if cut_short { 1 } else { strsim::osa_distance(typed, meant) };
    let allowed = match (typed.len(), meant.len()) {
        (2, 2) => usize::from(first != wanted),
        _ if shorter >= 6 => 2,
        _ => 1,
    };
    (1..=allowed).contains(&slips).then_some(slips)
}
