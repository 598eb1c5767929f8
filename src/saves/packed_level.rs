//! A level as it is saved with a game, or sent to a worker. Keys that later formats added are left out where unused.

use serde::{Deserialize, Serialize};

use super::packing::{Packed, PackedField};
use crate::drill::{Allowed, Field, Instruction};
use crate::puzzle::{Level, Squad};

#[derive(Serialize, Deserialize)]
pub struct PackedLevel {
    title: String,
    brief: String,
    /// The first, or empty.
    hint: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    later_hints: Vec<String>,
    par: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    target: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    limit: Option<u32>,
    solution: Vec<Instruction>,
    /// The first squad's.
    goal: Packed,
    #[serde(default)]
    routines: u8,
    #[serde(default)]
    standing_orders: bool,
    /// The first squad's, and only if the game did not start from it.
    #[serde(skip_serializing_if = "Option::is_none")]
    field: Option<PackedField>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    later_squads: Vec<PackedSquad>,
}

#[derive(Serialize, Deserialize)]
struct PackedSquad {
    field: PackedField,
    goal: Packed,
}

impl PackedLevel {
    /// `start` is a field that is stored beside it, which spares a second copy of the first squad's.
    pub fn new(level: &Level, start: &Field) -> Self {
        let goal = |squad: &Squad| Packed::from_goal(&squad.goal, squad.field.size());
        let whole = |squad: &Squad| PackedSquad { field: PackedField::new(&squad.field), goal: goal(squad) };
        let first = level.first();
        Self {
            title: level.title.clone(),
            brief: level.brief.clone(),
            hint: level.first_hint().to_owned(),
            later_hints: level.hints.iter().skip(1).cloned().collect(),
            par: level.par,
            target: level.target,
            limit: level.limit,
            solution: level.solution.clone(),
            goal: goal(first),
            routines: level.allowed.routines,
            standing_orders: level.allowed.standing_orders,
            field: (first.field != *start).then(|| PackedField::new(&first.field)),
            later_squads: level.squads[1..].iter().map(whole).collect(),
        }
    }

    pub fn into_level(self, start: &Field) -> Option<Level> {
        let first_field = match &self.field {
            Some(own) => own.to_field()?,
            None => start.clone(),
        };
        let mut squads = vec![squad(first_field, &self.goal)?];
        for later in &self.later_squads {
            squads.push(squad(later.field.to_field()?, &later.goal)?);
        }
        let mut level = Level::of_squads(squads).ok()?.with_hint(self.hint);
        level.hints.extend(self.later_hints);
        Some(Level {
            allowed: Allowed { routines: self.routines, standing_orders: self.standing_orders },
            title: self.title,
            brief: self.brief,
            par: self.par,
            target: self.target,
            limit: self.limit,
            solution: self.solution,
            ..level
        })
    }
}

fn squad(field: Field, goal: &Packed) -> Option<Squad> {
    let goal = goal.to_goal(field.size())?;
    Squad::new(field, goal).ok()
}
