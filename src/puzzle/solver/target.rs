//! What a search aims at: a goal, and for a hint's way back to a solution, what a goal cannot say.

use crate::drill::{Field, Soldier, StandingOrder};
use crate::puzzle::{Goal, Level, Mark};

/// What is asked of the man on a mark, beyond the mark.
#[derive(Clone, Copy, Default)]
pub struct Extras {
    pub frozen: Option<bool>,
    pub standing: Option<StandingOrder>,
}

impl Extras {
    fn are_met_by(self, soldier: Soldier) -> bool {
        self.frozen.is_none_or(|frozen| frozen == soldier.frozen)
            && self.standing.is_none_or(|standing| standing == soldier.standing)
    }
}

pub struct Target {
    goal: Goal,
    /// By mark.
    extras: Vec<Extras>,
}

impl Target {
    /// One for each squad.
    pub fn all_of(level: &Level) -> Vec<Self> {
        let goals = level.squads.iter().map(|squad| &squad.goal);
        goals.map(|goal| Self::with_extras(goal.clone(), vec![Extras::default(); goal.marks().len()])).collect()
    }

    /// `extras` has an item for each mark.
    pub fn with_extras(goal: Goal, extras: Vec<Extras>) -> Self {
        Self { goal, extras }
    }

    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    pub fn marks(&self) -> impl Iterator<Item = (&Mark, &Extras)> {
        self.goal.marks().iter().zip(&self.extras)
    }

    pub fn asks_facing(&self) -> bool {
        self.goal.marks().iter().any(|mark| mark.facing.is_some())
    }

    pub fn asks_freezing(&self) -> bool {
        self.extras.iter().any(|extras| extras.frozen.is_some())
    }

    pub fn asks_standing(&self) -> bool {
        self.extras.iter().any(|extras| extras.standing.is_some())
    }

    /// Whether an order that moves nobody can be the last of a solution.
    pub fn asks_more_than_places(&self) -> bool {
        self.asks_facing() || self.asks_freezing() || self.asks_standing()
    }

    pub fn mark_met_by(&self, soldier: Soldier) -> Option<usize> {
        self.marks().position(|(mark, extras)| mark.is_met_by(soldier) && extras.are_met_by(soldier))
    }

    pub fn is_met(&self, field: &Field) -> bool {
        // With the goal met, the men and the marks are in the same order.
        self.goal.is_met(field) && self.extras.iter().zip(field.soldiers()).all(|(extras, &man)| extras.are_met_by(man))
    }
}
