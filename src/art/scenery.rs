//! The looks that a field may have, from the recipes in `assets/sceneries.txt`.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::sheet::{TINT, blocks, entry};
use super::sprite::part;
use super::{CELL, Ink, Picture, Sprite};
use crate::campaign::chapters;
use crate::puzzle::Level;

/// The look of a field and of what surrounds it. It changes no rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Scenery {
    #[default]
    Parade,
    Barracks,
    Snow,
    Beach,
    Hall,
    Autumn,
    Deck,
    Night,
    Castle,
    Palace,
    School,
    Camp,
    Works,
}

struct Recipe {
    /// Light, then dark.
    squares: [Surface; 2],
    verge: Surface,
    litter: Vec<&'static str>,
    decor: Vec<&'static str>,
    kerb: Ink,
    badge: &'static [u8],
}

struct Surface {
    pattern: &'static Picture,
    /// Light, plain and dark.
    inks: &'static [u8],
}

static RECIPES: LazyLock<[Recipe; Scenery::ALL.len()]> = LazyLock::new(|| {
    let book = blocks(include_str!("../../assets/sceneries.txt"));
    Scenery::ALL.map(Scenery::name).map(|name| {
        let recipe = book.iter().find(|(heading, _)| *heading == name).and_then(|(_, lines)| Recipe::read(lines));
        recipe.unwrap_or_else(|| panic!("sceneries.txt: cannot read `{name}`"))
    })
});

impl Recipe {
    fn read(lines: &[&'static str]) -> Option<Self> {
        let words = |key| Some(entry(lines, key)?.split_whitespace().collect());
        let surface = |key| {
            let (pattern, inks) = entry(lines, key)?.split_once(' ')?;
            Some(Surface { pattern: &part(pattern).picture, inks: inks.as_bytes() })
        };
        Some(Self {
            squares: [surface("light")?, surface("dark")?],
            verge: surface("verge")?,
            litter: words("litter")?,
            decor: words("decor")?,
            kerb: Ink(entry(lines, "kerb")?.bytes().next()?),
            badge: entry(lines, "badge")?.as_bytes(),
        })
    }
}

impl Surface {
    /// A cell of it, with one of the things that may lie there.
    fn picture(&self, things: &[&str], which: u8) -> Picture {
        let (width, height) = (self.pattern.width() as i32, self.pattern.height() as i32);
        let mut picture = Picture::from_fn(CELL, CELL, |x, y| self.pattern.ink_at(x % width, y % height));
        picture = picture.reinked(TINT, self.inks);
        if let Some(thing) = things.get(usize::from(which)).filter(|&&thing| thing != "-") {
            part(thing).draw_reinked(&mut picture, TINT, self.inks);
        }
        picture
    }
}

impl Scenery {
    pub const ALL: [Self; 13] = [
        Self::Parade,
        Self::Barracks,
        Self::Snow,
        Self::Beach,
        Self::Hall,
        Self::Autumn,
        Self::Deck,
        Self::Night,
        Self::Castle,
        Self::Palace,
        Self::School,
        Self::Camp,
        Self::Works,
    ];

    /// Chapters are counted from 0.
    pub fn of_chapter(chapter: usize) -> Self {
        Self::ALL[chapter % Self::ALL.len()]
    }

    /// A level of the campaign keeps its chapter's ground wherever it was opened from.
    pub fn of_level(level: &Level) -> Self {
        let is_it = |known: &Level| known.squads == level.squads;
        chapters()
            .iter()
            .position(|chapter| chapter.levels.iter().any(is_it))
            .map_or_else(Self::default, Self::of_chapter)
    }

    /// The line round the field.
    pub fn kerb(self) -> Ink {
        self.recipe().kerb
    }

    /// The field, seen from afar.
    pub fn floor(self) -> Ink {
        self.square(false)
    }

    /// What surrounds the field, seen from afar.
    pub fn verge(self) -> Ink {
        Ink(self.recipe().verge.inks[1])
    }

    pub(super) fn square(self, dark: bool) -> Ink {
        Ink(self.recipe().squares[usize::from(dark)].inks[1])
    }

    pub(super) fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    fn recipe(self) -> &'static Recipe {
        &RECIPES[self as usize]
    }

    pub(super) fn litter(self, lot: u8) -> u8 {
        drawn(&self.recipe().litter, lot)
    }

    pub(super) fn decor(self, lot: u8) -> u8 {
        drawn(&self.recipe().decor, lot)
    }

    /// Each of its squares and verges, once.
    pub(super) fn sprites(self) -> impl Iterator<Item = Sprite> {
        let firsts = |things: &'static [&str]| (0..things.len() as u8).filter(move |&lot| drawn(things, lot) == lot);
        let squares = move |litter| [false, true].map(|dark| Sprite::Ground { scenery: self, dark, litter });
        let verges = firsts(&self.recipe().decor).map(move |decor| Sprite::Verge { scenery: self, decor });
        firsts(&self.recipe().litter).flat_map(squares).chain(verges)
    }

    pub(super) fn ground_picture(self, dark: bool, litter: u8) -> Picture {
        self.recipe().squares[usize::from(dark)].picture(&self.recipe().litter, litter)
    }

    pub(super) fn verge_picture(self, decor: u8) -> Picture {
        self.recipe().verge.picture(&self.recipe().decor, decor)
    }

    pub(super) fn badge_inks(self) -> &'static [u8] {
        self.recipe().badge
    }
}

/// The first place of the thing that a lot picks. A thing is listed several times to make it common, but has one sprite.
fn drawn(things: &[&str], lot: u8) -> u8 {
    let picked = things[usize::from(lot) % things.len()];
    things.iter().take_while(|&&thing| thing != picked).count() as u8
}
