//! A soldier's components, and the one way each to copy them into a field and back.

use std::sync::Arc;

use bevy::ecs::component::{Mutable, StorageType};
use bevy::ecs::query::QueryData;
use bevy::prelude::*;

use crate::drill::{Cell, Facing, Field, Ground, Rank, Response, Skills, Soldier, StandingOrder};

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

/// Spawns these soldiers, in this order, and `deserters` more who are off the field.
pub fn enlist(world: &mut World, soldiers: &[Soldier], deserters: usize) {
    let bundles = (0..soldiers.len() + deserters).map(|place| {
        let Soldier { cell, facing, rank, frozen, skills, standing } = soldiers.get(place).copied().unwrap_or_default();
        (
            cell,
            facing,
            rank,
            Frozen(frozen),
            skills,
            standing,
            Deserted(place >= soldiers.len()),
            Response::default(),
            Before::default(),
        )
    });
    world.spawn_batch(bundles);
}

/// Copies the entities into a field.
pub fn capture(ground: &Arc<Ground>, men: &Query<SoldierQuery>) -> Field {
    let mut soldiers = Vec::with_capacity(men.iter().len());
    men.iter().for_each(|man| soldiers.extend(man.on_field()));
    Field::from_drilled(ground.clone(), soldiers)
}

pub type EveryComponent = (
    &'static mut Cell,
    &'static mut Facing,
    &'static mut Rank,
    &'static mut Frozen,
    &'static mut Skills,
    &'static mut StandingOrder,
    &'static mut Deserted,
    &'static mut Response,
);

/// Sets the entities to a field. Soldiers have no names, so any entity may take any place.
pub fn restore(field: &Field, men: &mut Query<EveryComponent>) {
    let mut soldiers = field.soldiers().iter();
    men.iter_mut().for_each(
        |(mut cell, mut facing, mut rank, mut frozen, mut skills, mut standing, mut deserted, mut response)| {
            let soldier = soldiers.next();
            (deserted.0, *response) = (soldier.is_none(), Response::default());
            if let Some(soldier) = soldier {
                (*cell, *facing, *rank, frozen.0, *skills, *standing) =
                    (soldier.cell, soldier.facing, soldier.rank, soldier.frozen, soldier.skills, soldier.standing);
            }
        },
    );
}
