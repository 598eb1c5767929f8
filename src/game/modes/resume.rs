//! Going back to a saved game, in whichever mode it was played.

use bevy::prelude::*;

use super::training;
use crate::game::actions::{Asked, PlayAction};
use crate::game::flow::{Phase, Screen};
use crate::game::session::{ActiveProfile, GameInfo, ResumeGame};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, resume.in_set(Phase::Decide));
}

fn resume(
    mut wishes: Asked<PlayAction>,
    in_play: Query<(), With<GameInfo>>,
    profile: Res<ActiveProfile>,
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    for &wish in wishes.read() {
        let (slot, origin) = match wish {
            PlayAction::Continue if !in_play.is_empty() => {
                screen.set(Screen::Drill);
                continue;
            }
            PlayAction::Continue => {
                (profile.player.resume, serde_json::from_value(profile.player.resume_origin.clone()).ok())
            }
            PlayAction::Resume(slot) => (Some(slot), None),
        };
        match slot {
            Some(slot) => commands.write_message(ResumeGame { slot, origin, otherwise: training::start() }),
            None => commands.write_message(training::start()),
        };
    }
}
