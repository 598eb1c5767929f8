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
    Limit,
    Target,
    Par,
    Solution,
    Squad,
    Field,
    Goal,
}

impl Key {
    const ALL: [Self; 14] = [
        Self::Format,
        Self::Title,
        Self::Brief,
        Self::Hint,
        Self::Rank,
        Self::Routines,
        Self::StandingOrders,
        Self::Limit,
        Self::Target,
        Self::Par,
        Self::Solution,
        Self::Squad,
        Self::Field,
        Self::Goal,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Format => "format",
            Self::Title => "title",
            Self::Brief => "brief",
            Self::Hint => "hint",
            Self::Rank => "rank",
            Self::Routines => "routines",
            Self::StandingOrders => "standing_orders",
            Self::Limit => "limit",
            Self::Target => "target",
            Self::Par => "par",
            Self::Solution => "solution",
            Self::Squad => "squad",
            Self::Field => "field",
            Self::Goal => "goal",
        }
    }

    /// In any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|key| key.name().eq_ignore_ascii_case(name))
    }

    pub fn unknown(name: &str) -> Complaint {
        Complaint::new(
            format!("{} is not a key of a level", quoted(name)),
            suggestion(name, &Self::ALL.map(Self::name)),
        )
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
