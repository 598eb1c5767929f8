//! The workshop's level, being tried out by its author. Nothing is saved, and no medal is won.

use bevy::prelude::*;

use super::Follow;
use super::victory::Solved;
use crate::game::actions::{Place, WorkshopAction};
use crate::game::session::{ExtraKeys, Keeping, Origin, SidePanel, StartGame};
use crate::puzzle::Level;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (fill_panel, offer_the_way_back).in_set(Follow));
}

#[derive(Component)]
#[require(ExtraKeys(Place::Trial))]
pub struct Trial;

pub fn start(level: Level) -> StartGame {
    StartGame::level(level.into(), Origin::Workshop, Keeping::Unsaved)
}

fn fill_panel(mut panel: Single<&mut SidePanel, Added<Trial>>) {
    panel.buttons = vec![
        ("Mark where they stand", WorkshopAction::MakeGoal { exact: false }.into()),
        ("Mark facings too", WorkshopAction::MakeGoal { exact: true }.into()),
        ("Workshop", WorkshopAction::Enter.into()),
    ];
}

fn offer_the_way_back(game: Single<(Entity, &Solved), (With<Trial>, Changed<Solved>)>, mut commands: Commands) {
    let (entity, solved) = *game;
    commands.entity(entity).insert(solved.card().or_on_enter("Back to the workshop", WorkshopAction::Enter));
}
