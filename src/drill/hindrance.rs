//! Why a marcher stood. Nobody who stood in a beat has moved since, so it can be read from the field afterwards.

use super::{Cell, Facing, Ground, Soldier, Terrain, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hindrance {
    Sandbag,
    Edge,
    /// A shut one.
    Gate,
    /// A soldier who was not marching.
    Standing,
    /// The man ahead aimed back at him.
    HeadOn,
    /// Another marcher aimed at the same cell.
    Contested,
    /// He only waited behind a marcher who was stopped.
    Queue,
}

/// A soldier near the one in question, once the march has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Occupant {
    pub facing: Facing,
    /// He was a marcher, and stood in the last beat.
    pub blocked: bool,
}

impl Hindrance {
    /// Why `soldier`, who stood in a march's last beat, did so. `gates_open` is as it was in that beat.
    pub fn of(soldier: Soldier, ground: &Ground, gates_open: bool, at: impl Fn(Cell) -> Option<Occupant>) -> Self {
        let Some(ahead) = ground.size().ahead(soldier.cell, soldier.facing, 1) else { return Self::Edge };
        match ground.terrain(ahead) {
            Terrain::Sandbag => return Self::Sandbag,
            Terrain::Gate if !gates_open => return Self::Gate,
            Terrain::Open | Terrain::Plate | Terrain::Gate | Terrain::Tent => {}
        }
        // One who is face to face with the man ahead is no rival for his cell, but the reason why he stays in it.
        let head_on = at(ahead).map(|man| man.facing.turned(Turn::Backward));
        let has_rival =
            Facing::ALL.into_iter().filter(|&way| way != soldier.facing && Some(way) != head_on).any(|facing| {
                let neighbour = ground.size().ahead(ahead, facing.turned(Turn::Backward), 1).and_then(&at);
                neighbour == Some(Occupant { facing, blocked: true })
            });
        match at(ahead) {
            Some(man) if !man.blocked => Self::Standing,
            Some(_) if head_on == Some(soldier.facing) => Self::HeadOn,
            // A contest comes before a queue, or a ring that an outsider has jammed would show no cause.
            Some(_) if !has_rival => Self::Queue,
            Some(_) | None => Self::Contested,
        }
    }

    /// Whether the trouble starts with him, as against his queueing behind it.
    pub fn is_cause(self) -> bool {
        self != Self::Queue
    }
}
