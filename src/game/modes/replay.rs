//! Orders on a level, being watched: the player's best, or a pupil's answer. Nothing is saved, so the level's unfinished
//! attempt stays as it is.

use std::sync::Arc;

use bevy::prelude::*;

use super::victory::Solved;
use super::{Follow, course};
use crate::art::Ink;
use crate::drill::Instruction;
use crate::game::actions::{Ask, Asked, DrillAction, Place, PlayerAction, ShareAction, ShowCourse, StopWatching};
use crate::game::flow::Phase;
use crate::game::session::{
    BestSoFar, Course, EarnsMedals, Entry, ExtraKeys, FromOutside, GameInfo, InCourse, Keeping, Origin, SidePanel,
    StartGame,
};
use crate::game::soldiers::{Drill, Resolved, Snapshot};
use crate::game::ui::Card;
use crate::puzzle::{Event, Level};
use crate::saves::Best;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, go_back.in_set(Phase::Decide));
    app.add_systems(Update, (present_the_best, offer_the_map, play_after_a_restart, follow_answer).in_set(Follow));
}

#[derive(Component)]
#[require(FromOutside)]
pub(super) struct Replay;

/// It earns medals, in case the player takes over and does better.
#[derive(Component, Clone)]
#[require(EarnsMedals)]
struct OwnBest;

/// Somebody else's orders, which need not win.
#[derive(Component, Clone)]
#[require(ExtraKeys(Place::Watching))]
struct Answer {
    caption: String,
    back: PlayerAction,
}

pub fn watch_best(course: &Course, entry: &Entry, best: &Best) -> StartGame {
    let start = StartGame::level(entry.level.clone(), Origin::Replay, Keeping::Unsaved);
    start.performing(best.orders.clone()).with((OwnBest, InCourse(course.clone())))
}

/// Esc, and the card at its end, give `back`.
pub fn watch(level: Arc<Level>, orders: Vec<Instruction>, caption: String, back: impl Into<PlayerAction>) -> StartGame {
    let start = StartGame::level(level, Origin::Replay, Keeping::Unsaved);
    start.performing(orders).with(Answer { caption, back: back.into() })
}

fn present_the_best(game: Single<(&mut GameInfo, &mut SidePanel, &BestSoFar), Added<OwnBest>>) {
    let (mut info, mut panel, best) = game.into_inner();
    panel.caption = "This is your best, played back. A restart leads to your own attempt.".into();
    info.helped = best.0.as_ref().is_some_and(|best| best.helped);
}

fn offer_the_map(game: Single<(Entity, &Solved), (With<OwnBest>, Changed<Solved>)>, mut commands: Commands) {
    let (entity, solved) = *game;
    commands.entity(entity).insert(solved.card().or_on_enter("The map", ShowCourse::Current).or(ShareAction::Orders));
}

fn play_after_a_restart(
    mut resolved: MessageReader<Resolved>,
    watching: Query<(&Drill, &InCourse), With<OwnBest>>,
    mut starts: MessageWriter<StartGame>,
) {
    let restarts = resolved.read().filter(|resolved| matches!(resolved.event, Event::Restart(_))).count();
    if restarts > 0
        && let Ok((drill, course)) = watching.single()
        && let Some(entry) = drill.level().and_then(|level| course.find(level))
    {
        starts.write(course::start(course, entry));
    }
}

/// The card shows only once the orders have all been given.
fn follow_answer(game: Single<(Entity, &Drill, &Answer, &mut SidePanel), Changed<Snapshot>>, mut commands: Commands) {
    let (entity, drill, answer, mut panel) = game.into_inner();
    panel.caption.clone_from(&answer.caption);
    let card = match drill.level().and_then(|level| level.over_limit(drill.score())) {
        _ if drill.is_solved() => Card::new("It wins", Ink::GOLD, "Everybody is on his mark."),
        Some(over) if drill.is_on_marks() => Card::new(
            "It is too long",
            Ink::ORANGE,
            format!("Everybody is on his mark, but it is {over} over the limit."),
        ),
        _ => Card::new("It ends here", Ink::ORANGE, "The goal is not met."),
    };
    commands.entity(entity).insert(card.or_on_enter("Back", StopWatching).or(DrillAction::Replay));
}

fn go_back(mut wishes: Asked<StopWatching>, watching: Query<&Answer>, mut commands: Commands) {
    if wishes.read().count() > 0
        && let Ok(answer) = watching.single()
    {
        commands.ask(answer.back.clone());
    }
}
