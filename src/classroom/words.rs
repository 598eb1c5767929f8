//! Telling a person's name from the stock words that people give to files, folders and tries.

use std::collections::HashSet;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::files::is_blank;
use crate::language::plain;

/// Words before a number that counts one pupil's pieces of work, and never the pupils.
const SERIES: &str = "attempt draft exercise image img l level lv lvl part photo problem puzzle q question scan screenshot \
    task try v version week";
/// Words that say that a table's column holds answers.
const ANSWERS: &str = "answer answers code drill hand handin homework orders paste program response script solution \
    solutions submission text work";
/// Other words that are nobody's name.
const OTHERS: &str = "\
    again all an and another archive assignment assignments at bad best better by bye cheers class comment copy \
    correct date doc document documents done download downloads easy end export fall fifth file files final finished \
    first folder for form fourth friday from fun good grade group handed handins hard hello here hi i in inbox ins \
    is it kind last lesson levels medals miss monday more moves mr mrs ms my new next not note notes of ok old one \
    onlinetext oops or other par pasted period pic picture please points pupils regards responses right score second \
    section sent set shorter sir solved students subject submissions submitted teacher thank thanks that the third \
    this three thursday to too total tuesday two type untitled upload uploads very was wednesday working worksheet \
    write wrong year you your";

fn is_among(word: &str, list: &str) -> bool {
    list.split_ascii_whitespace().any(|listed| listed == word)
}

pub fn is_series_word(word: &str) -> bool {
    is_among(word, SERIES)
}

pub fn is_answer_word(word: &str) -> bool {
    is_among(word, ANSWERS)
}

pub fn is_stock(word: &str) -> bool {
    static STOCK: LazyLock<HashSet<&str>> =
        LazyLock::new(|| [SERIES, ANSWERS, OTHERS].into_iter().flat_map(str::split_ascii_whitespace).collect());
    STOCK.contains(word)
}

pub fn is_number(word: &str) -> bool {
    word.chars().all(char::is_numeric)
}

/// The runs of letters and the runs of digits, in lower case and NFC.
pub fn words(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut in_digits = None;
    for character in text.nfc() {
        let is_part = character.is_alphanumeric() || is_combining_mark(character);
        let kind = is_part.then(|| character.is_numeric());
        if is_part && kind != in_digits {
            words.push(String::new());
        }
        if is_part && let Some(word) = words.last_mut() {
            word.extend(character.to_lowercase());
        }
        in_digits = kind;
    }
    words
}

/// A title as it is compared: without case, spaces and punctuation.
pub fn letters(text: &str) -> String {
    words(text).concat()
}

/// Whether it is only stock words and numbers, such as `My second try`, `Class 4b` or `Done!`.
pub fn is_label(text: &str) -> bool {
    let words = words(text);
    let is_filler = |word: &String| is_number(word) || word.len() == 1;
    words.iter().any(|word| word.len() > 1 && is_stock(word)) && words.iter().all(|it| is_stock(it) || is_filler(it))
}

/// A name as it is shown: on one line, in NFC, with single spaces.
pub fn tidy_name(name: &str) -> String {
    let name: String = plain(name).nfc().collect();
    let parts: Vec<&str> = name.trim_matches(is_blank).split_whitespace().collect();
    parts.join(" ")
}

/// A name as it is compared.
pub fn name_key(name: &str) -> String {
    tidy_name(name).to_lowercase()
}

/// Whether the two can be one person's: `Ann` and `Lee, Ann`, but not `Ann Lee` and `Ann Ray`.
pub fn names_agree(one: &str, other: &str) -> bool {
    let (ones, others) = (words(one), words(other));
    let is_within = |part: &[String], whole: &[String]| !part.is_empty() && part.iter().all(|it| whole.contains(it));
    name_key(one) == name_key(other) || is_within(&ones, &others) || is_within(&others, &ones)
}

/// Whether it is a few words with a capital at the start and no sign at the end, as a name or a title is.
pub fn looks_like_a_title(text: &str) -> bool {
    let is_usual = |mark: char| mark.is_alphabetic() || is_combining_mark(mark) || " '’-.,".contains(mark);
    text.starts_with(|first: char| first.is_alphabetic() && !first.is_lowercase())
        && text.chars().all(is_usual)
        && !text.ends_with(['.', ','])
        && text.split_whitespace().count() <= 5
        && !is_label(text)
}

/// As [`looks_like_a_title`], with a capital on the last word too.
pub fn looks_like_a_name(text: &str) -> bool {
    let last = text.split_whitespace().next_back().unwrap_or_default();
    looks_like_a_title(text) && !last.starts_with(char::is_lowercase)
}

/// Whether it is a few words of which none is a stock word, as a name in any letter case is.
pub fn may_be_a_name(text: &str) -> bool {
    let words = words(text);
    (1..=3).contains(&words.len())
        && !words.iter().any(|word| is_number(word) || is_stock(word))
        && !text.ends_with(['!', '?', ','])
}
