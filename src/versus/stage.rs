//! Where a game starts: the stages, and the commanders' formations.

use super::{Man, Position, Side};
use crate::drill::{Cell, Ground, Size};

/// How a commander draws up his men. The player reads "formation", which in the drill's code is the lines of a squad.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lineup {
    #[default]
    Line,
    Block,
    Wings,
}

impl Lineup {
    /// Codes and saves store the place in this list.
    pub const ALL: [Self; 3] = [Self::Line, Self::Block, Self::Wings];

    pub fn name(self) -> &'static str {
        ["Line", "Block", "Wings"][self as usize]
    }

    /// West's men, in five rows and three columns. Codes and saves replay from these, so a change needs a new lineup.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let rows = match self {
            Self::Line => [">>.", ">>.", ">>.", ">>.", ">>."],
            Self::Block => [">..", ">>>", ">.>", ">>>", ">.."],
            Self::Wings => [".>>", ">>.", ">>.", ">>.", ".>>"],
        };
        let is_manned = move |cell: &Cell| rows[usize::from(cell.row)].as_bytes()[usize::from(cell.column)] == b'>';
        Size::clamped(5, 3).cells().filter(is_manned)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    #[default]
    ParadeGround,
    OpenCountry,
    TwinPosts,
    Outposts,
}

impl Stage {
    /// Codes and saves store the place in this list.
    pub const ALL: [Self; 4] = [Self::ParadeGround, Self::OpenCountry, Self::TwinPosts, Self::Outposts];

    pub fn name(self) -> &'static str {
        ["Parade Ground", "Open Country", "Twin Posts", "Outposts"][self as usize]
    }

    /// In any letter case, with anything or nothing between its words.
    pub fn named(name: &str) -> Option<Self> {
        let letters = |name: &str| name.replace([' ', '-', '_'], "").to_lowercase();
        Self::ALL.into_iter().find(|stage| letters(stage.name()) == letters(name))
    }

    /// Elsewhere both sides stand in Line, because the formations are balanced for this stage alone.
    pub fn has_lineups(self) -> bool {
        self == Self::ParadeGround
    }

    /// `lineups` are West's and East's.
    pub fn start(self, lineups: [Lineup; 2]) -> Position {
        const COLUMNS: u16 = 8;
        let (margin, sandbags): (u16, &[(u16, u16)]) = match self {
            Self::ParadeGround => (0, &[]),
            Self::OpenCountry => (1, &[]),
            Self::TwinPosts => (1, &[(2, 3), (4, 4)]),
            Self::Outposts => (1, &[(1, 3), (5, 4)]),
        };
        let sandbags = sandbags.iter().map(|&(row, column)| Cell::new(row, column));
        let ground = Ground::new(Size::clamped(5 + 2 * margin, COLUMNS), sandbags);
        let mut men = Vec::new();
        for side in Side::ALL {
            let lineup = if self.has_lineups() { lineups[side as usize] } else { Lineup::Line };
            for Cell { row, column } in lineup.cells() {
                let column = if side == Side::West { column } else { COLUMNS - 1 - column };
                men.push(Man { cell: Cell::new(row + margin, column), side, facing: side.onward() });
            }
        }
        Position::new(ground, men, 0)
    }
}
