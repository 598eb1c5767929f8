//! The nearest valid line to a faulty one. It is only ever offered, never carried out.
//!
//! An offer mends spelling and punctuation, or puts what was plainly meant into the game's own words. It keeps every
//! address and every count, and where the meaning is in doubt there is no offer.

use std::sync::Arc;

use super::error::{Fault, Finding};
use super::nearest::nearest_phrases;
use super::parse::{Clause, Said};
use super::phrase::Meaning;
use super::routines::{CALL_WORDS, Heading, read_times, routine_name};
use super::spelling::{nearest_name, nearest_word};
use super::words::{Word, is_range, span_of};
use super::{Command, LineError};
use crate::drill::{Address, Axis, Call, Instruction, MOST_PARTS, MOST_TIMES, Name, Order, Part};

/// Bounds on the search, which runs at every keystroke. Text beyond them is no slip of the fingers.
const MOST_FAULTY_CLAUSES: usize = 8;
const MOST_WORDS: usize = 16;

/// How other languages say `Teach` and `Do`.
const DEFINING_WORDS: [&str; 9] = ["define", "def", "to", "function", "fn", "procedure", "routine", "macro", "learn"];
const CALLING_WORDS: [&str; 6] = ["do", "repeat", "loop", "call", "run", "perform"];
/// For the routine that a loop is offered as. There is one more than can be taught.
const SPARE_NAMES: [&str; 9] = ["drill", "lap", "figure", "dance", "waltz", "polka", "jig", "reel", "tango"];

/// The error for a line with this fault, with the nearest valid line if there is one.
pub fn mend(line: &str, clauses: &[Vec<Word>], finding: Finding, said: Said) -> LineError {
    let mut mender = Mender { said, faulty: 0, finding };
    let mended = mender.line(clauses).unwrap_or_default();
    LineError::new(line, mender.finding, mended)
}

struct Mender<'a> {
    said: Said<'a>,
    faulty: usize,
    /// A loop or a definition is a better account of the fault than the word that was stumbled on.
    finding: Finding,
}

impl Mender<'_> {
    fn line(&mut self, clauses: &[Vec<Word>]) -> Option<Vec<Command>> {
        let teaching = (0..clauses.len()).find_map(|place| Some((place, self.heading(&clauses[place])?)));
        let Some((place, heading)) = teaching else { return self.clauses(clauses.iter().map(Vec::as_slice)) };
        let mut commands = self.clauses(clauses[..place].iter().map(Vec::as_slice))?;
        let heading = heading.ok()?;
        let is_bracket = |word: &Word| word.text.starts_with(['[', ']', '(', ')', '{', '}']);
        let contents: Vec<&[Word]> = heading.contents(&clauses[place..]).collect();
        // A teaching would swallow whatever follows the closing bracket.
        let mut after_brackets = contents.iter().copied().flatten().skip_while(|it| !it.text.starts_with([']', '}']));
        if after_brackets.any(|word| !is_bracket(word)) {
            return None;
        }
        self.said.last = None;
        let pieces = contents.into_iter().flat_map(|words| words.split(is_bracket)).filter(|words| !words.is_empty());
        let parts: Vec<Part> = self.clauses(pieces)?.iter().map(Command::part).collect::<Option<_>>()?;
        commands.push((1..=MOST_PARTS).contains(&parts.len()).then(|| heading.command(parts))?);
        Some(commands)
    }

    /// A teaching's heading, or what stands for one in another language: `define x:` or `repeat 4 [`.
    fn heading(&mut self, words: &[Word]) -> Option<Result<Heading, Finding>> {
        let [first, second, rest @ ..] = words else { return Heading::read(words) };
        let verb = nearest_word(&first.text).filter(|verb| verb.ends_with("teach"));
        let is_calling = CALLING_WORDS.contains(&first.text.as_str());
        let (fault, name, length) = match second.number.filter(|_| is_calling && self.call(words).is_none()) {
            Some(count) => {
                let is_free = |name: &Name| !self.said.taught.contains(name);
                let name = SPARE_NAMES.into_iter().filter_map(Name::new).find(is_free)?;
                let has_unit = rest.first().is_some_and(|word| CALL_WORDS.contains(&word.text.as_str()));
                let times = count.flaw.is_none().then_some(count.value).filter(|&times| times <= MOST_TIMES);
                (Fault::Loop(name, times), name, 2 + usize::from(has_unit))
            }
            None if verb.is_some() || DEFINING_WORDS.contains(&first.text.as_str()) => {
                (Fault::Definition, routine_name(&second.text).filter(|_| !second.is_known() || second.has_colon)?, 2)
            }
            None => return Heading::read(words),
        };
        if self.finding.1.start >= first.span.start {
            self.finding = (fault, span_of(&words[..if fault == Fault::Definition { 1 } else { length }]));
        }
        Some(Ok(Heading { name, replaces: verb == Some("reteach"), length }))
    }

    fn clauses<'w>(&mut self, clauses: impl Iterator<Item = &'w [Word]>) -> Option<Vec<Command>> {
        let (mut commands, mut stranded) = (Vec::<Command>::new(), None);
        for words in clauses {
            let clause = Clause::read(words, self.said.taught);
            let last = commands.iter().rev().find_map(Command::part).or(self.said.last);
            if let Some(command) = clause.command(last).filter(|_| stranded.is_none()) {
                commands.push(command);
                continue;
            }
            self.faulty += 1;
            let has_range = words.windows(2).any(|pair| is_range(&pair[0], &pair[1]));
            if self.faulty > MOST_FAULTY_CLAUSES || words.len() > MOST_WORDS || has_range {
                return None;
            } else if let Some(call) = self.call(clause.after_address) {
                let address = stranded.take().filter(|_| clause.address.is_none()).or(clause.whom())?;
                commands.push(Call { address, ..call }.into());
            } else if let Some((addresses, rest)) = several_lines(words).filter(|_| stranded.is_none()) {
                let deeds = nearest_phrases(rest).filter(|deeds| !deeds.iter().any(Meaning::is_address))?;
                for address in addresses {
                    commands.extend(assemble(&[&[Meaning::Address(address)], &deeds[..]].concat())?);
                }
            } else {
                // An address that was cut off from its action, as in `3rd row! Turn East!`, goes with the next clause.
                let lead = stranded.take().map(Meaning::Address);
                let meanings: Vec<Meaning> = lead.into_iter().chain(nearest_phrases(words)?).collect();
                match meanings[..] {
                    [Meaning::Address(address)] => stranded = Some(address),
                    [deed, address @ Meaning::Address(_)] => commands.extend(assemble(&[address, deed])?),
                    _ => commands.extend(assemble(&meanings)?),
                }
            }
        }
        stranded.is_none().then_some(commands)
    }

    /// A call of a taught routine, with its name misspelt, its count out of range or first, or another word for `Do`.
    fn call(&self, words: &[Word]) -> Option<Call> {
        let has_verb = words.first().is_some_and(|word| CALLING_WORDS.contains(&word.text.as_str()));
        let mut words = words[usize::from(has_verb)..].to_vec();
        words.retain(|word| !word.text.starts_with(['[', ']', '(', ')']));
        let named = |word: &Word| {
            nearest_name(&word.text, self.said.taught).filter(|name| name.as_str() == word.text || !word.is_known())
        };
        let (place, name) = words.iter().enumerate().find_map(|(place, word)| Some((place, named(word)?)))?;
        words.remove(place);
        for word in &mut words {
            word.number
                .iter_mut()
                .for_each(|number| (number.value, number.flaw) = (number.value.min(MOST_TIMES), None));
            if let Some(meant) = nearest_word(&word.text).filter(|meant| CALL_WORDS.contains(meant)) {
                word.text = meant.into();
            }
        }
        Some(Call { address: Address::Everybody, name, times: read_times(&words).ok()? })
    }
}

