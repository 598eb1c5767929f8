//! Loops and definitions as programming languages write them. Each is offered as a teaching.

use super::error::{Fault, Finding};
use super::routines::{CALL_WORDS, Heading, routine_name};
use super::spelling::nearest_word;
use super::words::{Word, span_of};
use crate::drill::{MOST_TIMES, Name};

/// How other languages say `Teach` and `Do`.
const DEFINING_WORDS: [&str; 9] = ["define", "def", "to", "function", "fn", "procedure", "routine", "macro", "learn"];
pub const CALLING_WORDS: [&str; 6] = ["do", "repeat", "loop", "call", "run", "perform"];
/// For the routine that a loop is offered as. There is one more than can be taught.
const SPARE_NAMES: [&str; 9] = ["drill", "lap", "figure", "dance", "waltz", "polka", "jig", "reel", "tango"];

/// The heading that `repeat 4 [`, `4 times:` or `for i in range(4):` stands for, and what to tell the player.
pub fn loop_heading(words: &[Word], taught: &[Name]) -> Option<(Heading, Finding)> {
    let texts: Vec<&str> = words.iter().take(6).map(|word| word.text.as_str()).collect();
    let place = match texts[..] {
        ["for", _, "in", "range", "(", _] => 5,
        [verb, "(", ..] if CALLING_WORDS.contains(&verb) => 2,
        [verb, ..] if CALLING_WORDS.contains(&verb) => 1,
        [_, "times", _, ..] => 0,
        _ => return None,
    };
    let count = words.get(place)?.number?;
    let times = count.flaw.is_none().then_some(count.value).filter(|&times| times <= MOST_TIMES);
    let has_unit = words.get(place + 1).is_some_and(|it| it.text == ")" || CALL_WORDS.contains(&it.text.as_str()));
    let length = place + 1 + usize::from(has_unit);
    let name = SPARE_NAMES.into_iter().filter_map(Name::new).find(|name| !taught.contains(name))?;
    Some((Heading { name, replaces: false, length }, (Fault::Loop(name, times), span_of(&words[..length]))))
}

/// The heading that `define x:`, `x =` or a misspelt `Teach x:` stands for, and what to tell the player.
pub fn definition_heading(words: &[Word]) -> Option<(Heading, Finding)> {
    let [first, second, rest @ ..] = words else { return None };
    let verb = nearest_word(&first.text).filter(|verb| verb.ends_with("teach"));
    let (name, culprit, length) = if second.text == "=" {
        (first, second, 2)
    } else if verb.is_some() || DEFINING_WORDS.contains(&first.text.as_str()) {
        let has_sign = rest.first().is_some_and(|word| word.text == "=");
        (Some(second).filter(|it| !it.is_known() || it.has_colon)?, first, 2 + usize::from(has_sign))
    } else {
        return None;
    };
    let heading = Heading { name: routine_name(&name.text)?, replaces: verb == Some("reteach"), length };
    Some((heading, (Fault::Definition, culprit.span.clone())))
}

/// Whether the words after a heading start as the `(n):` of `def x(n):` does. A routine has no parameters, and `n` would
/// be taken for a turn.
pub fn has_parameters(words: &[Word]) -> bool {
    let closing = words.iter().position(|word| word.text == ")");
    words.first().is_some_and(|word| word.text == "(") && closing.is_some_and(|at| at > 1 && at + 1 < words.len())
}
