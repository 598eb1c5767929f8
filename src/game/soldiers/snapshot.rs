//! A copy of the entities as the last command left them. Preview, hints, saves and the panel work on it.

use std::sync::Arc;

use bevy::prelude::*;

use crate::drill::{Field, Formation, Position, Positions, Rank, Skills};
use crate::puzzle::{Controller, Goal};

#[derive(Component)]
pub struct Snapshot {
    pub squads: Vec<SquadSnapshot>,
    /// Every squad is on its marks, within the limit.
    pub solved: bool,
    /// By rank, over all the squads: how many hold it, and what all of them have learnt.
    ranks: [(usize, Skills); 3],
}

pub struct SquadSnapshot {
    pub position: Arc<Position>,
    pub formation: Formation,
    /// Its own goal is met.
    pub on_marks: bool,
    /// Marks on which the right soldier stands.
    pub marks_met: usize,
}

impl SquadSnapshot {
    pub fn new(position: Arc<Position>, goal: Option<&Goal>) -> Self {
        let field = &position.field;
        let marks_met = goal.map_or(0, |goal| goal.marks_met(field));
        let on_marks = goal.is_some_and(|goal| goal.is_met(field));
        Self { formation: field.formation(), on_marks, marks_met, position }
    }

    pub fn field(&self) -> &Field {
        &self.position.field
    }
}

impl Snapshot {
    pub(super) fn of(game: &Controller) -> Self {
        let mut ranks = [(0, Skills::default()); 3];
        for soldier in game.fields().flat_map(Field::soldiers) {
            let (count, known) = &mut ranks[soldier.rank as usize];
            *known = if *count == 0 { soldier.skills } else { known.shared_with(soldier.skills) };
            *count += 1;
        }
        let goal = |squad: usize| game.level().map(|level| &level.squads[squad].goal);
        let positions = game.positions().iter().enumerate();
        let squads = positions.map(|(squad, position)| SquadSnapshot::new(position.clone(), goal(squad))).collect();
        Self { squads, solved: game.is_solved(), ranks }
    }

    pub fn first(&self) -> &SquadSnapshot {
        &self.squads[0]
    }

    /// The first squad's.
    pub fn field(&self) -> &Field {
        self.first().field()
    }

    pub fn positions(&self) -> Positions {
        self.squads.iter().map(|squad| squad.position.clone()).collect()
    }

    pub fn count(&self, rank: Rank) -> usize {
        self.ranks[rank as usize].0
    }

    /// The ranks on the fields, from the lowest.
    pub fn ranks(&self) -> impl DoubleEndedIterator<Item = Rank> {
        Rank::ALL.into_iter().filter(|&rank| self.count(rank) > 0)
    }

    pub fn highest_rank(&self) -> Rank {
        self.ranks().next_back().unwrap_or(Rank::Greenhorn)
    }

    /// The skills that everybody of this rank has learnt.
    pub fn skills(&self, rank: Rank) -> Skills {
        self.ranks[rank as usize].1
    }
}
