//! A level or a bare field that was opened by itself, from a file or a code.

use std::sync::Arc;

use bevy::prelude::*;

use super::victory::Solved;
use super::{Follow, training};
use crate::art::Ink;
use crate::drill::{Field, Promotion};
use crate::game::actions::{Asked, BeginAgain, DrillAction, ShowPage};
use crate::game::flow::{Launched, Phase};
use crate::game::session::{EarnsMedals, FromOutside, GameInfo, Keeping, Origin, SidePanel, StartGame};
use crate::game::soldiers::{Drill, Snapshot};
use crate::game::ui::Card;
use crate::language::count;
use crate::launch::Opening;
use crate::puzzle::Level;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, open_what_was_launched);
    app.add_systems(Update, begin_again.in_set(Phase::Decide));
    app.add_systems(Update, (list_orders_to_try, tell_of_a_saved_field, offer_the_menu).in_set(Follow));
}

#[derive(Component)]
#[require(EarnsMedals, FromOutside)]
pub(super) struct Loose;

/// A bare field that is saved by its start, so that opening it again carries on.
#[derive(Component, Default)]
pub(super) struct CarriesOn;

pub fn level(level: Level) -> StartGame {
    StartGame::level(level.into(), Origin::Loose, Keeping::Attempt)
}

pub fn field(name: &str, field: Field) -> StartGame {
    StartGame::field(name, Arc::new(field), Promotion::On, Origin::Loose, Keeping::Attempt)
}

fn open_what_was_launched(launched: Res<Launched>, mut starts: MessageWriter<StartGame>) {
    starts.write_batch(match &launched.opening {
        Opening::Field(name, opened) => Some(field(name, opened.clone())),
        Opening::Level(opened) => Some(level(opened.clone())),
        Opening::Selection | Opening::Lesson(..) | Opening::Versus(_) => None,
    });
}

fn list_orders_to_try(game: Single<(&Drill, &Snapshot, &mut SidePanel), (With<Loose>, Changed<Snapshot>)>) {
    let (drill, snapshot, mut panel) = game.into_inner();
    if drill.level().is_none() {
        *panel = training::checklist_of_lowest_rank(drill, snapshot);
    }
}

/// Whoever opens a file expects to see what is in it, and has to be told why the men stand elsewhere.
fn tell_of_a_saved_field(
    game: Single<(Entity, &Drill), Or<(Added<Loose>, Added<CarriesOn>)>>,
    launched: Res<Launched>,
    mut commands: Commands,
) {
    let (entity, drill) = *game;
    let other_seed = launched.seed.filter(|&seed| seed != drill.history().seed());
    if drill.level().is_some() || drill.history().score() == 0 && other_seed.is_none() {
        return;
    }
    let text = format!("This is your saved game, after {}.", count(drill.history().score() as usize, "order"));
    let mut card = Card::new("As you left it", Ink::SKY, text).or(DrillAction::Restart);
    if let Some(seed) = other_seed {
        card = card.adding(&format!(" It keeps its own seed, {}.", drill.history().seed()));
        card = card.or_called(&format!("Replace it, with seed {seed}"), BeginAgain);
    }
    commands.entity(entity).insert(card);
}

fn begin_again(
    mut wishes: Asked<BeginAgain>,
    in_play: Query<(&GameInfo, &Origin, &Drill)>,
    mut starts: MessageWriter<StartGame>,
) {
    if wishes.read().count() > 0
        && let Ok((info, &origin, drill)) = in_play.single()
    {
        let field = drill.history().start().clone();
        starts.write(StartGame::field(&info.name, field, Promotion::On, origin, Keeping::InPlaceOfAttempt));
    }
}

fn offer_the_menu(game: Single<(Entity, &Solved), (With<Loose>, Changed<Solved>)>, mut commands: Commands) {
    let (entity, solved) = *game;
    solved.offer(solved.card().or_on_enter("Menu", ShowPage::Menu), &mut commands.entity(entity));
}
