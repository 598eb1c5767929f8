//! The keys of a level file.

use crate::files::error::{Complaint, quoted};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Format,
    Title,
    Brief,
    Hint,
    Rank,
    Routines,
    StandingOrders,
    Par,
    Solution,
    Field,
    Goal,
}

impl Key {
    const ALL: [Self; 11] = [
        Self::Format,
        Self::Title,
        Self::Brief,
        Self::Hint,
        Self::Rank,
        Self::Routines,
        Self::StandingOrders,
        Self::Par,
        Self::Solution,
        Self::Field,
        Self::Goal,
    ];
    const NAMES: [&str; 11] =
        ["format", "title", "brief", "hint", "rank", "routines", "standing_orders", "par", "solution", "field", "goal"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// In any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|key| key.name().eq_ignore_ascii_case(name))
    }

    pub fn unknown(name: &str) -> Complaint {
        Complaint::new(format!("{} is not a key of a level", quoted(name)), suggestion(name, &Self::NAMES))
    }
}

/// Advice for a word that is none of `known`: the nearest of them, or else all of them.
pub fn suggestion(word: &str, known: &[&str]) -> String {
    let word = word.chars().take(40).collect::<String>().to_lowercase();
    let distances = known.iter().map(|name| (strsim::damerau_levenshtein(&word, name), name));
    match distances.min().filter(|&(distance, name)| distance <= 2 && 2 * distance <= name.len()) {
        Some((_, name)) => format!("did you mean `{name}`?"),
        None => format!("use one of: {}", known.join(", ")),
    }
}
