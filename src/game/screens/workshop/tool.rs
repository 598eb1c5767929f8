//! The workshop's tools, and what each does to a square.

use super::draft::{Demand, Fixture, Recruit, Square};
use crate::art::{Gate, Pose, Sprite};
use crate::drill::{Facing, Rank, Turn};
use crate::game::actions::Tool;

pub fn icon(tool: Tool) -> Sprite {
    match tool {
        Tool::Soldier(rank) => Sprite::Soldier(rank, Facing::South, Pose::Stand),
        Tool::Turn => Sprite::Soldier(Rank::Corporal, Facing::East, Pose::Stand),
        Tool::Freeze => Sprite::Soldier(Rank::Sergeant, Facing::South, Pose::Frozen),
        Tool::Sandbag => Sprite::Sandbag,
        Tool::Plate => Sprite::Plate { pressed: false },
        Tool::Gate => Sprite::Gate(Gate::Shut),
        Tool::Mark => Sprite::Mark { facing: None, rank: None, met: false },
        Tool::MarkFacing => Sprite::Mark { facing: Some(Facing::East), rank: None, met: false },
        Tool::MarkRank => Sprite::Mark { facing: None, rank: Some(Rank::Corporal), met: false },
        Tool::Erase => Sprite::Eraser,
    }
}

impl Square {
    /// Makes a square like `pattern` in whatever this tool changes.
    pub fn copy(&mut self, tool: Tool, pattern: Square) {
        let square = self;
        match tool {
            Tool::Soldier(_) | Tool::Turn | Tool::Freeze => square.soldier = pattern.soldier,
            Tool::Mark | Tool::MarkFacing | Tool::MarkRank => square.mark = pattern.mark,
            Tool::Plate | Tool::Gate => square.fixture = pattern.fixture,
            Tool::Sandbag if !pattern.sandbag => square.sandbag = false,
            Tool::Sandbag | Tool::Erase => *square = pattern,
        }
        square.sandbag &= square.soldier.is_none() && square.mark.is_none() && square.fixture.is_none();
    }

    /// A tool that places something takes it away again on a second use.
    pub fn apply(&mut self, tool: Tool) {
        let Square { sandbag, fixture, soldier, mark } = self;
        match tool {
            Tool::Soldier(rank) => {
                let facing = soldier.map(|soldier| soldier.facing).unwrap_or_default();
                *soldier = soldier.is_none_or(|soldier| soldier.rank != rank).then_some(Recruit {
                    facing,
                    rank,
                    frozen: false,
                });
            }
            Tool::Turn => soldier.iter_mut().for_each(|soldier| soldier.facing = soldier.facing.turned(Turn::Right)),
            Tool::Freeze => {
                let Recruit { facing, frozen, .. } =
                    soldier.unwrap_or(Recruit { facing: Facing::North, rank: Rank::Sergeant, frozen: false });
                *soldier = Some(Recruit { facing, rank: Rank::Sergeant, frozen: !frozen });
            }
            Tool::Sandbag => (*sandbag, *fixture, *soldier, *mark) = (!*sandbag, None, None, None),
            Tool::Plate => *fixture = Some(Fixture::Plate).filter(|&plate| *fixture != Some(plate)),
            Tool::Gate => *fixture = Some(Fixture::Gate).filter(|&gate| *fixture != Some(gate)),
            Tool::Mark => *mark = mark.is_none().then(Demand::default),
            Tool::MarkFacing => cycle(&mut mark.get_or_insert_default().facing, &Facing::ALL),
            Tool::MarkRank => cycle(&mut mark.get_or_insert_default().rank, &Rank::ALL),
            Tool::Erase => (*sandbag, *fixture, *soldier, *mark) = (false, None, None, None),
        }
        *sandbag &= soldier.is_none() && mark.is_none() && fixture.is_none();
    }
}

/// From "any" through each of `all` and back to "any".
fn cycle<T: Copy + PartialEq>(value: &mut Option<T>, all: &[T]) {
    *value = all.get(all.iter().position(|each| Some(*each) == *value).map_or(0, |place| place + 1)).copied();
}
