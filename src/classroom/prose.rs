//! Telling a mistyped order, which is a miss, from a line that is plainly no order, which is passed over.

use strsim::damerau_levenshtein;

use super::words::{is_label, is_number, is_stock, looks_like_a_name, words};
use crate::files::{is_line_of_orders, resembles_orders};
use crate::language::{MAX_LINE_BYTES, Voice, is_mostly_drill_words, parse_line};

/// No order that is not understood at all has more words than this.
const SHORT: usize = 4;
/// Words of the drill that are not orders by themselves.
const VERBS: [&str; 8] = ["turn", "go", "face", "step", "steps", "row", "column", "teach"];

/// Whether a line is orders, or was meant to be, wherever it stands.
pub fn is_meant_as_orders(line: &str) -> bool {
    if line.len() > MAX_LINE_BYTES {
        return true;
    }
    let error = match parse_line(line) {
        Ok(commands) => return !commands.is_empty(),
        Err(error) => error,
    };
    let words = words(line);
    if is_remark(line) || words.iter().all(|word| is_number(word)) {
        return false;
    }
    let offer = error.suggestion(Voice::default());
    if looks_like_a_name(line.trim()) {
        // `Trun East` is an order, and `Tom North` is a name.
        let offered = super::words::words(&offer.unwrap_or_default());
        return !offered.is_empty() && words.iter().all(|word| is_nearly_a_drill_word(word, &offered))
            || is_mostly_drill_words(line);
    } else if offer.is_some() || resembles_orders(line) {
        return true;
    }
    let is_shorthand = match &words[..] {
        [letters] => letters.len() <= 2 && letters.is_ascii(),
        [letters, count] => is_number(count) && (letters.len() <= 2 || line.trim().starts_with(char::is_lowercase)),
        _ => false,
    };
    is_shorthand
        || words.len() <= SHORT && words.iter().any(|word| is_drill_word(word))
        || line.split([';', '!']).any(is_line_of_orders)
}

fn is_drill_word(word: &str) -> bool {
    VERBS.contains(&word) || word.len() > 1 && is_line_of_orders(word)
}

fn is_nearly_a_drill_word(word: &str, offered: &[String]) -> bool {
    let slips = if word.len() >= 7 { 2 } else { 1 };
    let mut likely = offered.iter().map(String::as_str).chain(VERBS).chain(["north", "march"]);
    is_drill_word(word)
        || likely.any(|other| other == word || other.len() > 2 && damerau_levenshtein(word, other) <= slips)
}

/// Between two orders, any few words that are no remark were meant as a third.
pub fn may_be_an_order(line: &str) -> bool {
    let words = words(line);
    let is_empty_item = line.trim_end().ends_with(['.', ')']) && words.iter().all(|word| is_number(word));
    (1..SHORT).contains(&words.len()) && !is_remark(line) && !is_empty_item
}

/// Such as `Done!`, `Class 4b` or `Date: 5 May`.
fn is_remark(line: &str) -> bool {
    let words = words(line);
    // `turn the other way` has none but stock words after its first, and `or w` is shorthand.
    let has_an_order = words.iter().any(|word| is_line_of_orders(word) && !is_stock(word));
    let is_class = matches!(&words[..], [year, set] if is_number(year) && set.len() == 1 && !has_an_order);
    let is_labelled = line.split_once(':').is_some_and(|(label, rest)| is_label(label) && !resembles_orders(rest));
    let starts_as_label = words.first().is_some_and(|first| first.len() > 2);
    is_class || is_labelled || is_label(line) && (starts_as_label || !has_an_order)
}
