//! The inks of `assets/palette.txt`, which all pictures and the window's theme share.

use std::sync::LazyLock;

use super::sheet::source_lines;
use crate::drill::{Facing, Terrain};

/// A colour of the palette, known by the symbol that stands for it in pixel maps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ink(pub(super) u8);

#[derive(Clone, Copy)]
struct Pot {
    rgba: [u8; 4],
    in_shadow: Ink,
}

/// By symbol.
static POTS: LazyLock<[Option<Pot>; 256]> = LazyLock::new(|| {
    let mut pots = [None; 256];
    for line in source_lines(include_str!("../../assets/palette.txt")) {
        let (ink, pot) = read_pot(line).unwrap_or_else(|| panic!("palette.txt: cannot read `{line}`"));
        pots[usize::from(ink.0)] = Some(pot);
    }
    pots
});

fn read_pot(line: &str) -> Option<(Ink, Pot)> {
    let mut words = line.split_whitespace();
    let (symbol, colour, in_shadow) = (words.next()?, words.next()?, words.next()?);
    let rgba = u32::from_str_radix(&format!("{colour:f<8}"), 16).ok()?.to_be_bytes();
    Some((Ink(symbol.bytes().next()?), Pot { rgba, in_shadow: Ink(in_shadow.bytes().next()?) }))
}

impl Ink {
    /// No ink at all.
    pub const CLEAR: Self = Self(b'.');
    /// Darkens what lies under it.
    pub const SHADOW: Self = Self(b'_');
    pub const BLACK: Self = Self(b'K');
    /// The darkest background.
    pub const NIGHT: Self = Self(b'N');
    pub const PANEL: Self = Self(b'P');
    pub const PANEL_LIGHT: Self = Self(b'Q');
    pub const BORDER: Self = Self(b'U');
    pub const TEXT: Self = Self(b'W');
    /// Secondary text.
    pub const DIM: Self = Self(b'D');
    pub const GOLD: Self = Self(b'Y');
    pub const RED: Self = Self(b'R');
    pub const GREEN: Self = Self(b'G');
    pub const SKY: Self = Self(b'S');
    pub const ORANGE: Self = Self(b'O');
    /// A mark, seen from afar.
    pub const LILAC: Self = Self(b'v');
    /// A plate, seen from afar.
    pub const LIME: Self = Self(b'l');
    /// A gate, seen from afar.
    pub const SLATE: Self = Self(b'X');
    /// The parade ground, seen from afar.
    pub const SAND: Self = Self(b's');
    /// A sandbag, seen from afar.
    pub const UMBER: Self = Self(b'e');

    /// Every ink of the palette.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..=u8::MAX).map(Self).filter(|ink| ink.pot().is_some())
    }

    fn pot(self) -> Option<Pot> {
        POTS[usize::from(self.0)]
    }

    pub fn rgb(self) -> [u8; 3] {
        let [red, green, blue, _] = self.rgba();
        [red, green, blue]
    }

    /// In sRGB, not premultiplied.
    pub fn rgba(self) -> [u8; 4] {
        self.pot().map_or([0; 4], |pot| pot.rgba)
    }

    /// What shows where this ink is laid on `under`.
    pub(super) fn over(self, under: Self) -> Self {
        match self {
            Self::CLEAR => under,
            Self::SHADOW => under.pot().map_or(self, |pot| pot.in_shadow),
            _ => self,
        }
    }
}

/// The colour of what lies on a cell, from afar.
pub fn terrain_ink(terrain: Terrain) -> Ink {
    match terrain {
        Terrain::Open => Ink::CLEAR,
        Terrain::Sandbag => Ink::UMBER,
        Terrain::Tent => Ink::TEXT,
        Terrain::Plate => Ink::LIME,
        Terrain::Gate => Ink::SLATE,
    }
}

/// The colour of a soldier's tile from afar.
pub fn facing_ink(facing: Facing) -> Ink {
    Ink(b"BOrt"[facing as usize])
}
