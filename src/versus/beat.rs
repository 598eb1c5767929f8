//! The beat of a go: who steps, who stands and why, and who is taken. It owns no men, so a position and the window's
//! entities can both be taken through it.

use super::{Man, Side};
use crate::drill::{Cell, Facing, Ground, Turn};

/// The lengths of two files that meet face to face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Files {
    pub marchers: usize,
    pub enemies: usize,
}

/// Why a marcher stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Sandbag,
    /// A man of his own squad who does not step.
    Comrade,
    /// Another marcher aims at the same cell.
    Rival,
    /// A marcher aims back at him.
    Swap,
    Edge,
    File(Files),
}

/// What a beat does to one man.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Fate {
    #[default]
    Stays,
    Steps,
    /// He steps onto an enemy: from the front with the longer of these files, or else from the side or from behind.
    Takes(Option<Files>),
    BreaksThrough,
    Stopped(Obstacle),
    Taken,
}

impl Fate {
    pub fn steps(self) -> bool {
        matches!(self, Self::Steps | Self::Takes(_) | Self::BreaksThrough)
    }

    /// Where he stands afterwards, or `None` if he has left the field.
    pub fn cell_after(self, ground: &Ground, man: Man) -> Option<Cell> {
        match self {
            Self::Stays | Self::Stopped(_) => Some(man.cell),
            Self::Steps | Self::Takes(_) => ground.size().ahead(man.cell, man.facing, 1),
            Self::BreaksThrough | Self::Taken => None,
        }
    }
}

/// A man as the beat begins. If he marches, he has already turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ready {
    pub man: Man,
    pub marches: bool,
}

/// The fate of each man. The order in which they are listed makes no difference.
pub fn fates(ground: &Ground, men: &[Ready]) -> Vec<Fate> {
    let beat = Beat { ground, men };
    let mut fates: Vec<Fate> = men.iter().map(|&ready| beat.alone(ready)).collect();
    // Whoever stands stops the man behind him, who stops the next.
    let is_held = |fates: &[Fate], index: usize| {
        fates[index] == Fate::Steps && beat.ahead_of(men[index].man).is_some_and(|ahead| !fates[ahead].steps())
    };
    while let Some(held) = (0..men.len()).find(|&index| is_held(&fates, index)) {
        fates[held] = Fate::Stopped(Obstacle::Comrade);
    }
    for (index, ready) in men.iter().enumerate() {
        if let (Fate::Takes(_), Some(enemy)) = (fates[index], beat.ahead_of(ready.man)) {
            fates[enemy] = Fate::Taken;
        }
    }
    fates
}

struct Beat<'a> {
    ground: &'a Ground,
    men: &'a [Ready],
}

impl Beat<'_> {
    fn aim(&self, man: Man) -> Option<Cell> {
        self.ground.size().ahead(man.cell, man.facing, 1)
    }

    fn ahead_of(&self, man: Man) -> Option<usize> {
        let cell = self.aim(man)?;
        self.men.iter().position(|other| other.man.cell == cell)
    }

    /// His fate, supposing that a man of his own squad ahead of him makes way.
    fn alone(&self, Ready { man, marches }: Ready) -> Fate {
        if !marches {
            return Fate::Stays;
        }
        let Some(cell) = self.aim(man) else {
            return if man.facing == man.side.onward() { Fate::BreaksThrough } else { Fate::Stopped(Obstacle::Edge) };
        };
        if self.ground.has_sandbag(cell) {
            return Fate::Stopped(Obstacle::Sandbag);
        }
        if self.men.iter().any(|other| other.marches && other.man != man && self.aim(other.man) == Some(cell)) {
            return Fate::Stopped(Obstacle::Rival);
        }
        let Some(ahead) = self.ahead_of(man).map(|index| self.men[index]) else { return Fate::Steps };
        let is_face_to_face = ahead.man.facing == man.facing.turned(Turn::Backward);
        if ahead.man.side == man.side {
            return if ahead.marches && is_face_to_face { Fate::Stopped(Obstacle::Swap) } else { Fate::Steps };
        }
        if !is_face_to_face {
            return Fate::Takes(None);
        }
        let files = Files {
            marchers: self.file(man.cell, man.side, man.facing, true),
            enemies: self.file(cell, ahead.man.side, ahead.man.facing, false),
        };
        if files.marchers > files.enemies { Fate::Takes(Some(files)) } else { Fate::Stopped(Obstacle::File(files)) }
    }

    /// The length of the file whose front man stands on `front`.
    fn file(&self, front: Cell, side: Side, facing: Facing, marches: bool) -> usize {
        let cells = (0..).map_while(|back| self.ground.size().ahead(front, facing.turned(Turn::Backward), back));
        cells.take_while(|&cell| self.men.contains(&Ready { man: Man { cell, side, facing }, marches })).count()
    }
}
