//! Commanders' portraits, put together from parts by the recipes in `assets/portraits/commanders.txt`.

use std::sync::LazyLock;

use super::sheet::{Part, Sheet, TINT, blocks, entry};
use super::{Ink, Picture};

/// The side of a portrait in pixels.
pub const PORTRAIT: u32 = 48;

/// The symbols that stand for skin, from light to dark.
const SKIN: &[u8] = b"1234";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mood {
    #[default]
    Calm,
    Shouting,
    Pleased,
    Smug,
    Cross,
    Puzzled,
    Dismayed,
}

impl Mood {
    pub const ALL: [Self; 7] =
        [Self::Calm, Self::Shouting, Self::Pleased, Self::Smug, Self::Cross, Self::Puzzled, Self::Dismayed];

    /// As the asset files spell it.
    pub(super) fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

struct Studio {
    parts: Sheet,
    /// Headings and their lines: the colours, the moods, the recipe for strangers and one recipe for each commander.
    book: Vec<(&'static str, Vec<&'static str>)>,
}

static STUDIO: LazyLock<Studio> = LazyLock::new(|| Studio {
    parts: Sheet::read(&[
        include_str!("../../assets/portraits/backdrops.txt"),
        include_str!("../../assets/portraits/clothes.txt"),
        include_str!("../../assets/portraits/expressions.txt"),
        include_str!("../../assets/portraits/faces.txt"),
        include_str!("../../assets/portraits/hair.txt"),
        include_str!("../../assets/portraits/hats.txt"),
    ]),
    book: blocks(include_str!("../../assets/portraits/commanders.txt")),
});

/// A commander of the built-in rosters, or for any other name a stranger who always looks the same.
pub fn portrait(name: &str, mood: Mood) -> Picture {
    match commander(&STUDIO.book, name) {
        Some(recipe) => STUDIO.paint(recipe.iter().copied(), mood),
        None => STUDIO.paint(STUDIO.stranger(name).iter().map(String::as_str), mood),
    }
}

/// The lines under `= commander NAME`.
pub(super) fn commander<'a>(book: &'a [(&str, Vec<&'static str>)], name: &str) -> Option<&'a [&'static str]> {
    let key = letters(name);
    let is_his = |heading: &str| heading.strip_prefix("commander ").is_some_and(|commander| letters(commander) == key);
    book.iter().find(|(heading, _)| is_his(heading)).map(|(_, lines)| lines.as_slice())
}

/// People write `Chun Li`, `Chun-Li` and `chunli`.
fn letters(name: &str) -> String {
    name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

impl Studio {
    fn section(&self, name: &str) -> &[&'static str] {
        let found = self.book.iter().find(|(heading, _)| *heading == name);
        &found.unwrap_or_else(|| panic!("commanders.txt has no `= {name}`")).1
    }

    /// Four symbols, from light to dark.
    fn colour(&self, name: &str) -> &'static [u8] {
        let found = entry(self.section("colours"), name);
        found.unwrap_or_else(|| panic!("commanders.txt has no colour `{name}`")).as_bytes()
    }

    /// The part that stands for this one in a mood.
    fn in_mood(&self, name: &str, mood: Mood) -> &Part {
        let swaps = self.section(&format!("mood {}", mood.name())).iter().filter_map(|line| line.split_once('>'));
        let mut fitting = swaps.filter(|(old, _)| old.split_whitespace().any(|old| old == name));
        let swapped = fitting.next().map(|(_, new)| new.trim().replace('*', name));
        self.parts.part(swapped.as_deref().unwrap_or(name))
    }

    /// A recipe with one choice from each line of `= stranger`, and one from a line of `= choices` for each `$word`.
    fn stranger(&self, name: &str) -> Vec<String> {
        let pick = |topic: &str, options: &'static str| {
            let options: Vec<&str> = options.split('|').collect();
            options[(stable_hash(topic, name) % options.len() as u64) as usize].trim()
        };
        let choices = || self.section("choices").iter().filter_map(|line| line.split_once(' '));
        let settle = |line: &&'static str| {
            let chosen = pick(line, line).to_owned();
            choices().fold(chosen, |words, (topic, options)| words.replace(topic, pick(topic, options)))
        };
        self.section("stranger").iter().map(settle).collect()
    }

    /// Each word is `part` or `part:colour`, from back to front; `skin:colour` holds for the parts after it.
    fn paint<'a>(&self, recipe: impl Iterator<Item = &'a str>, mood: Mood) -> Picture {
        let mut picture = Picture::filled(PORTRAIT, PORTRAIT, Ink::NIGHT);
        let mut skin = SKIN;
        let extras = self.section(&format!("mood {}", mood.name())).iter().copied().filter(|line| !line.contains('>'));
        for word in recipe
            .chain(extras.map(|line| -> &'a str { line }))
            .flat_map(str::split_whitespace)
            .filter(|&word| word != "-")
        {
            let (name, tint) = word.split_once(':').map_or((word, TINT), |(name, colour)| (name, self.colour(colour)));
            if name == "skin" {
                skin = tint;
                continue;
            }
            let part = self.in_mood(name, mood);
            part.draw_reinked(&mut picture, &[SKIN, TINT].concat(), &[skin, tint].concat());
        }
        picture
    }
}

/// FNV-1a with a final stir. The standard library's hashes may change between releases, and faces must not.
pub(super) fn stable_hash(topic: &str, name: &str) -> u64 {
    let bytes = topic.bytes().chain(name.bytes());
    let hash =
        bytes.fold(0xCBF2_9CE4_8422_2325, |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3));
    (hash ^ hash >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32
}
