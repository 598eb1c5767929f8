//! The words that teach and call a routine. Its name is the player's own, so no table of wordings can hold them.

use super::error::{Fault, Finding};
use super::number::Flaw;
use super::parse::Clause;
use super::phrasebook::is_drill_word;
use super::words::{Word, plain_words, span_of};
use crate::drill::{Address, Call, LONGEST_NAME, MOST_TIMES, NAME_BYTES, Name};

/// The words that a name follows.
pub const NAMING_WORDS: [&str; 3] = ["do", "teach", "reteach"];
/// The other words of a call.
pub const CALL_WORDS: [&str; 5] = ["times", "time", "once", "twice", "thrice"];
/// These occur in orders, but are too handy as names to be kept from the player.
const FREE_WORDS: [&str; 2] = ["a", "step"];

/// The word as a routine's name, unless it cannot be one: a drill word, a command or shorthand cannot.
pub fn routine_name(word: &str) -> Option<Name> {
    let name = Name::new(word)?;
    if is_drill_word(name.as_str()) {
        return FREE_WORDS.contains(&name.as_str()).then_some(name);
    }
    // Words may be run together, so `turneast` is an order and `oddrows` an address.
    let words = plain_words(name.as_str());
    let clause = Clause::read(&words, &[]);
    let is_address = clause.after_address.is_empty() && clause.whom().is_some();
    (clause.phrase().is_none() && !is_address).then_some(name)
}

/// The name that these words spell.
fn name_in(words: &[Word]) -> Result<Name, Finding> {
    let fault = match words {
        [word] if Name::new(&word.text).is_some() => match routine_name(&word.text) {
            Some(name) => return Ok(name),
            None => Fault::NameIsTaken,
        },
        [word] if Name::is_word(&word.text) => {
            let letters = word.text.char_indices().take_while(|(at, letter)| at + letter.len_utf8() <= NAME_BYTES);
            Fault::LongName(letters.count().min(LONGEST_NAME))
        }
        [_, _, ..] if words.iter().all(|word| word.is_known() && word.number.is_none()) => Fault::NameIsTaken,
        _ => Fault::NotAName,
    };
    Err((fault, span_of(words)))
}

/// The start of a teaching: `Teach stair:`, `Reteach stair:` or `stair:`.
pub struct Heading {
    pub name: Name,
    /// It changes a routine that has been taught.
    pub replaces: bool,
    /// How many words it takes.
    pub length: usize,
}

impl Heading {
    /// `None` if the words are not meant as a teaching.
    pub fn read(words: &[Word]) -> Option<Result<Self, Finding>> {
        let (first, rest) = words.split_first()?;
        if first.text != "teach" && first.text != "reteach" {
            let name = first.has_colon.then(|| routine_name(&first.text))??;
            let is_order = Clause::read(words, &[]).phrase().is_some();
            return (!is_order).then_some(Ok(Self { name, replaces: false, length: 1 }));
        } else if rest.is_empty() || first.has_colon && !rest[0].has_colon {
            return Some(Err((Fault::NoName, first.span.clone())));
        }
        // `stair2`, `zig-zag` and `big stair:` are each meant as one name.
        let goes_on = |pair: &[Word]| {
            !pair[0].has_colon && pair[1].text != "@" && (pair[1].is_joined || pair[1].has_colon && !pair[1].is_known())
        };
        let length = 1 + rest.windows(2).take_while(|pair| goes_on(pair)).count();
        Some(name_in(&rest[..length]).map(|name| Self { name, replaces: first.text == "reteach", length: length + 1 }))
    }
}

/// The call that the words make, for everybody. `None` if they start with neither `do` nor a name that is `taught`.
pub fn read_call(words: &[Word], taught: &[Name]) -> Option<Result<Call, Finding>> {
    let named = match words {
        [only] if only.text == "do" => return Some(Err((Fault::NoName, only.span.clone()))),
        [first, named @ ..] if first.text == "do" => named,
        [first, ..] if taught.iter().any(|name| name.as_str() == first.text) => words,
        _ => return None,
    };
    let call = |name| Ok(Call { address: Address::Everybody, name, times: read_times(&named[1..])? });
    let known = taught.iter().find(|name| name.as_str() == named[0].text);
    Some(known.map_or_else(|| name_in(&named[..1]), |&name| Ok(name)).and_then(call))
}

/// Nothing, `4`, `4 times`, `x4`, `4x` or `twice`.
pub fn read_times(words: &[Word]) -> Result<u32, Finding> {
    let is_sign = |word: &Word| matches!(word.text.as_str(), "x" | "×" | "*");
    let Some(first) = words.first() else { return Ok(1) };
    let (times, rest) = match ["once", "twice", "thrice"].iter().position(|&word| word == first.text) {
        Some(place) => (place as u32 + 1, &words[1..]),
        None => {
            let signed = is_sign(first) && words.len() > 1;
            let (numeral, rest) = (&words[usize::from(signed)], &words[usize::from(signed) + 1..]);
            let number = numeral.number.filter(|number| !number.ordinal);
            let number = number.ok_or((Fault::NotTimes, numeral.span.clone()))?;
            if let Some(flaw) = number.flaw.or((number.value > MOST_TIMES).then_some(Flaw::TooLarge)) {
                return Err((Fault::BadTimes(flaw), numeral.span.clone()));
            }
            let has_unit = rest.first().is_some_and(|it| is_sign(it) || it.text == "times" || it.text == "time");
            (number.value, &rest[usize::from(has_unit)..])
        }
    };
    rest.first().map_or(Ok(times), |extra| Err((Fault::Misplaced, extra.span.clone())))
}
