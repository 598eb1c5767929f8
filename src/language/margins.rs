//! What surrounds the orders on a line: a list's marker before them, and a comment after them.

use std::ops::Range;

use super::number::MINUS_SIGNS;
use super::words::is_blank;

/// Word writes its bullets with characters of its own Symbol and Wingdings fonts, such as U+F0B7.
const BULLETS: [char; 16] =
    ['*', '+', '•', '◦', '·', '▪', '‣', '○', '●', '■', '➢', '✓', '\u{f0b7}', '\u{f0a7}', '\u{f0d8}', '\u{f0fc}'];
const ROMAN_DIGITS: [char; 6] = ['i', 'v', 'x', 'I', 'V', 'X'];
/// After one of these words `#3` is a number.
const NUMBERED: [&str; 6] = ["row", "r", "rank", "column", "col", "c"];
/// Only so many signs that could be either a number's or a comment's are tried as comments.
const MOST_DOUBTFUL_SIGNS: usize = 4;

/// The part of the line that is likeliest to be orders.
pub fn body(line: &str) -> Range<usize> {
    let start = marker_length(line);
    start..signs(line).find(|&at| at >= start && !numbers_a_line(line, at)).unwrap_or(line.len())
}

/// Every part that may be orders, the longest first: what reads as orders is never taken for a marker or a comment.
pub fn bodies(line: &str) -> Vec<Range<usize>> {
    let Range { start, end } = body(line);
    let doubtful: Vec<usize> = signs(line).filter(|at| (start..end).contains(at)).collect();
    let ends = [end].into_iter().chain(doubtful.into_iter().rev().take(MOST_DOUBTFUL_SIGNS));
    let mut bodies: Vec<Range<usize>> = ends.flat_map(|end| [0..end, start..end]).collect();
    bodies.dedup();
    bodies
}

fn signs(line: &str) -> impl Iterator<Item = usize> {
    line.match_indices('#').map(|(at, _)| at)
}

/// Whether the `#` at this byte may be that of `row #3`.
fn numbers_a_line(line: &str, at: usize) -> bool {
    let before = line[..at].trim_end_matches(is_blank).to_ascii_lowercase();
    let after = line[at + 1..].trim_start_matches(is_blank);
    // The word may have run together with others, as in `thenrow #3`.
    let is_line_word = |word: &&str| {
        before.strip_suffix(word).is_some_and(|rest| word.len() > 1 || !rest.ends_with(char::is_alphabetic))
    };
    NUMBERED.iter().any(is_line_word) && super::words::starts_with_number(after)
}

/// The bytes taken by `1.`, `1)`, `(1)`, `a)`, `ii)`, `Step 1:`, a dash or a bullet at the start of the line.
fn marker_length(line: &str) -> usize {
    let text = line.trim_start_matches(|character: char| is_blank(character) && !MINUS_SIGNS.contains(&character));
    // Word's inner bullet is a letter o, and a line that is copied from the console or an e-mail has its `>`.
    let bullet = || text.strip_prefix(BULLETS).or_else(|| ["o\t", "> "].iter().find_map(|it| text.strip_prefix(it)));
    let label = text.strip_prefix('(').unwrap_or(text);
    let letter = || label.strip_prefix(|letter: char| letter.is_ascii_alphabetic())?.strip_prefix(')');
    let roman = || label.strip_prefix(ROMAN_DIGITS)?.trim_start_matches(ROMAN_DIGITS).strip_prefix(')');
    let step = || after_number(text.get(4..).filter(|_| text[..4].eq_ignore_ascii_case("step"))?.trim_start());
    let rest = bullet().or_else(|| after_dash(text)).or_else(letter).or_else(roman);
    rest.or_else(|| after_number(label)).or_else(step).map_or(0, |rest| line.len() - rest.len())
}

/// `-3 steps` is a negative count.
fn after_dash(text: &str) -> Option<&str> {
    text.strip_prefix(MINUS_SIGNS).filter(|rest| rest.starts_with(char::is_whitespace))
}

/// What follows digits and a sign, a dash, or the tab of a spreadsheet's column. `1.5` is a fraction.
fn after_number(text: &str) -> Option<&str> {
    let is_digit = |character: char| character.is_ascii_digit();
    let closed = text.strip_prefix(is_digit)?.trim_start_matches(is_digit);
    let rest = closed.strip_prefix(['.', ')', ':', '\t']).or_else(|| after_dash(closed.trim_start()));
    rest.filter(|rest| !(closed.starts_with('.') && rest.starts_with(is_digit)))
}
