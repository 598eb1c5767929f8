//! Small helpers for text that is shown to people.

use std::borrow::Cow;

use super::Voice;
use crate::drill::{Action, Order};

/// `1,000,000`.
pub fn grouped(n: usize) -> String {
    if n < 1000 { n.to_string() } else { format!("{},{:03}", grouped(n / 1000), n % 1000) }
}

/// `1 soldier`, `1,000 soldiers`.
pub fn count(n: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(n), if n == 1 { "" } else { "s" })
}

/// A user's text made safe to show on one line: tabs and line breaks become spaces, and other control characters and
/// those that override the direction of writing are left out. Joiners stay, since scripts and emoji need them.
pub fn plain(text: &str) -> Cow<'_, str> {
    let safe = |character: char| match character {
        '\t' | '\n' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some(' '),
        _ if character.is_control() || overrides_direction(character) => None,
        _ => Some(character),
    };
    if text.chars().all(|character| safe(character) == Some(character)) {
        return text.into();
    }
    text.chars().filter_map(safe).collect()
}

fn overrides_direction(character: char) -> bool {
    matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Characters with no width, which come along unseen in text copied from a page or a chat.
pub fn is_invisible(character: char) -> bool {
    overrides_direction(character) || matches!(character, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// Any prose with `Carry on` for `Move your asses`, whatever its letter case.
pub fn polite(text: &str) -> Cow<'_, str> {
    let [rude, mild] =
        [Voice::Gruff, Voice::Polite].map(|voice| Order::everybody(Action::Release).wording(voice).replace('!', ""));
    let (mut mended, mut from) = (String::new(), 0);
    for (at, found) in text.to_ascii_lowercase().match_indices(&rude.to_ascii_lowercase()) {
        mended.extend([&text[from..at], &mild]);
        from = at + found.len();
    }
    if from == 0 { text.into() } else { (mended + &text[from..]).into() }
}
