//! What one cell of a field or a goal says, in any notation.

use crate::drill::{Facing, Rank};
use crate::files::text::is_blank;

/// By facing.
pub const ASCII_ARROWS: [char; 4] = ['^', '>', 'v', '<'];
pub const ARROWS: [char; 4] = ['↑', '→', '↓', '←'];
/// By rank.
const RANK_LETTERS: [char; 3] = ['g', 'c', 's'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyph {
    Empty,
    Sandbag,
    /// A soldier or a mark. Without a facing it is a goal's `o`.
    Figure {
        rank: Option<Rank>,
        facing: Option<Facing>,
        frozen: bool,
    },
}

impl Glyph {
    /// The glyph at the start of `text`, and its length in bytes.
    #[inline]
    pub fn leading(text: &str) -> Option<(Self, usize)> {
        let mut characters = text.chars();
        let mut next = || characters.next().map(|character| character.to_ascii_lowercase());
        let first = next()?;
        let rank = RANK_LETTERS.iter().position(|&letter| letter == first).map(|place| Rank::ALL[place]);
        let facing = match if rank.is_some() { next()? } else { first } {
            '.' if rank.is_none() => return Some((Self::Empty, 1)),
            '#' if rank.is_none() => return Some((Self::Sandbag, 1)),
            'o' => None,
            arrow => Some(Facing::ALL[ASCII_ARROWS.iter().chain(&ARROWS).position(|&known| known == arrow)? % 4]),
        };
        let frozen = characters.as_str().starts_with('*');
        Some((Self::Figure { rank, facing, frozen }, text.len() - characters.as_str().len() + usize::from(frozen)))
    }

    /// The glyph that is all of a cell in quotes or between separators. A blank cell is empty.
    pub fn whole(cell: &str) -> Option<Self> {
        match cell.trim_matches(is_blank) {
            "" => Some(Self::Empty),
            cell => Self::leading(cell).filter(|&(_, length)| length == cell.len()).map(|(glyph, _)| glyph),
        }
    }

    /// The characters that [`Glyph::write`] gives.
    pub fn width(self) -> usize {
        match self {
            Self::Empty | Self::Sandbag => 1,
            Self::Figure { rank, frozen, .. } => 1 + usize::from(rank.is_some()) + usize::from(frozen),
        }
    }

    #[inline]
    pub fn write(self, out: &mut String, empty: char, arrows: [char; 4]) {
        match self {
            Self::Empty => out.push(empty),
            Self::Sandbag => out.push('#'),
            Self::Figure { rank, facing, frozen } => {
                out.extend(rank.map(|rank| RANK_LETTERS[rank as usize]));
                out.push(facing.map_or('o', |facing| arrows[facing as usize]));
                out.extend(frozen.then_some('*'));
            }
        }
    }
}
