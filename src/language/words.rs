//! Cuts a line into clauses, one for each order, and those into words.

use std::ops::Range;

use unicode_normalization::char::is_combining_mark;

use super::commas::listed_orders;
use super::fold::is_emoji;
use super::number::{MINUS_SIGNS, Number, ORDINAL_ENDINGS};
use super::phrasebook::{is_later_word, vocabulary};
use super::routines::{Heading, NAMING_WORDS, routine_name};
use super::sheet_words::is_edit_heading;
use super::text::is_invisible;
use crate::drill::Name;

/// No run of letters longer than this is tried as words run together, or as a typo.
pub const LONGEST_RUN: usize = 32;
const QUOTES: &str = "\"'`“”„‘’‚«»「」『』";

#[derive(Clone, Debug)]
pub struct Word {
    /// In lower case.
    pub text: String,
    /// Bytes in the line.
    pub span: Range<usize>,
    pub number: Option<Number>,
    /// A colon follows it.
    pub has_colon: bool,
    /// Nothing but perhaps a hyphen parts it from the word before.
    pub is_joined: bool,
    /// A comma parts it from the word before.
    pub follows_comma: bool,
}

impl Word {
    fn new(line: &str, span: Range<usize>) -> Self {
        let typed = &line[span.clone()];
        let name = if typed.is_ascii() { None } else { Name::new(typed) };
        let text = name.map_or_else(|| typed.to_ascii_lowercase(), |name| name.to_string());
        let number = vocabulary().get(text.as_str()).copied().flatten();
        let has_colon = line[span.end..].trim_start_matches(|it| it != ':' && is_blank(it)).starts_with(':');
        let before = &line[..span.start];
        let is_joined = before.strip_suffix('-').unwrap_or(before).ends_with(|last| !is_blank(last));
        let follows_comma = before[before.trim_end_matches(is_blank).len()..].contains(',');
        Self { text, span, number, has_colon, is_joined, follows_comma }
    }

    pub fn is_known(&self) -> bool {
        self.number.is_some() || vocabulary().contains_key(self.text.as_str())
    }
}

/// From the first word to the last.
pub fn span_of(words: &[Word]) -> Range<usize> {
    words.first().map_or(0, |word| word.span.start)..words.last().map_or(0, |word| word.span.end)
}

/// Whether the two are written like `1-3`.
pub fn is_range(from: &Word, to: &Word) -> bool {
    from.number.is_some() && from.span.end == to.span.start && to.text.starts_with(MINUS_SIGNS)
}

/// The words between separators in this part of the line. Only the last clause can be empty: it is the one still being typed.
pub fn clauses(line: &str, part: Range<usize>, taught: &[Name]) -> Vec<Vec<Word>> {
    let (mut clauses, mut clause) = (Vec::new(), Vec::new());
    let is_name = |before: Option<&Word>, run: &str| {
        let is_taught = taught.iter().any(|name| name.as_str() == run);
        is_taught
            || before.is_some_and(|word| NAMING_WORDS.contains(&word.text.as_str())) && routine_name(run).is_some()
    };
    let mut follows_please = false;
    for mut word in words(&line[..part.end], part.start, &is_name) {
        // The comma of `east, please go forward` still parts two orders.
        word.follows_comma |= std::mem::take(&mut follows_please);
        if word.text == "please" {
            follows_please = word.follows_comma;
            continue;
        }
        if word.text == "then" {
            clause.pop_if(|before: &mut Word| before.text == "and");
        }
        let is_name = clause.last().is_some_and(|before| NAMING_WORDS.contains(&before.text.as_str()));
        let parts = matches!(word.text.as_str(), "!" | ";" | "." | "\n" | "then") || !is_name && is_label(&word, line);
        let closes_earlier = clause.is_empty() && !clauses.is_empty() && word.text.starts_with(is_emoji);
        if !parts && !closes_earlier {
            push_joining_tens(&mut clause, word, line);
        }
        if !clause.is_empty() && (parts || is_edit_heading(&clause)) {
            push_clause(&mut clauses, std::mem::take(&mut clause), taught);
        }
    }
    push_clause(&mut clauses, clause, taught);
    clauses
}

/// Whether it is the `command:` of `command:"Turn East!"`, as exercise sheets have it.
fn is_label(word: &Word, line: &str) -> bool {
    let is_quoted = |(_, after): (&str, &str)| after.trim_start().starts_with(|sign| QUOTES.contains(sign));
    word.has_colon
        && matches!(word.text.as_str(), "command" | "order")
        && line[word.span.end..].split_once(':').is_some_and(is_quoted)
}

/// Adds the words without their closing emoji: as one clause, or as several if they are a list of orders.
fn push_clause(clauses: &mut Vec<Vec<Word>>, mut words: Vec<Word>, taught: &[Name]) {
    if let Some(last) = words.iter().rposition(|word| !word.text.starts_with(is_emoji)) {
        words.truncate(last + 1);
    }
    // A teaching's heading stays with its first order.
    let start = Heading::read(&words).and_then(Result::ok).map_or(0, |heading| heading.length);
    let Some(orders) = listed_orders(&words[start..], taught) else { return clauses.push(words) };
    for order in orders {
        let from = if order.start == 0 { 0 } else { start + order.start };
        let order = words[from..start + order.end].to_vec();
        // Another teaching inside one is refused, so the orders of only the first need parting.
        if start == 0 && from > 0 && Heading::read(&order).is_some_and(|heading| heading.is_ok()) {
            push_clause(clauses, order, taught);
        } else {
            clauses.push(order);
        }
    }
}

