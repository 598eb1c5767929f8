//! A cursor on a grid of entities. The selection screen and the campaign map are both walked with it.

use std::collections::HashMap;

use bevy::prelude::*;

use crate::art::Sound;
use crate::game::actions::{Asked, MoveCursor};
use crate::game::flow::Phase;
use crate::game::ui::Play;
use crate::roster::Slot;

pub fn plugin(app: &mut App) {
    app.add_message::<Hovered>();
    app.add_systems(Update, navigate.in_set(Phase::Navigate));
}

/// The entity under the cursor after a move, whether the cursor moved or not.
#[derive(Message)]
pub struct Hovered(pub Entity);

/// The slot of an entity in the grid.
#[derive(Component, Clone, Copy)]
pub struct Seat(pub Slot);

/// There is one at a time. Its seated entities are its children, and go with it.
#[derive(Component)]
pub struct Grid {
    pub rows: usize,
    pub columns: usize,
    seats: HashMap<Slot, Entity>,
}

impl Grid {
    pub fn at(&self, slot: Slot) -> Option<Entity> {
        self.seats.get(&slot).copied()
    }
}

/// The seated entity that is hovered.
#[derive(Component)]
pub struct Cursor(pub Entity);

/// Spawns a grid with the cursor on `start`, and returns it. An empty `start` gives a grid with no cursor.
pub fn spawn_grid<B: Bundle>(
    commands: &mut Commands,
    (rows, columns): (usize, usize),
    seated: impl IntoIterator<Item = (Slot, B)>,
    start: Slot,
) -> Entity {
    let grid = commands.spawn_empty().id();
    let seat = |(slot, bundle): (Slot, B)| (slot, commands.spawn((Seat(slot), bundle, ChildOf(grid))).id());
    let seats: HashMap<Slot, Entity> = seated.into_iter().map(seat).collect();
    if let Some(&hovered) = seats.get(&start) {
        commands.entity(grid).insert(Cursor(hovered));
    }
    commands.entity(grid).insert(Grid { rows, columns, seats }).id()
}

/// The first of `shown` lines to draw out of `total`, so that the cursor's line stays in view and near the middle.
pub fn first_in_view(cursor: usize, shown: usize, total: usize) -> usize {
    cursor.saturating_sub(shown / 2).min(total.saturating_sub(shown))
}

fn navigate(
    mut moves: Asked<MoveCursor>,
    grid: Single<(&Grid, &mut Cursor)>,
    seats: Query<&Seat>,
    mut hovered: MessageWriter<Hovered>,
    mut sounds: MessageWriter<Play>,
) -> Result {
    let (grid, mut cursor) = grid.into_inner();
    for &wish in moves.read() {
        let slot = match wish {
            MoveCursor::Step(step) => step.apply(seats.get(cursor.0)?.0, grid.columns, |slot| grid.at(slot).is_some()),
            MoveCursor::To(slot) => slot,
        };
        let reached = grid.at(slot).unwrap_or(cursor.0);
        sounds.write(Play(if reached == cursor.0 { Sound::Bump } else { Sound::Cursor }));
        cursor.0 = reached;
        hovered.write(Hovered(reached));
    }
    Ok(())
}
