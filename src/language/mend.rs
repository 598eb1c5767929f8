//! The nearest valid line to a faulty one. It is only ever offered, never carried out.
//!
//! A faulty clause is cut into the run of phrases that needs the least change. A word may be respelt or dropped, but none
//! is invented and no number is dropped, so an offer never says what the player did not.

use super::Command;
use super::number::{Number, is_large_number_word};
use super::parse::Clause;
use super::phrase::{Meaning, Slot};
use super::phrasebook::{phrases, vocabulary};
use super::words::{LONGEST_RUN, Word, is_range};
use crate::drill::{Address, Order};

/// Bounds on the search, which runs at every keystroke. Text beyond them is no slip of the fingers.
const MOST_FAULTY_CLAUSES: usize = 8;
const MOST_WORDS: usize = 16;

/// Costs, set so that respelling beats dropping, and one phrase beats two.
const EACH_PHRASE: u32 = 3;
const EACH_LETTER: u32 = 2;
const NEAR_MISS: u32 = 1;
const DROP_UNKNOWN: u32 = 6;
const DROP_KNOWN: u32 = 8;

/// To drop or respell one of these would send an order to the wrong soldiers, or turn it into its opposite.
const WEIGHTY_WORDS: &str = "row column col odd even last not don't don’t dont never except";

pub fn mend(clauses: &[Vec<Word>]) -> Option<Vec<Command>> {
    let (mut commands, mut faulty, mut stranded) = (Vec::new(), 0, None);
    for words in clauses {
        if let Some(command) = Clause::read(words).command().filter(|_| stranded.is_none()) {
            commands.push(command);
            continue;
        }
        faulty += 1;
        let has_range = words.windows(2).any(|pair| is_range(&pair[0], &pair[1]));
        if faulty > MOST_FAULTY_CLAUSES || words.len() > MOST_WORDS || has_range {
            return None;
        }
        // An address that was cut off from its action, as in `3rd row! Turn East!`, goes with the next clause.
        let meanings: Vec<Meaning> = stranded.take().into_iter().chain(nearest_phrases(words)?).collect();
        match meanings[..] {
            [address @ Meaning::Address(_)] => stranded = Some(address),
            [deed, address @ Meaning::Address(_)] => commands.extend(assemble(&[address, deed])?),
            _ => commands.extend(assemble(&meanings)?),
        }
    }
    stranded.is_none().then_some(commands)
}

/// An address is repeated for each action up to the next: whoever types `r3 e f2` means the third row both times.
fn assemble(meanings: &[Meaning]) -> Option<Vec<Command>> {
    let (mut commands, mut whom) = (Vec::new(), Address::Everybody);
    for (place, &meaning) in meanings.iter().enumerate() {
        let order = move |action| Command::Order(Order::new(whom, action));
        match meaning {
            Meaning::Address(_) if matches!(meanings.get(place + 1), None | Some(Meaning::Address(_))) => return None,
            Meaning::Address(address) => whom = address,
            Meaning::Command(command) => commands.push(command.order().map_or(command, |given| order(given.action))),
            Meaning::Travel(turn, march) => commands.extend([turn, march].map(order)),
        }
    }
    Some(commands)
}

/// One way to take a typed word.
#[derive(Clone, Copy)]
struct Reading<'a> {
    spelling: &'a str,
    number: Option<Number>,
    cost: u32,
}

struct Doubt<'a> {
    /// The cheapest first.
    readings: Vec<Reading<'a>>,
    dropping: Option<u32>,
}

impl<'a> Doubt<'a> {
    fn about(word: &'a Word) -> Self {
        let as_typed = Reading { spelling: &word.text, number: word.number, cost: 0 };
        if let Some(number) = word.number {
            let as_count = Reading { number: Some(Number { ordinal: false, ..number }), cost: EACH_LETTER, ..as_typed };
            return Self { readings: vec![as_typed, as_count], dropping: None };
        }
        if is_large_number_word(&word.text) || WEIGHTY_WORDS.split(' ').any(|weighty| weighty == word.text) {
            return Self { readings: vec![as_typed], dropping: None };
        }
        let dropping = Some(if word.is_known() && word.text != "and" { DROP_KNOWN } else { DROP_UNKNOWN });
        Self { readings: [as_typed].into_iter().chain(respellings(&word.text)).collect(), dropping }
    }
}

