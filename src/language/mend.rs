//! The nearest valid line to a faulty one. It is only ever offered, never carried out.
//!
//! An offer mends spelling and punctuation, or puts what was plainly meant into the game's own words. It keeps every
//! address and every count, and where the meaning is in doubt there is no offer.

use std::sync::Arc;

use super::error::Finding;
use super::foreign::{CALLING_WORDS, definition_heading, has_parameters, loop_heading};
use super::lists::several_lines;
use super::nearest::{MEN, nearest_phrases};
use super::number::Number;
use super::parse::{Clause, Said};
use super::phrase::Meaning;
use super::routines::{CALL_WORDS, Heading, read_times};
use super::sheet_words::{gather_edits, nearest_sheet_clauses};
use super::spelling::{nearest_name, nearest_word};
use super::words::{Word, is_range, span_of};
use super::{Command, LineError};
use crate::drill::{Action, Address, Call, Edit, Instruction, MOST_PARTS, MOST_TIMES, Name, Order, Part, Routine};

/// Bounds on the search, which runs at every keystroke. Text beyond them is no slip of the fingers.
const MOST_FAULTY_CLAUSES: usize = 8;
const MOST_WORDS: usize = 16;

/// The error for a line with this fault, with the nearest valid line if there is one.
pub fn mend(line: &str, clauses: &[Vec<Word>], finding: Finding, said: Said) -> LineError {
    let mut mender = Mender { said, faulty: 0, finding };
    let respelt = |words: &Vec<Word>| nearest_sheet_clauses(words, said.taught).unwrap_or_else(|| vec![words.clone()]);
    let clauses: Vec<Vec<Word>> = clauses.iter().flat_map(respelt).collect();
    let commands = mender.line(&clauses).unwrap_or_default();
    let gathered = gather_edits(commands.into_iter().map(|command| (command, 0..0)).collect()).unwrap_or_default();
    let mended = gathered.into_iter().map(|(command, _)| command).collect();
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
        let has_end = !self.said.taught.iter().any(|name| name.as_str() == "end");
        let closes = |word: &Word| word.text == "]" || word.text == "}" || word.text == "end" && has_end;
        let is_bracket = |word: &Word| closes(word) || word.text.starts_with(['[', '(', ')', '{']);
        let contents: Vec<&[Word]> = heading.contents(&clauses[place..]).collect();
        // A teaching would swallow whatever follows the closing bracket.
        let mut after_brackets = contents.iter().copied().flatten().skip_while(|word| !closes(word));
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
        let looped = loop_heading(words, self.said.taught).filter(|_| self.call(words).is_none());
        let Some((heading, finding)) = looped.or_else(|| definition_heading(words)) else {
            return Heading::read(words);
        };
        if self.finding.1.start >= span_of(words).start {
            self.finding = finding;
        }
        Some(if has_parameters(&words[heading.length..]) { Err(self.finding.clone()) } else { Ok(heading) })
    }

    fn clauses<'w>(&mut self, clauses: impl Iterator<Item = &'w [Word]>) -> Option<Vec<Command>> {
        let (mut commands, mut stranded) = (Vec::<Command>::new(), None);
        for words in clauses.flat_map(|words| self.parted(words)).collect::<Vec<_>>() {
            let clause = Clause::read(words, self.said.taught);
            let last = commands.iter().rev().find_map(Command::part).or(self.said.last);
            if let Some(command) = clause.command(last).filter(|_| stranded.is_none()) {
                commands.push(command);
                continue;
            }
            self.faulty += 1;
            if self.faulty > MOST_FAULTY_CLAUSES || words.len() > MOST_WORDS || counts_men_or_lines(words) {
                return None;
            } else if clause.sheet_command.is_some() {
                // `move 0 to 1` must not be offered as marches.
                return None;
            } else if let Some((addresses, rest)) = several_lines(words) {
                let deeds = nearest_phrases(rest).filter(|deeds| !deeds.iter().any(Meaning::is_address))?;
                if stranded.is_some() || deeds.iter().any(renumbers) {
                    return None;
                }
                for address in addresses {
                    commands.extend(assemble(&[&[Meaning::Address(address)], &deeds[..]].concat())?);
                }
            } else if words.windows(2).any(|pair| is_range(&pair[0], &pair[1])) {
                return None;
            } else if let Some(call) = self.call(clause.after_address) {
                let address = stranded.take().filter(|_| clause.address.is_none()).or(clause.whom())?;
                commands.push(Call { address, ..call }.into());
            } else {
                // An address that was cut off from its action, as in `3rd row! Turn East!`, goes with the next clause.
                let lead = stranded.take().map(Meaning::Address);
                let meanings: Vec<Meaning> = lead.into_iter().chain(nearest_phrases(words)?).collect();
                match meanings[..] {
                    [Meaning::Address(address)] => stranded = Some(address),
                    [deed @ (Meaning::Action(_) | Meaning::Travel(..)), address @ Meaning::Address(_)] => {
                        commands.extend(assemble(&[address, deed])?);
                    }
                    _ => commands.extend(assemble(&meanings)?),
                }
            }
        }
        stranded.is_none().then_some(commands)
    }

    /// A faulty list of orders is mended in one piece, since its commas may lie inside orders too. But where it holds a
    /// call, or is too long for that, it is cut at every comma that does not follow an address.
    fn parted<'w>(&self, words: &'w [Word]) -> Vec<&'w [Word]> {
        let is_call = |word: &Word| word.text == "do" || self.said.taught.iter().any(|it| it.as_str() == word.text);
        if words.len() <= MOST_WORDS && !words.iter().any(is_call) {
            return vec![words];
        }
        let (mut pieces, mut start) = (Vec::new(), 0);
        for place in 1..words.len() {
            if words[place].follows_comma && !Clause::read(&words[start..place], &[]).after_address.is_empty() {
                pieces.push(&words[start..place]);
                start = place;
            }
        }
        pieces.push(&words[start..]);
        pieces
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

