//! A soldier's components, and the one way each to copy them into a field and back.

use std::sync::Arc;

use bevy::ecs::bundle::NoBundleEffect;
use bevy::ecs::component::{Mutable, StorageType};
use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::drill::{Cell, Facing, Field, Ground, Position, Rank, Response, Skills, Soldier, StandingOrder};

/// Makes components of the rules' own types here, so that the rules need not know of Bevy.
macro_rules! components {
    ($($rule_type:ty),*) => {$(
        impl Component for $rule_type {
            const STORAGE_TYPE: StorageType = StorageType::Table;
            type Mutability = Mutable;
        }
    )*};
}

components!(Cell, Facing, Rank, Skills, StandingOrder, Response);

/// Every soldier's entity has it. The rules' `Soldier` is the same man as plain data.
#[derive(Component)]
pub struct SoldierMarker;

/// The squad that he belongs to.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SquadIndex(pub u8);

impl SquadIndex {
    pub fn new(squad: usize) -> Self {
        Self(squad as u8)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A value and not a marker: adding a marker would move a million entities to another table.
#[derive(Component, Clone, Copy)]
pub struct Frozen(pub bool);

/// He has left the field. A value, for the same reason as [`Frozen`].
#[derive(Component, Clone, Copy)]
pub struct Deserted(pub bool);

/// As he was when the latest order began, for acting it out.
#[derive(Component, Clone, Copy, Default)]
pub struct Before(pub Soldier);

/// All of a soldier's components.
#[derive(QueryData)]
pub struct SoldierQuery {
    pub squad: &'static SquadIndex,
    pub cell: &'static Cell,
    pub facing: &'static Facing,
    pub rank: &'static Rank,
    pub frozen: &'static Frozen,
    pub skills: &'static Skills,
    pub standing: &'static StandingOrder,
    pub deserted: &'static Deserted,
}

impl SoldierQueryItem<'_, '_> {
    #[inline]
    pub fn soldier(&self) -> Soldier {
        Soldier {
            cell: *self.cell,
            facing: *self.facing,
            rank: *self.rank,
            frozen: self.frozen.0,
            skills: *self.skills,
            standing: *self.standing,
        }
    }

    /// `None` for a deserter.
    #[inline]
    pub fn on_field(&self) -> Option<Soldier> {
        (!self.deserted.0).then(|| self.soldier())
    }
}

/// A soldier's entity, or with `None` a deserter's.
fn bundle(squad: SquadIndex, soldier: Option<Soldier>, response: Response) -> impl Bundle<Effect: NoBundleEffect> {
    let Soldier { cell, facing, rank, frozen, skills, standing } = soldier.unwrap_or_default();
    let man = (cell, facing, rank, Frozen(frozen), skills, standing);
    (SoldierMarker, squad, man, Deserted(soldier.is_none()), response, Before::default())
}

/// Spawns these soldiers, in this order, and `deserters` more who are off the field.
pub fn enlist(world: &mut World, squad: SquadIndex, soldiers: &[Soldier], deserters: usize) {
    let places = 0..soldiers.len() + deserters;
    world.spawn_batch(places.map(|place| bundle(squad, soldiers.get(place).copied(), Response::default())));
}

/// Copies one squad's entities into a field.
pub fn capture(squad: SquadIndex, ground: &Arc<Ground>, men: &Query<SoldierQuery>) -> Field {
    let mut soldiers = Vec::with_capacity(men.iter().len());
    men.iter().filter(|man| *man.squad == squad).for_each(|man| soldiers.extend(man.on_field()));
    Field::from_drilled(ground.clone(), soldiers)
}

#[derive(QueryData)]
#[query_data(mutable)]
struct SoldierMut {
    squad: &'static mut SquadIndex,
    cell: &'static mut Cell,
    facing: &'static mut Facing,
    rank: &'static mut Rank,
    frozen: &'static mut Frozen,
    skills: &'static mut Skills,
    standing: &'static mut StandingOrder,
    deserted: &'static mut Deserted,
    response: &'static mut Response,
}

impl SoldierMutItem<'_, '_> {
    #[inline]
    fn assume(&mut self, squad: SquadIndex, soldier: Soldier, response: Response) {
        *self.squad = squad;
        *self.cell = soldier.cell;
        *self.facing = soldier.facing;
        *self.rank = soldier.rank;
        self.frozen.0 = soldier.frozen;
        *self.skills = soldier.skills;
        *self.standing = soldier.standing;
        self.deserted.0 = false;
        *self.response = response;
    }
}

/// Every soldier's entity, to be set wholesale. Soldiers have no names, so any entity may take any place.
#[derive(SystemParam)]
pub struct AllSoldiers<'w, 's> {
    men: Query<'w, 's, SoldierMut>,
    commands: Commands<'w, 's>,
}

impl AllSoldiers<'_, '_> {
    /// Sets the entities to these positions, one for each squad.
    pub fn restore(&mut self, positions: &[Arc<Position>]) {
        let squads = positions.iter().enumerate().map(|(squad, position)| (SquadIndex::new(squad), &position.field));
        let mut wanted = squads.flat_map(|(squad, field)| field.soldiers().iter().map(move |&man| (squad, man)));
        self.men.iter_mut().for_each(|mut man| match wanted.next() {
            Some((squad, soldier)) => man.assume(squad, soldier, Response::default()),
            None => {
                man.deserted.0 = true;
                *man.response = Response::default();
            }
        });
        // Only tents can have made more men than there are entities.
        let missing = wanted.map(|(squad, soldier)| bundle(squad, Some(soldier), Response::default()));
        self.commands.spawn_batch(missing.collect::<Vec<_>>());
    }

    /// Adds men from tents. They take the entities of earlier deserters first, so that a long call needs few.
    pub fn recruit(&mut self, squad: SquadIndex, recruits: Vec<(Soldier, Response)>) {
        let mut recruits = recruits.into_iter();
        let spare = self.men.iter_mut().filter(|man| *man.squad == squad && man.response.was_absent());
        for (mut man, (soldier, response)) in spare.zip(&mut recruits) {
            man.assume(squad, soldier, response);
        }
        let new = recruits.map(|(soldier, response)| bundle(squad, Some(soldier), response));
        self.commands.spawn_batch(new.collect::<Vec<_>>());
    }
}
