//! Plain breadth-first search over the game's own rules, and small random levels to run it on.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use fall_in::internal::drill::{Allowed, Facing, Field, Ground, Rank, Size, Soldier, Terrain};
use fall_in::internal::puzzle::{Goal, Mark, Without};
use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::orders::understood;

/// The positions at each distance from a start.
pub struct Survey {
    pub layers: Vec<Vec<Field>>,
    /// Nothing else can be reached.
    pub complete: bool,
}

impl Survey {
    /// Adds whole layers for as long as that takes no more than `budget` orders in all.
    pub fn new(start: &Field, allowed: Allowed, without: Without, mut budget: usize) -> Self {
        let (mut layers, mut seen) = (vec![vec![start.clone()]], HashSet::from([start.clone()]));
        loop {
            let last = &layers[layers.len() - 1];
            let cost: usize = last.iter().map(|field| understood(field, allowed, without).len()).sum();
            if last.is_empty() || cost > budget {
                let complete = layers.pop_if(|layer| layer.is_empty()).is_some();
                return Self { layers, complete };
            }
            budget -= cost;
            let mut next = Vec::new();
            for field in last {
                for order in understood(field, allowed, without) {
                    let mut after = field.clone();
                    if after.obey(order).is_step() && !seen.contains(&after) {
                        seen.insert(after.clone());
                        next.push(after);
                    }
                }
            }
            layers.push(next);
        }
    }

    pub fn par(&self, goal: &Goal) -> Option<usize> {
        self.layers.iter().position(|layer| layer.iter().any(|field| goal.is_met(field)))
    }
}

fn pick<T: Copy>(dice: &mut ChaCha8Rng, choices: &[T]) -> T {
    *choices.choose(dice).expect("something to choose from")
}

pub fn random_without(dice: &mut ChaCha8Rng) -> Without {
    let [freeze, relative, parity] = [(); 3].map(|()| dice.random_bool(0.25));
    Without { freeze, relative, parity, ..Without::default() }
}

/// Which of standing orders and gates a random level has.
#[derive(Clone, Copy, Default)]
pub struct Rules {
    pub allowed: Allowed,
    pub gates: bool,
}

impl Rules {
    pub fn random(dice: &mut ChaCha8Rng) -> Self {
        Self { allowed: Allowed { routines: 0, standing_orders: dice.random_bool(0.4) }, gates: dice.random_bool(0.4) }
    }

    /// Standing orders, gates or both.
    pub fn winding(dice: &mut ChaCha8Rng) -> Self {
        let (standing_orders, gates) = pick(dice, &[(true, false), (false, true), (true, true)]);
        Self { allowed: Allowed { routines: 0, standing_orders }, gates }
    }
}

pub fn random_field(dice: &mut ChaCha8Rng, longest_side: u16, most_soldiers: usize, gates: bool) -> Field {
    use Rank::{Corporal, Greenhorn, Sergeant};
    let size = Size::clamped(dice.random_range(1..=longest_side), dice.random_range(1..=longest_side));
    let ranks: &[Rank] = pick(dice, &[&[Greenhorn][..], &[Corporal], &[Sergeant], &[Greenhorn, Corporal], &Rank::ALL]);
    field_of(dice, size, ranks, 1..=most_soldiers.min(size.area()), gates)
}

pub fn field_of(dice: &mut ChaCha8Rng, size: Size, ranks: &[Rank], men: RangeInclusive<usize>, gates: bool) -> Field {
    let mut cells: Vec<_> = size.cells().collect();
    cells.shuffle(dice);
    let (posts, free) = cells.split_at(dice.random_range(men));
    let sandbags = &free[..dice.random_range(0..=free.len() / 3)];
    let terrain = |&cell| match sandbags.contains(&cell) {
        true => (cell, Terrain::Sandbag),
        false if gates => (
            cell,
            pick(dice, &[Terrain::Plate, Terrain::Gate, Terrain::Gate, Terrain::Open, Terrain::Open, Terrain::Open]),
        ),
        false => (cell, Terrain::Open),
    };
    let ground = Ground::with_terrain(size, cells.iter().map(terrain).collect::<Vec<_>>());
    let common_facing = dice.random_bool(0.3).then(|| pick(dice, &Facing::ALL));
    let soldiers = posts.iter().map(|&cell| {
        let soldier = Soldier::new(cell, common_facing.unwrap_or_else(|| pick(dice, &Facing::ALL)), pick(dice, ranks));
        Soldier { frozen: soldier.rank.freezes() && dice.random_bool(0.2), ..soldier }
    });
    Field::new(ground, soldiers.collect()).expect("soldiers on free cells")
}

/// A goal that `field` meets, with facings and ranks on none, some or all of its marks.
pub fn goal_met_by(dice: &mut ChaCha8Rng, field: &Field) -> Goal {
    let [facings, ranks] = [(); 2].map(|()| pick(dice, &[0.0, 0.0, 0.5, 1.0]));
    Goal::new(field.soldiers().iter().map(|soldier| Mark {
        cell: soldier.cell,
        facing: dice.random_bool(facings).then_some(soldier.facing),
        rank: dice.random_bool(ranks).then_some(soldier.rank),
    }))
}

/// A goal on the same ground that may well be out of reach.
pub fn wild_goal(dice: &mut ChaCha8Rng, field: &Field) -> Goal {
    let mut cells: Vec<_> = field.size().cells().filter(|&cell| !field.ground().has_sandbag(cell)).collect();
    cells.shuffle(dice);
    cells.truncate(field.soldiers().len() - usize::from(dice.random_bool(0.2)));
    let moved = cells.iter().zip(field.soldiers());
    let soldiers = moved.map(|(&cell, soldier)| Soldier { cell, facing: pick(dice, &Facing::ALL), ..*soldier });
    let elsewhere = Field::from_drilled(field.ground().clone(), soldiers.collect());
    goal_met_by(dice, &elsewhere)
}
