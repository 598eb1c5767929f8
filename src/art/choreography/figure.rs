//! A soldier as he is drawn.

use std::f32::consts::PI;

use crate::art::{Emote, Pose, Sprite};
use crate::drill::{Facing, Soldier, StandingOrder};

/// A soldier at one moment. Row and column are in cells, and may lie off the field.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    pub row: f32,
    pub column: f32,
    pub sprite: Sprite,
    pub standing: StandingOrder,
    /// Drawn half a cell above him.
    pub emote: Option<Sprite>,
    pub opacity: f32,
}

impl Figure {
    pub fn at_rest(soldier: Soldier) -> Self {
        let (row, column) = (soldier.cell.row.into(), soldier.cell.column.into());
        Self { row, column, sprite: Sprite::of(soldier), standing: soldier.standing, emote: None, opacity: 1.0 }
    }

    pub(super) fn walking(soldier: Soldier, steps: f32) -> Self {
        let pose = if steps.fract() < 0.5 { Pose::LeftStep } else { Pose::RightStep };
        Self { sprite: Sprite::Soldier(soldier.rank, soldier.facing, pose), ..Self::at_rest(soldier) }
    }

    pub(super) fn moved(self, way: Facing, cells: f32) -> Self {
        let (down, right) = way.offset();
        Self { row: self.row + down as f32 * cells, column: self.column + right as f32 * cells, ..self }
    }

    /// In a jump that lasts while `progress` goes from 0 to 1.
    pub(super) fn hopping(self, height: f32, progress: f32) -> Self {
        if (0.0..1.0).contains(&progress) { self.moved(Facing::North, height * (progress * PI).sin()) } else { self }
    }

    pub(super) fn showing(self, emote: Emote) -> Self {
        Self { emote: Some(Sprite::Emote(emote)), ..self }
    }

    pub(super) fn wondering(self, seconds: f32) -> Self {
        self.showing(if seconds < 0.1 { Emote::Doubt } else { Emote::Question })
    }
}
