//! The run of phrases that some faulty words are nearest to. A word may be respelt, and one that says nothing may be
//! dropped, but none is invented.

use super::number::Number;
use super::phrase::{Meaning, Phrase, Slot};
use super::phrasebook::{TOWARD, phrases};
use super::spelling::{Respelling, respellings};
use super::words::Word;

/// Costs, set so that respelling beats dropping, and one phrase beats two.
const EACH_PHRASE: u32 = 3;
const EACH_LETTER: u32 = 2;
const NEAR_MISS: u32 = 1;
const DROP: u32 = 6;

/// The only words that an offer may leave out. Any other may have been meant, as the `half` of `half left` is.
const FILLERS: [&str; 2] = ["and now just ok okay the a to you sir kindly quickly next finally", MEN];
pub const MEN: &str = "men lads soldiers troops";

/// One way to take a typed word.
#[derive(Clone, Copy)]
struct Reading<'a> {
    spelling: &'a str,
    number: Option<Number>,
    cost: u32,
    /// Many real words are as near as this one, so it takes another word of the same phrase to bear it out.
    is_far: bool,
}

struct Doubt<'a> {
    /// The cheapest first.
    readings: Vec<Reading<'a>>,
    dropping: Option<u32>,
}

impl<'a> Doubt<'a> {
    fn about(word: &'a Word) -> Self {
        let as_typed = Reading { spelling: &word.text, number: word.number, cost: 0, is_far: false };
        if let Some(number) = word.number {
            let as_count = Reading { number: Some(Number { ordinal: false, ..number }), cost: EACH_LETTER, ..as_typed };
            return Self { readings: vec![as_typed, as_count], dropping: None };
        }
        // Among other words a question mark is no call for help.
        let is_sign = word.text.starts_with(['(', ')', '[', ']', '{', '}', '?']);
        let is_filler = FILLERS.iter().flat_map(|words| words.split(' ')).any(|filler| filler == word.text);
        let dropping = (is_sign || is_filler).then_some(DROP);
        let respelt = respellings(&word.text).into_iter().filter(|_| dropping.is_none());
        let reading = |Respelling { spelling, number, slips }| Reading {
            spelling,
            number,
            cost: slips as u32 * EACH_LETTER,
            is_far: slips > 1 || word.text.len() <= 3,
        };
        Self { readings: (!is_sign).then_some(as_typed).into_iter().chain(respelt.map(reading)).collect(), dropping }
    }

    fn reading_for(&self, slot: &Slot) -> Option<&Reading<'a>> {
        self.readings.iter().find(|it| slot.takes(it.spelling, it.number))
    }
}

/// What it takes to make some words into a phrase, or into a run of phrases.
#[derive(Clone, Copy, Default)]
struct Fit {
    cost: u32,
    /// The rest is about the last phrase alone.
    number: Option<Number>,
    words: usize,
    is_respelt: bool,
    is_far: bool,
}

pub fn nearest_phrases(words: &[Word]) -> Option<Vec<Meaning>> {
    let doubts: Vec<Doubt> = words.iter().map(Doubt::about).collect();
    // Few phrases have a word for each of their slots, and this runs at every keystroke.
    let can_fill = |slot: &Slot| slot.is_optional() || doubts.iter().any(|doubt| doubt.reading_for(slot).is_some());
    let possible: Vec<&Phrase> = phrases().iter().filter(|phrase| phrase.slots.iter().all(can_fill)).collect();
    // By the number of words that they account for.
    let mut best: Vec<Option<(Fit, Vec<Meaning>)>> = vec![None; words.len() + 1];
    best[0] = Some(Default::default());
    for start in 0..words.len() {
        let Some((so_far, meanings)) = best[start].clone() else { continue };
        let has_deed = !meanings.iter().all(Meaning::is_address);
        if goes_on(&words[..=start], has_deed) {
            continue;
        }
        // A guess such as `go` for `Go forward!` is sound only where it is all that is said to do.
        for phrase in possible.iter().filter(|phrase| !(phrase.is_guess() && has_deed)) {
            let cost = so_far.cost + EACH_PHRASE + u32::from(phrase.near_miss) * NEAR_MISS;
            let fits = align(&phrase.slots, &doubts[start..], Fit { cost, ..Fit::default() });
            let is_believable = |fit: &Fit| fit.words > 1 || !(fit.is_far || fit.is_respelt && phrase.is_guess());
            let first_end = if phrase.is_guess() { words.len() - start } else { 0 };
            for (fit, rival) in fits.into_iter().zip(&mut best[start..]).skip(first_end) {
                let is_best = |fit: &Fit| rival.as_ref().is_none_or(|(rival, _)| fit.cost < rival.cost);
                if let Some(fit) = fit.filter(is_believable).filter(is_best) {
                    *rival = Some((fit, [&meanings[..], &[phrase.meaning.numbered(fit.number)]].concat()));
                }
            }
        }
    }
    best.pop().flatten().map(|(_, meanings)| meanings).filter(|meanings| !meanings.is_empty())
}

/// Whether the last word belongs with the one before it, so that no new phrase may start there: `marcher`, `north east`,
/// `march to me`, or what follows a `Step 3` that may only number the line.
fn goes_on(words: &[Word], has_deed: bool) -> bool {
    let [.., before, word] = words else { return false };
    let is_toward = |word: &Word| TOWARD.split(' ').any(|toward| toward == word.text);
    let is_letters = |word: &Word| word.text.chars().all(char::is_alphabetic);
    word.is_joined && is_letters(before) && is_letters(word)
        || matches!((before.text.as_str(), word.text.as_str()), ("north" | "south", "east" | "west"))
        || has_deed && (is_toward(before) || is_toward(word))
        || matches!(words, [step, count, _] if step.text == "step" && count.number.is_some())
}

/// An edit distance: for each number of words, the cheapest way to fill the slots from that many.
fn align(slots: &[Slot], words: &[Doubt], start: Fit) -> Vec<Option<Fit>> {
    let cheaper = |one: Option<Fit>, other: Option<Fit>| one.into_iter().chain(other).min_by_key(|fit| fit.cost);
    let allow_dropping = |fits: &mut [Option<Fit>]| {
        for (place, word) in words.iter().enumerate() {
            let drop = |(fit, cost): (Fit, u32)| Fit { cost: fit.cost + cost, ..fit };
            fits[place + 1] = cheaper(fits[place + 1], fits[place].zip(word.dropping).map(drop));
        }
    };
    let mut fits = vec![None; words.len() + 1];
    fits[0] = Some(start);
    allow_dropping(&mut fits);
    for slot in slots {
        for taken in (0..=words.len()).rev() {
            let filled = taken.checked_sub(1).and_then(|place| {
                let fit: Fit = fits[place]?;
                let reading = words[place].reading_for(slot)?;
                Some(Fit {
                    cost: fit.cost + reading.cost,
                    number: reading.number.or(fit.number),
                    words: fit.words + 1,
                    is_respelt: fit.is_respelt || reading.cost > 0,
                    is_far: fit.is_far || reading.is_far,
                })
            });
            fits[taken] = cheaper(filled, fits[taken].filter(|_| slot.is_optional()));
        }
        allow_dropping(&mut fits);
    }
    fits
}
