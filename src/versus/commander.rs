//! What a commander's name brings to a game: his formation, and his style when the computer plays him.

use super::Lineup;
use super::computer::Style;

const BUILT_IN: [(&str, Lineup, Style); 16] = [
    ("Ryu", Lineup::Line, Style::Steady),
    ("Ken", Lineup::Line, Style::Rash),
    ("Guile", Lineup::Line, Style::Dogged),
    ("Sagat", Lineup::Line, Style::Steady),
    ("Deejay", Lineup::Line, Style::Sly),
    ("M.Bison", Lineup::Line, Style::Rash),
    ("E.Honda", Lineup::Block, Style::Dogged),
    ("Zangief", Lineup::Block, Style::Rash),
    ("Balrog", Lineup::Block, Style::Rash),
    ("Blanka", Lineup::Block, Style::Sly),
    ("T.Hawk", Lineup::Block, Style::Dogged),
    ("Chun Li", Lineup::Wings, Style::Sly),
    ("Vega", Lineup::Wings, Style::Sly),
    ("Dhalsim", Lineup::Wings, Style::Dogged),
    ("Cammy", Lineup::Wings, Style::Rash),
    ("Fei Long", Lineup::Wings, Style::Steady),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Commander {
    pub name: String,
    pub lineup: Lineup,
    pub style: Style,
}

impl Commander {
    /// In any letter case. A name that is not built in stands in Line, and is steady.
    pub fn named(name: &str) -> Self {
        let known = BUILT_IN.into_iter().find(|(known, ..)| known.eq_ignore_ascii_case(name.trim()));
        let (_, lineup, style) = known.unwrap_or_default();
        Self { name: name.to_owned(), lineup, style }
    }

    pub fn built_in() -> impl Iterator<Item = &'static str> {
        BUILT_IN.into_iter().map(|(name, ..)| name)
    }
}
