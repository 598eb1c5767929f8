//! Saves each step as it is taken, and each win.

use bevy::prelude::*;

use super::{ActiveProfile, EarnsMedals, GameInfo};
use crate::game::flow::Phase;
use crate::game::soldiers::{Drill, Recorded, Resolve, Resolved};
use crate::saves::{Best, Journal};

pub fn plugin(app: &mut App) {
    app.add_message::<OrderGivenAway>().add_message::<Won>();
    // Inside the rules' own schedule, so that of several orders in one frame each is on disk before the next starts,
    // and a pasted list that goes on past its win is still credited with it.
    app.add_systems(Resolve, (save_steps, record_wins).in_set(Recorded));
    app.add_systems(Update, save_help.in_set(Phase::Show));
    app.add_systems(Last, save_before_leaving.run_if(on_message::<AppExit>));
}

/// The journal of the game in play, unless it is a game that is not saved. It reports and retries its own failures.
#[derive(Component, Default)]
pub struct SaveState(pub Option<Journal>);

/// A hint has told the next order, which marks any medal of this game.
#[derive(Message)]
pub struct OrderGivenAway;

/// An order has solved the level in play.
#[derive(Message)]
pub struct Won(pub Best);

fn save_steps(mut resolved: MessageReader<Resolved>, game: Single<(&Drill, &mut SaveState)>) {
    let (drill, mut save) = game.into_inner();
    for resolved in resolved.read() {
        if let Some(journal) = &mut save.0 {
            journal.follow(&resolved.event, drill.history());
        }
    }
}

fn record_wins(
    mut resolved: MessageReader<Resolved>,
    game: Single<(&Drill, &GameInfo, Has<EarnsMedals>)>,
    mut profile: ResMut<ActiveProfile>,
    mut won: MessageWriter<Won>,
) {
    let (drill, info, earns_medals) = *game;
    let is_win = |it: &&Resolved| it.solved && it.event.can_win();
    let (1.., Some(level)) = (resolved.read().filter(is_win).count(), drill.level()) else { return };
    let best = Best { orders: drill.history().orders(), helped: info.helped };
    if earns_medals {
        profile.record(level, best.clone());
    }
    won.write(Won(best));
}

fn save_help(mut given: MessageReader<OrderGivenAway>, game: Single<(&mut GameInfo, &mut SaveState)>) {
    let (mut info, mut save) = game.into_inner();
    if given.read().count() > 0 && !info.helped {
        info.helped = true;
        if let Some(journal) = &mut save.0 {
            journal.helped(true);
        }
    }
}

/// A last try at whatever a full disk has held up. Some systems end the process without dropping the world.
fn save_before_leaving(mut saves: Query<&mut SaveState>, profile: Res<ActiveProfile>) {
    for mut save in &mut saves {
        save.0 = None;
    }
    _ = profile.store.flush();
}
