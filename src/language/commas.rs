//! Orders that are parted only by a comma or `and`.
//!
//! A comma also stands inside an order (`Forward, march`), so words that make one order are never parted. A list is
//! taken only if there is just one way to cut it into the fewest orders.

use std::ops::Range;

use super::lists::several_lines;
use super::parse::Clause;
use super::phrase::Meaning;
use super::routines::Heading;
use super::words::Word;
use crate::drill::Name;

/// No order has more words.
const LONGEST_ORDER: usize = 16;

/// The places of the orders among the words, if those are a list with only one reading. A teaching that starts after
/// a comma keeps all the words that follow.
pub fn listed_orders(words: &[Word], taught: &[Name]) -> Option<Vec<Range<usize>>> {
    if !(1..words.len()).any(|place| is_joint(words, place)) || is_one_order(words, taught) {
        return None;
    }
    // For each place, the best way to cut the words from there on.
    let mut best: Vec<Option<Cutting>> = vec![None; words.len() + 1];
    best[words.len()] = Some(Cutting { orders: 0, is_only: true, end: words.len() });
    for start in (0..words.len()).rev() {
        if start > 0 && !is_joint(words, start) && words[start - 1].text != "and" {
            continue;
        } else if start > 0 && Heading::read(&words[start..]).is_some() {
            best[start] = Some(Cutting { orders: 1, is_only: true, end: words.len() });
            continue;
        }
        for end in ends_of_orders(words, start, taught) {
            let Some(rest) = best[next_start(words, end)] else { continue };
            let cutting = Cutting { orders: rest.orders + 1, is_only: rest.is_only, end };
            best[start] = match best[start] {
                Some(rival) if rival.orders < cutting.orders => Some(rival),
                Some(rival) if rival.orders == cutting.orders => Some(Cutting { is_only: false, ..rival }),
                _ => Some(cutting),
            };
        }
    }
    let (mut orders, mut start) = (Vec::new(), 0);
    while start < words.len() {
        let end = best[start].filter(|cutting| cutting.is_only)?.end;
        orders.push(start..end);
        start = next_start(words, end);
    }
    Some(orders)
}

#[derive(Clone, Copy)]
struct Cutting {
    orders: usize,
    /// No other way gives as few orders.
    is_only: bool,
    /// Where its first order ends.
    end: usize,
}

/// What is left after the sound orders at the start of a list: the faulty one, or the one that is still being typed.
/// It is empty if all are sound.
pub fn after_sound_orders<'a>(words: &'a [Word], taught: &[Name]) -> &'a [Word] {
    let mut start = 0;
    while let Some(end) = ends_of_orders(words, start, taught).last() {
        start = next_start(words, end);
    }
    &words[start..]
}

/// Whether one order may end, and another begin, before this word.
pub fn is_joint(words: &[Word], place: usize) -> bool {
    words[place].follows_comma || words[place].text == "and"
}

fn next_start(words: &[Word], end: usize) -> usize {
    // An `and` with nothing after it is left over, and so spoils the list.
    end + usize::from(end + 1 < words.len() && words[end].text == "and")
}

/// Each place at which an order that begins at `start` may end, the nearest first.
fn ends_of_orders<'a>(words: &'a [Word], start: usize, taught: &'a [Name]) -> impl Iterator<Item = usize> + 'a {
    (start + 1..=words.len().min(start + LONGEST_ORDER)).filter(move |&end| {
        // The `left` of `left and right column` is no turn.
        let names_a_line = || {
            let nearby = &words[start..words.len().min(start + LONGEST_ORDER)];
            end == start + 1 && words[start].text.len() > 1 && several_lines(nearby).is_some()
        };
        (end == words.len() || is_joint(words, end)) && is_one_order(&words[start..end], taught) && !names_a_line()
    })
}

fn is_one_order(words: &[Word], taught: &[Name]) -> bool {
    let clause = Clause::read(words, taught);
    if matches!(clause.call, Some(Ok(_))) {
        return clause.whom().is_some();
    }
    // Where a routine is called `step`, the name wins in `f2, step`.
    let is_name = |word: &Word| taught.iter().any(|name| name.as_str() == word.text);
    let lists_a_name = words.windows(2).any(|pair| pair[1].follows_comma && pair.iter().any(is_name));
    let is_again = clause.address.is_none() && clause.phrase() == Some(Meaning::Again);
    !lists_a_name && (is_again || clause.command(None).is_some())
}
