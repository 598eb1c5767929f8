//! The drill in play. Soldiers are entities, and systems carry out orders on their components.
//!
//! ```text
//! OrderIssued -> Backlog -> the controller's plan -> a system for each stage of each line -> commit -> Resolved
//! ```
//!
//! Commands are resolved one at a time, by runs of the [`Resolve`] schedule. A long one is spread over as many frames
//! as it needs, through the same systems.

mod commands;
mod components;
mod schedule;
mod snapshot;
mod stages;
mod underway;

use std::collections::VecDeque;

use bevy::prelude::*;
pub use commands::slow_work;
pub use components::{Before, Deserted, Frozen, SoldierMarker, SoldierQuery, SquadIndex, enlist};
pub(super) use schedule::{Recorded, Resolve};
pub use snapshot::{Snapshot, SquadSnapshot};
pub use underway::Underway;

use crate::drill::Positions;
use crate::language::Command;
use crate::puzzle::{Controller, Event};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<OrderIssued>().add_message::<TakeBack>();
    app.add_message::<Resolved>().add_message::<Requested>();
    app.add_plugins(schedule::plugin);
}

/// The game in play. There is at most one, and only this layer changes it.
#[derive(Component, Deref)]
#[require(Backlog, Underway)]
pub struct Drill(Controller);

#[derive(Message, Clone)]
pub struct OrderIssued(pub Command);

impl From<Command> for OrderIssued {
    fn from(command: Command) -> Self {
        Self(command)
    }
}

/// Abandons the unfinished command, and those that wait behind it.
#[derive(Message, Clone, Copy)]
pub struct TakeBack;

/// Commands that wait their turn.
#[derive(Component, Default)]
pub struct Backlog(pub VecDeque<Command>);

/// A command has ended.
#[derive(Message, Clone)]
pub struct Resolved {
    pub event: Event,
    /// How many steps are now in effect.
    pub done: usize,
    pub score: u32,
    pub before: Positions,
    /// As read from the entities.
    pub after: Positions,
    pub solved: bool,
    /// The player has already watched it happen, as it was worked out.
    pub watched: bool,
}

/// `help`, `hint`, `sheet` or `quit` has reached the head of the backlog, so the orders typed before it are done.
#[derive(Message, Clone)]
pub struct Requested(pub Command);

/// Ends the game in play, if there is one.
pub fn dismiss(world: &mut World) {
    let mut entities = world.query_filtered::<Entity, Or<(With<Drill>, With<SoldierMarker>)>>();
    // From the end, where leaving a table moves nobody else.
    for entity in entities.iter(world).collect::<Vec<_>>().into_iter().rev() {
        world.despawn(entity);
    }
}

/// Replaces the game in play with this one.
pub fn begin(world: &mut World, game: Controller) -> Entity {
    dismiss(world);
    for (squad, (field, start)) in game.fields().zip(game.history().starts()).enumerate() {
        // Deserters keep their entities, so that undo never has to spawn an army within a frame.
        let deserters = start.soldiers().len().saturating_sub(field.soldiers().len());
        enlist(world, SquadIndex::new(squad), field.soldiers(), deserters);
    }
    world.spawn((Name::new("Drill"), Snapshot::of(&game), Drill(game))).id()
}
