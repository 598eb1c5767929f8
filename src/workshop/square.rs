//! One square of a draft, and what each tool does to it.

use serde::{Deserialize, Serialize};

use crate::drill::{Cell, Facing, Rank, Soldier, Terrain, Turn};
use crate::puzzle::Mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Soldier(Rank),
    Turn,
    Freeze,
    Sandbag,
    Plate,
    Gate,
    Tent,
    Mark,
    MarkFacing,
    MarkRank,
    Erase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Man {
    facing: Facing,
    rank: Rank,
    frozen: bool,
}

impl Man {
    fn new(rank: Rank) -> Self {
        Self { facing: Facing::default(), rank, frozen: false }
    }
}

/// What a mark asks for, beyond a soldier.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Demand {
    facing: Option<Facing>,
    rank: Option<Rank>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Fixture {
    Plate,
    Gate,
    Tent,
}

/// Most squares are empty, and a browser has little room, so what is not there is not saved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Square {
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    sandbag: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    fixture: Option<Fixture>,
    #[serde(skip_serializing_if = "Option::is_none")]
    soldier: Option<Man>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mark: Option<Demand>,
}

impl Square {
    pub fn of(terrain: Terrain) -> Self {
        let fixture = match terrain {
            Terrain::Open | Terrain::Sandbag => None,
            Terrain::Plate => Some(Fixture::Plate),
            Terrain::Gate => Some(Fixture::Gate),
            Terrain::Tent => Some(Fixture::Tent),
        };
        Self { sandbag: terrain == Terrain::Sandbag, fixture, ..Self::default() }
    }

    pub fn terrain(&self) -> Terrain {
        match self.fixture {
            _ if self.sandbag => Terrain::Sandbag,
            Some(Fixture::Plate) => Terrain::Plate,
            Some(Fixture::Gate) => Terrain::Gate,
            Some(Fixture::Tent) if self.soldier.is_some() => Terrain::Tent,
            Some(Fixture::Tent) | None => Terrain::Open,
        }
    }

    pub fn soldier(&self, cell: Cell) -> Option<Soldier> {
        let Man { facing, rank, frozen } = self.soldier.filter(|_| !self.sandbag)?;
        Some(Soldier { frozen: frozen && rank.freezes(), ..Soldier::new(cell, facing, rank) })
    }

    pub fn set_soldier(&mut self, &Soldier { facing, rank, frozen, .. }: &Soldier) {
        self.soldier = Some(Man { facing, rank, frozen });
    }

    pub fn mark(&self, cell: Cell) -> Option<Mark> {
        self.mark.map(|Demand { facing, rank }| Mark { cell, facing, rank })
    }

    /// A sandbag takes no mark.
    pub fn set_mark(&mut self, mark: Option<Mark>) {
        self.mark = mark.filter(|_| !self.sandbag).map(|Mark { facing, rank, .. }| Demand { facing, rank });
    }

    /// A tool that places something takes it away again on a second use.
    pub fn apply(&mut self, tool: Tool) {
        match tool {
            Tool::Soldier(rank) => match self.soldier {
                Some(man) if man.rank == rank => self.soldier = None,
                Some(man) => self.soldier = Some(Man { rank, frozen: false, ..man }),
                None => self.soldier = Some(Man::new(rank)),
            },
            Tool::Turn => {
                if let Some(man) = &mut self.soldier {
                    man.facing = man.facing.turned(Turn::Right);
                }
            }
            Tool::Freeze => {
                let man = self.soldier.get_or_insert(Man::new(Rank::Sergeant));
                man.rank = Rank::Sergeant;
                man.frozen = !man.frozen;
            }
            Tool::Sandbag => *self = Self { sandbag: !self.sandbag, ..Self::default() },
            Tool::Plate => self.toggle(Fixture::Plate),
            Tool::Gate => self.toggle(Fixture::Gate),
            Tool::Tent => {
                self.toggle(Fixture::Tent);
                self.soldier.get_or_insert(Man::new(Rank::Corporal));
            }
            Tool::Mark => self.mark = self.mark.is_none().then(Demand::default),
            Tool::MarkFacing => cycle(&mut self.mark.get_or_insert_default().facing, &Facing::ALL),
            Tool::MarkRank => cycle(&mut self.mark.get_or_insert_default().rank, &Rank::ALL),
            Tool::Erase => *self = Self::default(),
        }
        self.settle();
    }

    /// Makes this square like `pattern` in whatever the tool changes.
    pub fn copy(&mut self, tool: Tool, pattern: Self) {
        match tool {
            Tool::Soldier(_) | Tool::Turn | Tool::Freeze => self.soldier = pattern.soldier,
            Tool::Mark | Tool::MarkFacing | Tool::MarkRank => self.mark = pattern.mark,
            Tool::Tent if pattern.fixture == Some(Fixture::Tent) => {
                self.fixture = pattern.fixture;
                self.soldier = self.soldier.or(pattern.soldier);
            }
            Tool::Plate | Tool::Gate | Tool::Tent => self.fixture = pattern.fixture,
            Tool::Sandbag if !pattern.sandbag => self.sandbag = false,
            Tool::Sandbag | Tool::Erase => *self = pattern,
        }
        self.settle();
    }

    fn toggle(&mut self, fixture: Fixture) {
        self.fixture = if self.fixture == Some(fixture) { None } else { Some(fixture) };
    }

    /// A tent is never empty, so it goes with its man and always has a mark. A sandbag gives way to anything.
    fn settle(&mut self) {
        if self.fixture == Some(Fixture::Tent) {
            match self.soldier {
                Some(_) => self.mark = Some(self.mark.unwrap_or_default()),
                None => self.fixture = None,
            }
        }
        self.sandbag &= self.soldier.is_none() && self.mark.is_none() && self.fixture.is_none();
    }
}

/// From "any" through each of `all` and back to "any".
fn cycle<T: Copy + PartialEq>(value: &mut Option<T>, all: &[T]) {
    let next = all.iter().position(|each| Some(*each) == *value).map_or(0, |place| place + 1);
    *value = all.get(next).copied();
}