/// The known word that is spelt most like this one.
pub fn nearest_word(typed: &str) -> Option<&'static str> {
    respellings(typed).first().map(|reading| reading.spelling)
}

fn respellings(typed: &str) -> Vec<Reading<'static>> {
    if !(2..=LONGEST_RUN).contains(&typed.len()) {
        return Vec::new();
    }
    let respell = |(&spelling, &number): (&&'static str, &Option<Number>)| {
        let cut_short = typed.len() >= 3 && spelling.starts_with(typed);
        let slips = if cut_short { 1 } else { strsim::osa_distance(typed, spelling) };
        let allowed = match (typed.len(), spelling.len()) {
            (_, 1) | (2, 2) => 0,
            (5.., 5..) => 2,
            _ => 1,
        };
        (1..=allowed).contains(&slips).then_some(Reading { spelling, number, cost: slips as u32 * EACH_LETTER })
    };
    let mut readings: Vec<Reading> = vocabulary().iter().filter_map(respell).collect();
    // Of equals, the one with the same letters in another order: `rwo` is `row` sooner than `two`.
    let foreign_letters = |spelling: &str| spelling.chars().filter(|&letter| !typed.contains(letter)).count();
    readings.sort_by_key(|reading| (reading.cost, foreign_letters(reading.spelling), reading.spelling));
    readings
}

/// What it takes to make some words into a phrase, or into a run of phrases.
#[derive(Clone, Copy, Default)]
struct Fit {
    cost: u32,
    dropped: usize,
    number: Option<Number>,
}

fn nearest_phrases(words: &[Word]) -> Option<Vec<Meaning>> {
    let doubts: Vec<Doubt> = words.iter().map(Doubt::about).collect();
    // By the number of words that they account for.
    let mut best: Vec<Option<(Fit, Vec<Meaning>)>> = vec![None; words.len() + 1];
    best[0] = Some(Default::default());
    for start in 0..words.len() {
        let Some((so_far, meanings)) = best[start].clone() else { continue };
        for phrase in phrases() {
            let cost = so_far.cost + EACH_PHRASE + u32::from(phrase.near_miss) * NEAR_MISS;
            let fits = align(&phrase.slots, &doubts[start..], Fit { cost, number: None, ..so_far });
            for (fit, rival) in fits.into_iter().zip(&mut best[start..]) {
                if let Some(fit) = fit.filter(|fit| rival.as_ref().is_none_or(|(rival, _)| fit.cost < rival.cost)) {
                    *rival = Some((fit, [&meanings[..], &[phrase.meaning.numbered(fit.number)]].concat()));
                }
            }
        }
    }
    let (fit, meanings) = best.pop().flatten()?;
    (fit.dropped * 2 <= words.len()).then_some(meanings)
}

/// An edit distance: for each number of words, the cheapest way to fill the slots from that many.
fn align(slots: &[Slot], words: &[Doubt], start: Fit) -> Vec<Option<Fit>> {
    let cheaper = |one: Option<Fit>, other: Option<Fit>| one.into_iter().chain(other).min_by_key(|fit| fit.cost);
    let allow_dropping = |fits: &mut [Option<Fit>]| {
        for (place, word) in words.iter().enumerate() {
            let drop = |(fit, cost): (Fit, u32)| Fit { cost: fit.cost + cost, dropped: fit.dropped + 1, ..fit };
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
                let reading = words[place].readings.iter().find(|it| slot.takes(it.spelling, it.number))?;
                Some(Fit { cost: fit.cost + reading.cost, number: reading.number.or(fit.number), ..fit })
            });
            fits[taken] = cheaper(filled, fits[taken].filter(|_| slot.is_optional()));
        }
        allow_dropping(&mut fits);
    }
    fits
}
