//! The drill in play. Soldiers are entities, and systems carry out orders on their components.
//!
//! ```text
//! OrderIssued -> Backlog -> a system for each stage that drill::Performance names -> record -> Resolved
//! ```
//!
//! Tasks are resolved one at a time, by runs of the [`Resolve`] schedule. A long one is spread over as many frames as
//! it needs, through the same systems.

mod components;
mod schedule;
mod snapshot;
mod stages;
mod tasks;
mod underway;

use std::collections::VecDeque;
use std::sync::Arc;

use bevy::prelude::*;
pub use components::{Before, Deserted, Frozen, SoldierQuery, enlist};
pub(super) use schedule::{Recorded, Resolve};
pub use snapshot::Snapshot;
pub use underway::Underway;

use crate::drill::{Account, Field, History, Instruction, Permitted, Position, Rank, Refusal};
use crate::language::Command;
use crate::puzzle::Level;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<OrderIssued>().add_message::<TakeBack>();
    app.add_message::<Resolved>().add_message::<Requested>();
    app.add_plugins(schedule::plugin);
}

/// The game in play. There is at most one.
#[derive(Component)]
#[require(Backlog, Underway)]
pub struct Drill {
    pub level: Option<Arc<Level>>,
    pub history: History,
}

impl Drill {
    pub fn is_army(&self) -> bool {
        is_army(self.history.start())
    }

    pub fn permitted(&self) -> Permitted {
        self.level.as_ref().map_or(Permitted::BareField, |level| Permitted::Level(level.allowed))
    }
}

/// Whether one order on this field may take longer than a frame.
pub fn is_army(field: &Field) -> bool {
    field.soldiers().len() > 2_000 || field.size().area() > 100_000
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    Command(Command),
    /// Undo or redo until this many steps are in effect.
    Seek(usize),
}

#[derive(Message, Clone)]
pub struct OrderIssued(pub Task);

impl From<Command> for OrderIssued {
    fn from(command: Command) -> Self {
        Self(Task::Command(command))
    }
}

/// Abandons the unfinished order, and those that wait behind it.
#[derive(Message, Clone, Copy)]
pub struct TakeBack;

/// Tasks that wait their turn.
#[derive(Component, Default)]
pub struct Backlog(pub VecDeque<Task>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Given(Account),
    Undo,
    /// With an account if it was one instruction, carried out again.
    Redo(Option<Account>),
    Restart(Option<Rank>),
    TakenBack(Instruction),
    /// What went before it on its line made it impossible, as an undo of the teaching that it calls.
    Refused(Instruction, Refusal),
}

impl Outcome {
    /// Of the instruction that has just been carried out, if one has.
    pub fn account(&self) -> Option<&Account> {
        match self {
            Self::Given(account) | Self::Redo(Some(account)) => Some(account),
            _ => None,
        }
    }
}

/// A task has ended.
#[derive(Message, Clone)]
pub struct Resolved {
    pub outcome: Outcome,
    /// Whether it moved the history: false for an order that changed nothing, or an undo with nothing to undo.
    pub counted: bool,
    /// How many steps are now in effect.
    pub done: usize,
    pub score: u32,
    pub before: Arc<Position>,
    /// As read from the entities.
    pub position: Arc<Position>,
    pub solved: bool,
    /// The player has already watched it happen, as it was worked out.
    pub watched: bool,
}

/// `help`, `hint` or `quit` has reached the head of the backlog, so the orders typed before it are done.
#[derive(Message, Clone)]
pub struct Requested(pub Command);

/// Ends the game in play, if there is one.
pub fn dismiss(world: &mut World) {
    let mut entities = world.query_filtered::<Entity, Or<(With<Drill>, With<Before>)>>();
    // From the end, where leaving a table moves nobody else.
    for entity in entities.iter(world).collect::<Vec<_>>().into_iter().rev() {
        world.despawn(entity);
    }
}

/// Replaces the game in play with this one, at the position that its history has reached.
pub fn begin(world: &mut World, drill: Drill, position: Arc<Position>) -> Entity {
    dismiss(world);
    // Deserters keep their entities, so that undo never has to spawn an army within a frame.
    let deserters = drill.history.start().soldiers().len() - position.field.soldiers().len();
    enlist(world, position.field.soldiers(), deserters);
    let present = Snapshot::new(position, drill.level.as_deref());
    world.spawn((drill, present)).id()
}
