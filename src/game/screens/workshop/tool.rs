//! The editor's tools, and what each does to a square.

use super::draft::{Demand, Recruit, Square};
use crate::art::{Pose, Sprite};
use crate::drill::{Facing, Rank, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Soldier(Rank),
    Turn,
    Freeze,
    Sandbag,
    Mark,
    MarkFacing,
    MarkRank,
    Erase,
}

impl Tool {
    /// With the key that picks it and uses it, and its name.
    pub const ALL: [(Self, char, &str); 10] = [
        (Self::Soldier(Rank::Greenhorn), 'g', "greenhorn"),
        (Self::Mark, 'm', "mark"),
        (Self::Soldier(Rank::Corporal), 'c', "corporal"),
        (Self::MarkFacing, 'a', "ask facing"),
        (Self::Soldier(Rank::Sergeant), 's', "sergeant"),
        (Self::MarkRank, 'k', "ask rank"),
        (Self::Turn, 'r', "rotate"),
        (Self::Sandbag, 'b', "sandbag"),
        (Self::Freeze, 'f', "freeze"),
        (Self::Erase, 'x', "erase"),
    ];

    pub fn icon(self) -> Sprite {
        match self {
            Self::Soldier(rank) => Sprite::Soldier(rank, Facing::South, Pose::Stand),
            Self::Turn => Sprite::Arrow(Facing::East),
            Self::Freeze => Sprite::Soldier(Rank::Sergeant, Facing::South, Pose::Frozen),
            Self::Sandbag => Sprite::Sandbag,
            Self::Mark => Sprite::Mark { facing: None, rank: None, met: false },
            Self::MarkFacing => Sprite::Mark { facing: Some(Facing::East), rank: None, met: false },
            Self::MarkRank => Sprite::Mark { facing: None, rank: Some(Rank::Corporal), met: false },
            Self::Erase => Sprite::Blocked,
        }
    }

    /// Makes a square like `pattern` in whatever this tool changes.
    pub fn copy(self, pattern: Square, square: &mut Square) {
        match self {
            Self::Soldier(_) | Self::Turn | Self::Freeze => square.soldier = pattern.soldier,
            Self::Mark | Self::MarkFacing | Self::MarkRank => square.mark = pattern.mark,
            Self::Sandbag if !pattern.sandbag => square.sandbag = false,
            Self::Sandbag | Self::Erase => *square = pattern,
        }
        square.sandbag &= square.soldier.is_none() && square.mark.is_none();
    }

    /// A tool that places something takes it away again on a second use.
    pub fn apply(self, square: &mut Square) {
        let Square { sandbag, soldier, mark } = square;
        match self {
            Self::Soldier(rank) => {
                let facing = soldier.map(|soldier| soldier.facing).unwrap_or_default();
                *soldier = soldier.is_none_or(|soldier| soldier.rank != rank).then_some(Recruit {
                    facing,
                    rank,
                    frozen: false,
                });
            }
            Self::Turn => soldier.iter_mut().for_each(|soldier| soldier.facing = soldier.facing.turned(Turn::Right)),
            Self::Freeze => {
                let Recruit { facing, frozen, .. } =
                    soldier.unwrap_or(Recruit { facing: Facing::North, rank: Rank::Sergeant, frozen: false });
                *soldier = Some(Recruit { facing, rank: Rank::Sergeant, frozen: !frozen });
            }
            Self::Sandbag => (*sandbag, *soldier, *mark) = (!*sandbag, None, None),
            Self::Mark => *mark = mark.is_none().then(Demand::default),
            Self::MarkFacing => cycle(&mut mark.get_or_insert_default().facing, &Facing::ALL),
            Self::MarkRank => cycle(&mut mark.get_or_insert_default().rank, &Rank::ALL),
            Self::Erase => (*sandbag, *soldier, *mark) = (false, None, None),
        }
        *sandbag &= soldier.is_none() && mark.is_none();
    }
}

/// From "any" through each of `all` and back to "any".
fn cycle<T: Copy + PartialEq>(value: &mut Option<T>, all: &[T]) {
    *value = all.get(all.iter().position(|each| Some(*each) == *value).map_or(0, |place| place + 1)).copied();
}