/// The lines of `rows 1 and 3`, `1st, 2nd and 4th columns` or `row 1 and row 3`, and the words after them.
pub fn several_lines(words: &[Word]) -> Option<(Vec<Address>, &[Word])> {
    let axis_of = |word: &Word| match word.text.trim_end_matches('s') {
        "row" | "r" => Some(Axis::Row),
        "column" | "col" | "c" => Some(Axis::Column),
        _ => None,
    };
    let joint = words.iter().position(|word| word.text == "and" || word.text == "&")?;
    let last = joint + words[joint..].iter().position(|word| word.number.is_some())?;
    let is_line_word = |word: &Word| word.text.len() > 1 && axis_of(word).is_some();
    let (list, rest) = words.split_at(last + 1 + usize::from(words.get(last + 1).is_some_and(is_line_word)));
    let axis = list.iter().find_map(axis_of)?;
    let belongs = |word: &Word| match word.number {
        Some(number) => number.flaw.is_none(),
        None => axis_of(word) == Some(axis) || matches!(word.text.as_str(), "and" | "&" | "the"),
    };
    let lines: Vec<Address> = list.iter().filter_map(|word| Some(Address::Nth(axis, word.number?.value))).collect();
    (list.iter().all(belongs) && lines.len() > 1).then_some((lines, rest))
}

/// An address is repeated for each action up to the next: whoever types `r3 e f2` means the third row both times.
fn assemble(meanings: &[Meaning]) -> Option<Vec<Command>> {
    let (mut commands, mut whom) = (Vec::new(), Address::Everybody);
    for (place, &meaning) in meanings.iter().enumerate() {
        let order = move |action| Command::from(Order::new(whom, action));
        match meaning {
            Meaning::Address(_) if meanings.get(place + 1).is_none_or(Meaning::is_address) => return None,
            Meaning::Address(address) => whom = address,
            Meaning::Action(action) => commands.push(order(action)),
            Meaning::Travel(turn, march) => commands.extend([turn, march].map(order)),
            Meaning::Command(command) if whom == Address::Everybody => commands.push(command.clone()),
            Meaning::Again => commands.push(commands.last()?.part()?.into()),
            Meaning::Command(_) => return None,
        }
    }
    Some(commands)
}

/// The command with each misspelt name in its calls mended.
pub fn with_nearest_names(command: &Command, taught: &[Name]) -> Command {
    let mended = |part: Part| match part {
        Part::Order(_) => part,
        Part::Call(mut call) => {
            call.name = nearest_name(call.name.as_str(), taught).unwrap_or(call.name);
            call.into()
        }
    };
    let mut command = command.clone();
    if let Command::Give(Instruction::Teach(routine)) | Command::Reteach(routine) = &mut command {
        Arc::make_mut(routine).parts.iter_mut().for_each(|part| *part = mended(*part));
    }
    command.part().map(mended).map_or(command, Command::from)
}
