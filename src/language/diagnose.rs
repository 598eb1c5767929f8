//! Finds the word at fault in a clause that cannot be read.

use super::commas::{after_sound_orders, is_joint};
use super::error::{Fault, Finding};
use super::lists::several_lines;
use super::number::is_large_number_word;
use super::parse::Clause;
use super::phrase::{Found, Meaning};
use super::phrasebook::{find_address, find_deed, phrases};
use super::routines::Heading;
use super::sheet_words::is_sheet_word;
use super::spelling::nearest_word;
use super::words::{Word, is_range, span_of};
use crate::drill::{Action, Name, Rank};

pub fn diagnose(words: &[Word], taught: &[Name]) -> Finding {
    let rest = after_sound_orders(words, taught);
    if rest.is_empty() && words.len() > 1 {
        return (Fault::TwoReadings, span_of(words));
    }
    // An address or a number with nothing after it was meant for the order before.
    let is_late_address = find_address(rest).is_some_and(|address| address.length == rest.len());
    let words = if is_late_address || rest.iter().all(|word| word.number.is_some()) { words } else { rest };
    let clause = Clause::read(words, taught);
    match &clause.sheet_command {
        Some(Err(finding)) => return finding.clone(),
        Some(Ok(_)) => return (Fault::AddressedCommand, span_of(&words[..words.len() - clause.after_address.len()])),
        None => {}
    }
    if let Some(finding) = in_routine_words(&clause, words, taught) {
        return finding;
    }
    if let Some((_, rest)) = several_lines(words) {
        return (Fault::SeveralLines, span_of(&words[..words.len() - rest.len()]));
    }
    if let Some(word) = words.iter().find(|word| !word.is_known()) {
        let has_meaning = is_sheet_word(&word.text) || taught.iter().any(|name| name.as_str() == word.text);
        let unknown = if has_meaning { Fault::Misplaced } else { Fault::Unknown { nearest: nearest_word(&word.text) } };
        return (if is_large_number_word(&word.text) { Fault::NumberInWords } else { unknown }, word.span.clone());
    }
    if let Some(range) = words.windows(2).find(|pair| is_range(&pair[0], &pair[1])) {
        return (Fault::Range, span_of(range));
    }
    let address = clause.address.and_then(|found| in_phrase(found, words));
    let whole_deed = clause.deed.filter(|_| clause.after_deed.is_empty() || is_joint(clause.after_deed, 0));
    let deed = || whole_deed.and_then(|found| in_phrase(found, clause.after_address));
    address.or_else(deed).unwrap_or_else(|| in_arrangement(&clause, words))
}

/// A fault in a call, in what leads up to one, or in a teaching with an address.
fn in_routine_words(clause: &Clause, words: &[Word], taught: &[Name]) -> Option<Finding> {
    let address = &words[..words.len() - clause.after_address.len()];
    match &clause.call {
        Some(Err(finding)) => return Some(finding.clone()),
        Some(Ok(_)) => return in_phrase(clause.address?, words),
        None if Heading::read(clause.after_address).is_some() => {
            return Some((Fault::AddressedTeaching, span_of(address)));
        }
        None => {}
    }
    let starts_call = |word: &Word| word.text == "do" || taught.iter().any(|name| name.as_str() == word.text);
    let next = without_and(clause.after_deed).first().filter(|word| clause.deed.is_some() && starts_call(word))?;
    Some((Fault::NoSeparator, next.span.clone()))
}

/// A fault inside a phrase that was found at the start of the words.
fn in_phrase(found: Found, words: &[Word]) -> Option<Finding> {
    let span = span_of(&words[..found.length]);
    let flawed = found.numeral.and_then(|word| Some((word.number?.flaw?, word.span.clone())));
    match (found.meaning, flawed) {
        (Meaning::Travel(..), _) => Some((Fault::Travel, span)),
        (Meaning::Address(address), Some((flaw, span))) => Some((Fault::BadPlace(address.axis()?, flaw), span)),
        (_, Some((flaw, span))) => Some((Fault::BadCount(flaw), span)),
        (Meaning::Address(_), None) => found.near_miss.then_some((Fault::NotAnAddress, span)),
        (Meaning::Action(Action::AtWall(_)), None) => found.near_miss.then_some((Fault::NotAtWall, span)),
        (_, None) => found.near_miss.then_some((Fault::NotAnOrder, span)),
    }
}

/// A fault in how known words are put together.
fn in_arrangement(clause: &Clause, words: &[Word]) -> Finding {
    let rest = clause.after_address;
    if rest.is_empty() {
        return (Fault::NoAction, span_of(words));
    }
    if let Some(finding) = clause.deed.and_then(|deed| after_deed(clause, deed, words)) {
        return finding;
    }
    let unjoined = without_and(rest);
    if let Some(second) = clause.address.and(find_address(unjoined)) {
        return (Fault::SecondAddress, span_of(&unjoined[..second.length]));
    }
    let open = phrases().iter().filter(|phrase| clause.address.is_none() || !phrase.is_address());
    match rest.get(open.map(|phrase| phrase.follow(rest).0).max().unwrap_or(0)) {
        None => (Fault::Unfinished, span_of(rest)),
        Some(word) if clause.deed.is_none() && is_rank(word) => (Fault::RankAsAddress, word.span.clone()),
        Some(word) => (Fault::Misplaced, word.span.clone()),
    }
}

fn after_deed(clause: &Clause, deed: Found, words: &[Word]) -> Option<Finding> {
    if clause.after_deed.is_empty() {
        if deed.meaning == Meaning::Again && clause.address.is_none() {
            return Some((Fault::NothingToRepeat, span_of(words)));
        }
        let needless = matches!(deed.meaning, Meaning::Command(_) | Meaning::Again);
        return needless.then(|| (Fault::AddressedCommand, span_of(&words[..words.len() - deed.length])));
    }
    let next = without_and(clause.after_deed);
    if let Some(address) = find_address(next) {
        let fault = match (address.length == next.len(), clause.address) {
            (false, _) => Fault::NoSeparator,
            (true, None) => Fault::LateAddress,
            (true, Some(_)) => Fault::SecondAddress,
        };
        return Some((fault, span_of(&next[..address.length])));
    }
    let second = find_deed(next).filter(|second| !second.near_miss && !deed.near_miss)?;
    Some((Fault::NoSeparator, span_of(&next[..second.length])))
}

fn without_and(words: &[Word]) -> &[Word] {
    &words[usize::from(words.first().is_some_and(|word| word.text == "and"))..]
}

fn is_rank(word: &Word) -> bool {
    Rank::ALL.iter().any(|rank| word.text.starts_with(rank.name()))
}