/// Whether a number says how many men or lines, as in `2 men forward` and `the last two rows`. No order does, so an
/// offer could only make a count of steps or an address of it.
fn counts_men_or_lines(words: &[Word]) -> bool {
    let is_among = |nouns: &str, word: &Word| nouns.split(' ').any(|noun| noun == word.text);
    let counts = |number: Number, noun| is_among(MEN, noun) || !number.ordinal && is_among("rows columns cols", noun);
    words.windows(2).any(|pair| pair[0].number.is_some_and(|number| counts(number, &pair[1])))
}

/// Whether the formation's lines may have other numbers after it, so that an address would name other men.
fn renumbers(meaning: &Meaning) -> bool {
    match meaning {
        Meaning::Action(action) => action.beats().is_some() || *action == Action::Scatter,
        Meaning::Travel(..) => true,
        Meaning::Address(_) | Meaning::Command(_) | Meaning::Again => false,
    }
}

/// An address is repeated for each action up to the next: whoever types `r3 e f2` means the third row both times.
fn assemble(meanings: &[Meaning]) -> Option<Vec<Command>> {
    let (mut commands, mut whom) = (Vec::new(), Address::Everybody);
    for (place, &meaning) in meanings.iter().enumerate() {
        let order = move |action| Command::from(Order::new(whom, action));
        match meaning {
            Meaning::Address(_) if meanings.get(place + 1).is_none_or(Meaning::is_address) => return None,
            Meaning::Address(address) => whom = address,
            _ if whom != Address::Everybody && meanings[..place].last().is_some_and(renumbers) => return None,
            Meaning::Action(action) => commands.push(order(action)),
            // `right 90` is an angle.
            Meaning::Travel(Action::Turn(_), Action::Steps(count)) if count % 45 == 0 => return None,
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
    let mended_routine = |routine: &Routine| {
        Arc::new(Routine { name: routine.name, parts: routine.parts.iter().copied().map(mended).collect() })
    };
    let mended_line = |line: &Instruction| match line {
        Instruction::Order(_) => line.clone(),
        Instruction::Call(call) => mended(Part::Call(*call)).into(),
        Instruction::Teach(routine) => Instruction::Teach(mended_routine(routine)),
    };
    match command {
        Command::Give(line) => Command::Give(mended_line(line)),
        Command::Reteach(routine) => Command::Reteach(mended_routine(routine)),
        Command::Edit(Edit::Change(at, new)) => Command::Edit(Edit::Change(*at, new.iter().map(mended_line).collect())),
        Command::Edit(Edit::Insert(at, new)) => Command::Edit(Edit::Insert(*at, new.iter().map(mended_line).collect())),
        other => other.clone(),
    }
}