/// Keeps `twenty-one` whole, or `row twenty-one step forward` would move the twentieth row.
fn push_joining_tens(clause: &mut Vec<Word>, word: Word, line: &str) {
    if let Some(tens) = clause.last_mut().filter(|tens| tens.text == "twenty")
        && let Some(units) = word.number.filter(|units| units.flaw.is_none() && units.value < 10)
        && word.text.starts_with(char::is_alphabetic)
        && !line[tens.span.end..word.span.start].contains([',', ':'])
    {
        tens.span.end = word.span.end;
        tens.text = line[tens.span.clone()].to_ascii_lowercase();
        tens.number = Some(Number { value: 20 + units.value, ..units });
    } else {
        clause.push(word);
    }
}

/// The words of a text that holds no routine's name.
pub fn plain_words(text: &str) -> Vec<Word> {
    words(text, 0, &|_, _| false)
}

/// Whether the line has several words of the drill, and they are most of its words. It was meant as orders, then.
pub fn is_mostly_drill_words(line: &str) -> bool {
    let words =
        line.split(|mark: char| !mark.is_alphanumeric()).filter(|it| it.len() > 1 && it.contains(char::is_alphabetic));
    let known = words.clone().filter(|word| plain_words(word).iter().all(Word::is_known)).count();
    known > 1 && 2 * known > words.count()
}

pub fn starts_with_number(text: &str) -> bool {
    let first = &text[..letters(text).len().max(text.ceil_char_boundary(1))];
    plain_words(first).first().is_some_and(|word| word.number.is_some())
}

/// The words from byte `at` on. `is_name` is asked, with the word before, about letters that could be split.
fn words(line: &str, mut at: usize, is_name: &dyn Fn(Option<&Word>, &str) -> bool) -> Vec<Word> {
    let mut words = Vec::new();
    while let Some(first) = line[at..].chars().next() {
        let rest = &line[at..];
        let length = if let Some((number, length)) = numeral(rest) {
            let word = Word::new(line, at..at + length);
            // Much of the world writes a fraction as `1,5`, which is no list of two marches.
            let is_fraction =
                line[..at].strip_suffix(',').is_some_and(|it| it.ends_with(|it: char| it.is_ascii_digit()));
            let follows_comma = word.follows_comma && (number.ordinal || !is_fraction);
            words.push(Word { number: Some(number), follows_comma, ..word });
            length
        } else if is_blank(first) {
            first.len_utf8()
        } else {
            let length = letters(rest).len().max(first.len_utf8());
            let (run, mut start) = (rest[..length].to_ascii_lowercase(), at);
            let parts = run_together(&run).filter(|parts| parts.len() == 1 || !is_name(words.last(), &run));
            for part in parts.unwrap_or_else(|| vec![length]) {
                words.push(Word::new(line, start..start + part));
                start += part;
            }
            length
        };
        at += length;
    }
    words
}

/// The number in digits at the start, and its length with any ordinal ending.
fn numeral(text: &str) -> Option<(Number, usize)> {
    let (number, length) = Number::scan(text)?;
    if !starts_with_ordinal_ending(&text[length..]) {
        return Some((number, length));
    }
    // In `- 3rd row` the dash is the bullet of a pasted list, not a sign.
    let bullet = text[..length].contains(char::is_whitespace);
    (!bullet).then_some((Number { ordinal: true, ..number }, length + 2))
}

/// Whether it only parts words: white space, commas, quotes and the like.
pub fn is_blank(character: char) -> bool {
    character != '\n'
        && (character.is_whitespace()
            || is_invisible(character)
            || MINUS_SIGNS.contains(&character)
            || matches!(character, ',' | ':')
            || QUOTES.contains(character))
}

/// The run of letters at the start. It takes in the apostrophe of `don't`, so that an error points at the whole word.
fn letters(text: &str) -> &str {
    let inner_apostrophe = |at: usize| {
        text[at..].strip_prefix(['\'', '’']).is_some_and(|after| at > 0 && after.starts_with(char::is_alphabetic))
    };
    let is_letter = |at: usize, character: char| {
        character.is_alphabetic() || at > 0 && is_combining_mark(character) && !is_emoji(character)
    };
    let end = text.char_indices().find(|&(at, character)| !is_letter(at, character) && !inner_apostrophe(at));
    &text[..end.map_or(text.len(), |(at, _)| at)]
}

/// True of `rd` and `rdrow`, but not of the `stand` in `r1stand fast`.
fn starts_with_ordinal_ending(text: &str) -> bool {
    let run = letters(text).to_ascii_lowercase();
    let after_ending = ORDINAL_ENDINGS.iter().find_map(|ending| run.strip_prefix(ending));
    after_ending.is_some_and(|rest| rest.is_empty() || run_together(rest).is_some()) && run_together(&run).is_none()
}

/// The lengths of the known words that make up `run`, as in `turneast`. Single letters are left out, since nearly any
/// typo could be spelt with them.
fn run_together(run: &str) -> Option<Vec<usize>> {
    if run.len() > LONGEST_RUN || !run.is_ascii() {
        return None;
    }
    let is_word = |letters: &str| vocabulary().contains_key(letters) && !is_later_word(letters);
    (2..=run.len()).rev().filter(|&length| is_word(&run[..length])).find_map(|length| {
        let rest = if length == run.len() { Vec::new() } else { run_together(&run[length..])? };
        Some([length].into_iter().chain(rest).collect())
    })
}
