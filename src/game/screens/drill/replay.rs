//! Orders that the game gives by itself, one at a time: a showpiece, or a solution to watch.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;

use crate::game::flow::Phase;
use crate::game::platform::{Job, Workers};
use crate::game::session::Script;
use crate::game::soldiers::{Backlog, OrderIssued, Underway};
use crate::game::view::Motion;
use crate::language::Command;

/// The breath between two orders, which is all that there is to see at instant pace.
const PAUSE: Duration = Duration::from_millis(450);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (start_script, continue_replay).chain().in_set(Phase::Open));
}

#[derive(Component)]
pub struct Replaying {
    to_come: VecDeque<Command>,
    pause: Option<Job<()>>,
}

fn start_script(game: Single<(Entity, &Script), Added<Script>>, mut commands: Commands) {
    let (entity, script) = *game;
    let to_come = script.0.iter().map(|order| Command::Give(order.clone())).collect();
    commands.entity(entity).insert(Replaying { to_come, pause: None });
}

fn continue_replay(
    mut issued: MessageReader<OrderIssued>,
    mut game: Query<(Entity, &Underway, &mut Backlog, &mut Replaying, Has<Motion>)>,
    workers: Res<Workers>,
    mut commands: Commands,
) {
    let player_took_over = issued.read().count() > 0;
    let Ok((entity, underway, mut backlog, mut replaying, is_moving)) = game.single_mut() else { return };
    let at_rest = !is_moving && underway.is_idle() && backlog.0.is_empty();
    if player_took_over || at_rest && replaying.to_come.is_empty() {
        commands.entity(entity).remove::<Replaying>();
    } else if at_rest && replaying.pause.get_or_insert_with(|| workers.alarm(PAUSE)).take().is_some() {
        replaying.pause = None;
        backlog.0.extend(replaying.to_come.pop_front());
    }
}
