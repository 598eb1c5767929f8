//! Several rows or columns named at once. No order can do that, but each of them can be given its own.

use super::phrase::Meaning;
use super::phrasebook::{find_address, find_deed};
use super::words::{Word, is_range, plain_words};
use crate::drill::{Address, Axis};

/// A longer range is not worth an order for each line.
const LONGEST_RANGE: u32 = 12;

/// The lines of `rows 1 and 3`, `r1, r3`, `columns 2 to 4` or `top and bottom rows`, and the words after them.
pub fn several_lines(words: &[Word]) -> Option<(Vec<Address>, &[Word])> {
    let axis = words.iter().find_map(axis_of)?;
    let (mut lines, mut longest) = (Vec::new(), None);
    // Without a sign of a list, `row 3 2 stpes` is a row and a count.
    let (mut is_list, mut axis_words, mut is_joined) = (false, 0, false);
    for (place, word) in words.iter().enumerate() {
        let (rest, before) = (&words[place..], words[..place].last());
        let starts_deed = find_address(rest).is_none() && find_deed(rest).is_some_and(|deed| !deed.near_miss);
        let mut may_end = false;
        if starts_deed && !is_joined && longest.is_some() {
            break;
        } else if axis_of(word) == Some(axis) {
            axis_words += 1;
            is_list |= axis_words > 1 || word.text.ends_with('s');
            may_end = word.text.len() > 1 && before.is_some_and(|it| line_named(it, axis).is_some());
        } else if matches!(word.text.as_str(), "and" | "&" | "to" | "through") {
            (is_list, is_joined) = (true, true);
        } else if before.is_some_and(|it| is_range(it, word) || it.text == "to" || it.text == "through") {
            let (Some(&Address::Nth(_, from)), Some(to)) = (lines.last(), word.number) else { break };
            let to = Some(to.value).filter(|to| (from + 1..from + LONGEST_RANGE).contains(to))?;
            lines.extend((from + 1..=to).map(|number| Address::Nth(axis, number)));
            (is_list, is_joined, may_end) = (true, false, axis_words > 0);
        } else if let Some(line) = line_named(word, axis) {
            lines.push(line);
            (is_joined, may_end) = (false, axis_words > 0 && word.number.is_some());
        } else if word.text != "the" {
            break;
        }
        if may_end && is_list && lines.len() > 1 {
            longest = Some((lines.clone(), &rest[1..]));
        }
    }
    longest
}

fn axis_of(word: &Word) -> Option<Axis> {
    match word.text.as_str() {
        "row" | "rows" | "r" => Some(Axis::Row),
        "column" | "columns" | "col" | "cols" | "c" => Some(Axis::Column),
        _ => None,
    }
}

/// The address that the word makes before `row` or `column`, as `3`, `third` and `last` do.
fn line_named(word: &Word, axis: Axis) -> Option<Address> {
    let words = [vec![word.clone()], plain_words(axis.name())].concat();
    let is_sound = word.number.is_none_or(|number| number.flaw.is_none());
    match find_address(&words).filter(|found| is_sound && found.length == 2)?.meaning {
        Meaning::Address(address) => Some(address),
        _ => None,
    }
}
