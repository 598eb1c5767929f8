//! The display face of `assets/font.txt`, as lettering on a picture and as a font file.

mod truetype;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::sheet::Sheet;
use super::{Ink, Picture};

/// Font pixels to the em: the face is crisp at multiples of this size.
pub const FONT_GRID: u32 = 8;
/// The rows of a glyph that stand on the baseline or above it.
const CAPITAL: u32 = 7;
/// The rows of a glyph that hang below the baseline.
const DESCENT: u32 = 2;
/// The blank after each glyph.
const GAP: u32 = 1;

static GLYPHS: LazyLock<BTreeMap<char, Picture>> = LazyLock::new(|| {
    let sheet = Sheet::read(&[include_str!("../../../assets/font.txt")]);
    let mut glyphs = BTreeMap::new();
    for part in sheet.parts() {
        let letters = if part.name == "space" { " \u{a0}" } else { part.name };
        glyphs.extend(letters.chars().map(|letter| (letter, part.picture.clone())));
    }
    glyphs
});

/// The face as a TrueType file.
pub fn display_font() -> Vec<u8> {
    truetype::build(&GLYPHS)
}

/// Whether the face has a glyph for this character.
pub fn display_font_has(letter: char) -> bool {
    GLYPHS.contains_key(&letter)
}

/// One line of text. A letter that the face lacks loses its accent, or else a run of them becomes one `…`.
pub fn lettering(text: &str, ink: Ink) -> Picture {
    let mut letters: Vec<Option<char>> = letters(text).map(nearest_letter).collect();
    letters.dedup_by(|one, other| one.is_none() && other.is_none());
    let glyphs: Vec<&Picture> = letters.iter().filter_map(|letter| GLYPHS.get(&letter.unwrap_or('…'))).collect();
    let width = glyphs.iter().map(|glyph| glyph.width() + GAP).sum::<u32>().saturating_sub(GAP);
    let mut line = Picture::filled(width, CAPITAL + DESCENT, Ink::CLEAR);
    let mut left = 0;
    for glyph in glyphs {
        line.draw(glyph, left, 0);
        left += (glyph.width() + GAP) as i32;
    }
    line.reinked(b"#", &[ink.0])
}

/// The letters of the text that [`lettering`] cannot draw in any form, each once.
pub fn missing_letters(text: &str) -> String {
    let missing: BTreeSet<char> = letters(text).filter(|&letter| nearest_letter(letter).is_none()).collect();
    missing.into_iter().collect()
}

/// A Mac may write `й` as a letter and an accent, so those are joined first.
fn letters(text: &str) -> impl Iterator<Item = char> {
    text.nfc().filter(|&letter| !is_combining_mark(letter))
}

fn nearest_letter(letter: char) -> Option<char> {
    /// Unicode does not take these for a plain letter with an accent.
    const UNUSUAL: &str = "ÆÐØÞßæðøþĐđĦħıĸŁłŊŋŒœŦŧ";
    const PLAIN: &str = "ADOPsadopDdHhikLlNnOoTt";
    match letter {
        _ if display_font_has(letter) => Some(letter),
        _ if letter.is_whitespace() => Some(' '),
        _ => match UNUSUAL.chars().position(|unusual| unusual == letter) {
            Some(place) => PLAIN.chars().nth(place),
            None => letter.nfkd().next().filter(|&plain| display_font_has(plain)),
        },
    }
}
