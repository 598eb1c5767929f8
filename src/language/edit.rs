//! Changes to the line that the player makes with the mouse.

use super::commas::after_sound_orders;
use super::fold::Folded;
use super::margins::body;
use super::parse::Clause;
use super::phrasebook::phrases;
use super::routines::Heading;
use super::words::{Word, clauses, span_of};
use crate::drill::Address;

/// The line with this address on its last order, in place of any that it had. After `;`, `then` or `! ` the last order
/// is the one about to be typed.
pub fn with_address(line: &str, address: Address) -> String {
    let line = &*Folded::new(line).text;
    let lead = if address == Address::Everybody { String::new() } else { format!("{address}, ") };
    let mut clauses = clauses(line, body(line), &[]);
    if line.trim_end_matches(['"', '\'', '”', '’']).ends_with(['!', '.']) {
        clauses.pop_if(|open| open.is_empty());
    }
    let mut words = clauses.pop().unwrap_or_default();
    if let Some(Ok(heading)) = Heading::read(&words) {
        words.drain(..heading.length);
    }
    let listed = after_sound_orders(&words, &[]).len();
    if listed > 0 {
        words.drain(..words.len() - listed);
    }
    let clause = Clause::read(&words, &[]);
    if words.is_empty() || clause.command(None).is_some_and(|command| command.part().is_none()) {
        let line = line[..body(line).end].trim_end();
        let joint = match line {
            "" => "",
            _ if words.is_empty() || line.ends_with(['!', '.']) => " ",
            _ => "; ",
        };
        return format!("{line}{joint}{lead}");
    }
    let action = clause.after_address.first().filter(|_| clause.deed.is_some() || !is_start_of_address(&words));
    format!("{}{lead}{}", &line[..span_of(&words).start], action.map_or("", |word| &line[word.span.start..]))
}

fn is_start_of_address(words: &[Word]) -> bool {
    phrases().iter().any(|phrase| phrase.is_address() && phrase.follow(words).0 == words.len())
}
