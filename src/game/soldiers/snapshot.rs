//! A copy of the entities as the last task left them. Preview, hints, saves and the panel work on it.

use std::sync::Arc;

use bevy::prelude::*;

use crate::drill::{Field, Formation, Position, Rank, Skills};
use crate::puzzle::Level;

#[derive(Component)]
pub struct Snapshot {
    pub position: Arc<Position>,
    pub formation: Formation,
    pub solved: bool,
    /// Marks on which the right soldier stands.
    pub marks_met: usize,
    /// By rank: how many hold it, and what all of them have learnt.
    ranks: [(usize, Skills); 3],
}

impl Snapshot {
    pub(super) fn new(position: Arc<Position>, level: Option<&Level>) -> Self {
        let field = &position.field;
        let mut ranks = [(0, Skills::default()); 3];
        for soldier in field.soldiers() {
            let (count, known) = &mut ranks[soldier.rank as usize];
            *known = if *count == 0 { soldier.skills } else { known.shared_with(soldier.skills) };
            *count += 1;
        }
        let marks_met = level.map_or(0, |level| level.first().goal.marks_met(field));
        let solved = level.is_some_and(|level| level.first().goal.is_met(field));
        Self { formation: field.formation(), solved, marks_met, ranks, position }
    }

    pub fn field(&self) -> &Field {
        &self.position.field
    }

    pub fn count(&self, rank: Rank) -> usize {
        self.ranks[rank as usize].0
    }

    /// The ranks on the field, from the lowest.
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
