//! Going back to a saved game, in whichever mode it was played.

use bevy::prelude::*;

use super::training;
use crate::game::actions::{Ask, Asked, PlayAction, ShowCourse};
use crate::game::flow::{Phase, Screen};
use crate::game::session::{ActiveProfile, GameInfo, Origin, ResumeGame};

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
            PlayAction::Continue => (profile.player.resume, Origin::from_saved(&profile.player.resume_origin)),
            PlayAction::Resume(slot) => (Some(slot), None),
        };
        match slot {
            Some(slot) => _ = commands.write_message(ResumeGame { slot, origin, otherwise: training::start() }),
            None if origin == Some(Origin::Lesson) => commands.ask(ShowCourse::Lesson),
            None => _ = commands.write_message(training::start()),
        }
    }
}
