//! Plays the orders since the last restart over again: back to their start, then one redo at a time.

use bevy::prelude::*;

use crate::game::Phase;
use crate::game::view::Motion;
use crate::game::wake::{Job, Workers};
use crate::game::yard::{Backlog, Drill, OrderIssued, Task, Underway};
use crate::language::Command;

/// The breath between two orders, which is all that there is to see at instant pace.
const PAUSE: std::time::Duration = std::time::Duration::from_millis(450);

pub fn plugin(app: &mut App) {
    app.add_message::<Replay>().add_systems(Update, (start_replay, continue_replay).chain().in_set(Phase::Open));
}

#[derive(Message, Clone, Copy)]
pub struct Replay;

#[derive(Component)]
pub struct Replaying {
    /// Where the history should be when the soldiers are at rest. Anywhere else, the player has taken over.
    expected: usize,
    until: usize,
    pause: Option<Job<()>>,
}

fn start_replay(
    mut wishes: MessageReader<Replay>,
    game: Single<(Entity, &Drill, &mut Backlog), Without<Replaying>>,
    mut commands: Commands,
) {
    let (entity, drill, mut backlog) = game.into_inner();
    if wishes.read().count() > 0 {
        let until = drill.history.done();
        let first = until - drill.history.orders().len();
        backlog.0.push_back(Task::Seek(first));
        commands.entity(entity).insert(Replaying { expected: first, until, pause: None });
    }
}

fn continue_replay(
    mut issued: MessageReader<OrderIssued>,
    mut game: Query<(Entity, &Drill, &Underway, &mut Backlog, &mut Replaying, Has<Motion>)>,
    workers: Res<Workers>,
    mut commands: Commands,
) {
    let interrupted = issued.read().count() > 0;
    let Ok((entity, drill, underway, mut backlog, mut replaying, moving)) = game.single_mut() else { return };
    let at_rest = !moving && underway.is_idle() && backlog.0.is_empty();
    let done = drill.history.done();
    if interrupted || at_rest && (done != replaying.expected || done == replaying.until) {
        commands.entity(entity).remove::<Replaying>();
    } else if at_rest && replaying.pause.get_or_insert_with(|| workers.alarm(PAUSE)).take().is_some() {
        *replaying = Replaying { expected: done + 1, until: replaying.until, pause: None };
        backlog.0.push_back(Task::Command(Command::Redo));
    }
}
