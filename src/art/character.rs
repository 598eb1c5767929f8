//! Who each commander is and what they say, from `assets/characters.txt`.

use std::sync::LazyLock;

use super::Mood;
use super::portrait::{commander, stable_hash};
use super::sheet::{blocks, entry};
use crate::drill::Report;

/// So many men must be stopped before their first step for the commander to call it a pile-up.
const PILE_UP: usize = 3;

static BOOK: LazyLock<Vec<(&str, Vec<&str>)>> = LazyLock::new(|| blocks(include_str!("../../assets/characters.txt")));

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Occasion {
    Win,
    /// A win in the fewest orders.
    Par,
    Desertion,
    PileUp,
    NotUnderstood,
    /// As an opponent in the Arcade, before the bout.
    Taunt,
    /// As an opponent in the Arcade, when beaten.
    Defeat,
    /// A chapter is finished.
    Chapter,
}

impl Occasion {
    pub const ALL: [Self; 8] = [
        Self::Win,
        Self::Par,
        Self::Desertion,
        Self::PileUp,
        Self::NotUnderstood,
        Self::Taunt,
        Self::Defeat,
        Self::Chapter,
    ];

    /// The mishap that an order calls for a word about, if any. Marching up to a wall, or giving an order that only some
    /// ranks know, is ordinary play.
    pub fn after(report: &Report) -> Option<Self> {
        if report.deserted > 0 {
            Some(Self::Desertion)
        } else if report.stuck >= PILE_UP && 2 * report.stuck > report.obeyed {
            Some(Self::PileUp)
        } else {
            (report.obeyed == 0 && report.puzzled.iter().any(|&count| count > 0)).then_some(Self::NotUnderstood)
        }
    }

    fn key(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Par => "par",
            Self::Desertion => "desertion",
            Self::PileUp => "pile-up",
            Self::NotUnderstood => "not-understood",
            Self::Taunt => "taunt",
            Self::Defeat => "defeat",
            Self::Chapter => "chapter",
        }
    }
}

/// Words, and the face to say them with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub words: &'static str,
    pub mood: Mood,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Character {
    pub title: &'static str,
    pub motto: &'static str,
    /// By occasion.
    lines: [Line; 8],
}

impl Character {
    /// What the file does not give a name is drawn from the common stock, always the same.
    pub fn of(name: &str) -> Self {
        let own = commander(&BOOK, name).unwrap_or_default();
        let text = |key| entry(own, key).unwrap_or_else(|| from_stock(name, key));
        let line = |occasion: Occasion| {
            let text = text(occasion.key());
            read_line(text).unwrap_or_else(|| panic!("characters.txt: `{text}` does not start with a mood"))
        };
        Self { title: text("title"), motto: text("motto"), lines: Occasion::ALL.map(line) }
    }

    pub fn says(&self, occasion: Occasion) -> Line {
        self.lines[occasion as usize]
    }
}

fn from_stock(name: &str, key: &str) -> &'static str {
    let stock = BOOK.iter().filter(|(heading, _)| *heading == "stock").flat_map(|(_, lines)| lines);
    let choices: Vec<&str> = stock.filter_map(|&line| entry(&[line], key)).collect();
    assert!(!choices.is_empty(), "characters.txt: the stock has no `{key}`");
    choices[(stable_hash(key, name) % choices.len() as u64) as usize]
}

fn read_line(text: &'static str) -> Option<Line> {
    let (mood, words) = text.split_once(' ')?;
    Some(Line { words: words.trim(), mood: Mood::ALL.into_iter().find(|known| known.name() == mood)? })
}
