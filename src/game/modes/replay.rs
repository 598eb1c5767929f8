//! A best solution, being watched. It is not saved, so the level's unfinished attempt stays as it is.

use bevy::prelude::*;

use super::victory::Solved;
use super::{Follow, course};
use crate::game::actions::{ShareAction, ShowCourse};
use crate::game::session::{
    BestSoFar, Course, EarnsMedals, Entry, FromCourse, FromOutside, GameInfo, Keeping, Origin, StartGame,
};
use crate::game::soldiers::{Drill, Resolved};
use crate::puzzle::Event;
use crate::saves::Best;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (keep_the_hints_mark, offer_the_map, play_after_a_restart).in_set(Follow));
}

/// It earns medals, in case the player takes over and does better.
#[derive(Component)]
#[require(EarnsMedals, FromCourse, FromOutside)]
pub(super) struct BestReplay;

pub fn start(entry: &Entry, best: &Best) -> StartGame {
    StartGame::level(entry.level.clone(), Origin::Replay, Keeping::Unsaved).performing(best.orders.clone())
}

fn keep_the_hints_mark(game: Single<(&mut GameInfo, &BestSoFar), Added<BestReplay>>) {
    let (mut info, best) = game.into_inner();
    info.helped = best.0.as_ref().is_some_and(|best| best.helped);
}

fn offer_the_map(game: Single<(Entity, &Solved), (With<BestReplay>, Changed<Solved>)>, mut commands: Commands) {
    let (entity, solved) = *game;
    commands.entity(entity).insert(solved.card().or_on_enter("The map", ShowCourse::Current).or(ShareAction::Orders));
}

fn play_after_a_restart(
    mut resolved: MessageReader<Resolved>,
    watching: Query<&Drill, With<BestReplay>>,
    shown: Single<&Course>,
    mut starts: MessageWriter<StartGame>,
) {
    let restarts = resolved.read().filter(|resolved| matches!(resolved.event, Event::Restart(_))).count();
    if restarts > 0
        && let Ok(drill) = watching.single()
        && let Some(entry) = drill.level().map(|level| &**level).and_then(|level| shown.find(level))
    {
        starts.write(course::start(&shown, entry));
    }
}
