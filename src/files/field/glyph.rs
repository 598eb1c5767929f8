//! What one cell of a field or a goal says, in any notation.

use crate::drill::{Facing, Rank, Terrain};
use crate::files::text::is_blank;

/// By facing.
pub const ASCII_ARROWS: [char; 4] = ['^', '>', 'v', '<'];
pub const ARROWS: [char; 4] = ['↑', '→', '↓', '←'];
/// By rank.
const RANK_LETTERS: [char; 3] = ['g', 'c', 's'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph {
    /// There is none on a sandbag.
    pub figure: Option<Figure>,
    pub terrain: Terrain,
}

/// A soldier or a mark. Without a facing it is a goal's `o`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    pub rank: Option<Rank>,
    pub facing: Option<Facing>,
    pub frozen: bool,
}

/// The sign that follows whatever is on such a cell.
pub fn suffix(terrain: Terrain) -> Option<char> {
    match terrain {
        Terrain::Open | Terrain::Sandbag => None,
        Terrain::Plate => Some('_'),
        Terrain::Gate => Some('+'),
        Terrain::Tent => Some('='),
    }
}

impl Glyph {
    pub const EMPTY: Self = Self { figure: None, terrain: Terrain::Open };

    /// The glyph at the start of `text`, and its length in bytes.
    #[inline]
    pub fn leading(text: &str) -> Option<(Self, usize)> {
        let mut characters = text.chars();
        let mut next = || characters.next().map(|character| character.to_ascii_lowercase());
        let first = next()?;
        let rank = RANK_LETTERS.iter().position(|&letter| letter == first).map(|place| Rank::ALL[place]);
        let facing = match if rank.is_some() { next()? } else { first } {
            '.' if rank.is_none() => return Some(Self::with_suffix(None, text, 1)),
            '#' if rank.is_none() => return Some((Self { figure: None, terrain: Terrain::Sandbag }, 1)),
            'o' => None,
            arrow => Some(Facing::ALL[ASCII_ARROWS.iter().chain(&ARROWS).position(|&known| known == arrow)? % 4]),
        };
        let frozen = characters.as_str().starts_with('*');
        let length = text.len() - characters.as_str().len() + usize::from(frozen);
        Some(Self::with_suffix(Some(Figure { rank, facing, frozen }), text, length))
    }

    /// Adds the ground, if its sign follows the first `length` bytes.
    #[inline]
    fn with_suffix(figure: Option<Figure>, text: &str, length: usize) -> (Self, usize) {
        let next = text.as_bytes().get(length).map(|&byte| char::from(byte));
        let terrain =
            [Terrain::Plate, Terrain::Gate, Terrain::Tent].into_iter().find(|&terrain| suffix(terrain) == next);
        (Self { figure, terrain: terrain.unwrap_or_default() }, length + usize::from(terrain.is_some()))
    }

    /// The glyph that is all of a cell in quotes or between separators. A blank cell is empty.
    pub fn whole(cell: &str) -> Option<Self> {
        match cell.trim_matches(is_blank) {
            "" => Some(Self::EMPTY),
            cell => Self::leading(cell).filter(|&(_, length)| length == cell.len()).map(|(glyph, _)| glyph),
        }
    }

    /// The characters that [`Glyph::write`] gives.
    pub fn width(self) -> usize {
        let trimmings = self.figure.map_or(0, |it| usize::from(it.rank.is_some()) + usize::from(it.frozen));
        1 + trimmings + usize::from(suffix(self.terrain).is_some())
    }

    /// `empty` is for open ground with nobody on it.
    #[inline]
    pub fn write(self, out: &mut String, empty: char, arrows: [char; 4]) {
        match (self.figure, self.terrain) {
            (Some(Figure { rank, facing, frozen }), _) => {
                out.extend(rank.map(|rank| RANK_LETTERS[rank as usize]));
                out.push(facing.map_or('o', |facing| arrows[facing as usize]));
                out.extend(frozen.then_some('*'));
            }
            (None, Terrain::Open) => out.push(empty),
            (None, Terrain::Sandbag) => out.push('#'),
            (None, Terrain::Plate | Terrain::Gate | Terrain::Tent) => out.push('.'),
        }
        out.extend(suffix(self.terrain));
    }
}
