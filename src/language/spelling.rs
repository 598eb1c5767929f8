//! The known words that a typed one may be a slip for.
//!
//! A real word is no slip: to offer `Turn East!` for `at ease` would put words in the player's mouth. Most real words that
//! are spelt nearly like a drill word differ from it in a way that a slip rarely does. Common ones that do not are listed.

use super::number::{Number, is_large_number_word};
use super::phrasebook::{RUDE_WORDS, is_drill_word, vocabulary};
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
    let is_real = || REAL_WORDS.split_whitespace().any(|real| real == typed) || is_large_number_word(typed);
    if vocabulary().contains_key(typed) || is_real() {
        return Vec::new();
    }
    let respell = |(&spelling, &number)| Some(Respelling { spelling, number, slips: slips(typed, spelling)? });
    let mut found: Vec<Respelling> = vocabulary().iter().filter_map(respell).collect();
    // A wrong count is easily overlooked in an offer.
    found.retain(|it| it.number.is_none() || it.slips == 1);
    // Of equals, the one with the same letters in another order: `tow` is `two` sooner than `top`.
    let foreign_letters = |spelling: &str| spelling.chars().filter(|&letter| !typed.contains(letter)).count();
    found.sort_by_key(|it| (it.slips, foreign_letters(it.spelling), it.spelling));
    found
}

/// The drill word that is spelt most like this one, and fit to be shown in a classroom.
pub fn nearest_word(typed: &str) -> Option<&'static str> {
    let is_mild = |spelling: &&str| !RUDE_WORDS.split(' ').any(|rude| rude == *spelling);
    respellings(typed).into_iter().map(|it| it.spelling).filter(|it| is_drill_word(it)).find(is_mild)
}

/// The routine whose name is this word, or is spelt most like it.
pub fn nearest_name(typed: &str, taught: &[Name]) -> Option<Name> {
    let slips = |name: &Name| if name.as_str() == typed { Some(0) } else { slips(typed, name.as_str()) };
    taught.iter().filter_map(|name| Some((slips(name)?, *name))).min_by_key(|&(slips, _)| slips).map(|(_, name)| name)
}

pub fn is_slip_for(typed: &str, meant: &str) -> bool {
    slips(typed, meant).is_some()
}

/// How many slips of the fingers would make `typed` of `meant`, if that is few enough to be believed.
fn slips(typed: &str, meant: &str) -> Option<usize> {
    let (&[first, second, ..], &[wanted, next, ..]) = (typed.as_bytes(), meant.as_bytes()) else { return None };
    if !meant.is_ascii() {
        // Which keys touch is not known for other alphabets.
        let is_near = (3..=LONGEST_RUN).contains(&typed.chars().count()) && strsim::osa_distance(typed, meant) == 1;
        return is_near.then_some(1);
    } else if typed.len() > LONGEST_RUN || !typed.is_ascii() {
        return None;
    }
    let (is_swapped, is_long) = ((first, second) == (next, wanted), typed.len().min(meant.len()) >= 6);
    let slips = if typed.len() >= 3 && meant.starts_with(typed) { 1 } else { strsim::osa_distance(typed, meant) };
    let differences: Vec<(u8, u8)> = typed.bytes().zip(meant.bytes()).filter(|(one, other)| one != other).collect();
    let is_believable = match (slips, &differences[..]) {
        (1, _) if typed.len() == 2 && meant.len() == 2 => is_swapped,
        (1, &[(one, other)]) if typed.len() == meant.len() => are_confused(one, other) && (first == wanted || is_long),
        (1, _) => first == wanted || is_swapped || is_long,
        (2, _) => is_long && first == wanted && typed.bytes().last() == meant.bytes().last(),
        _ => false,
    };
    is_believable.then_some(slips)
}

/// Whether one letter is easily put for the other: they sound alike, or their keys touch.
fn are_confused(one: u8, other: u8) -> bool {
    let place = |letter: u8| {
        let rows = ["qwertyuiop", "asdfghjkl", "zxcvbnm"].into_iter().enumerate();
        rows.filter_map(|(row, keys)| Some((row, keys.bytes().position(|key| key == letter)?))).next()
    };
    let touch = place(one).zip(place(other)).is_some_and(|(a, b)| a.0.abs_diff(b.0) <= 1 && a.1.abs_diff(b.1) <= 1);
    touch
        || ["aeiouy", "cks", "sz", "dt", "fv"]
            .iter()
            .any(|alike| [one, other].iter().all(|it| alike.as_bytes().contains(it)))
}
