//! Undo, restart and the other controls of a drill.

use bevy::prelude::*;

use super::field_words;
use super::hints::Hints;
use super::notes::Note;
use crate::game::actions::{Ask, Asked, DrillAction, ProfileAction, ShowPage, TimelineAction};
use crate::game::flow::Phase;
use crate::game::session::Preferences;
use crate::game::soldiers::{Drill, OrderIssued, Requested, TakeBack, Underway};
use crate::game::view::Motion;
use crate::language::Command;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (handle_controls.in_set(Phase::Decide), obey_requests.in_set(Phase::React)));
}

fn handle_controls(
    mut wishes: Asked<DrillAction>,
    game: Single<(Entity, &Drill, &Underway, &mut Hints)>,
    preferences: Res<Preferences>,
    mut issued: MessageWriter<OrderIssued>,
    mut commands: Commands,
) {
    let (entity, drill, underway, mut hints) = game.into_inner();
    for wish in wishes.read() {
        let mut give = |command: Command| _ = issued.write(command.into());
        match *wish {
            DrillAction::Undo => give(Command::Undo),
            DrillAction::Redo => give(Command::Redo),
            DrillAction::Hint => give(Command::Hint),
            DrillAction::RestartAs(rank) => give(Command::Restart(Some(rank))),
            DrillAction::Restart => give(Command::Restart(None)),
            DrillAction::Cancel if !underway.is_idle() => _ = commands.write_message(TakeBack),
            DrillAction::Cancel => hints.call_off(),
            // An army is too large to be acted on a copy, so its drill is gone through a step at a time.
            DrillAction::Replay if drill.is_army() => commands.ask(TimelineAction::Scrub(0.0)),
            DrillAction::Replay => {
                let (history, lines) = (drill.history(), drill.sheet().instructions());
                let motion =
                    Motion::whole_drill(&history.start_positions(), &lines, history.promotion(), f32::INFINITY);
                if let Some(motion) = motion {
                    commands.entity(entity).insert(motion.at_pace(preferences.pace));
                }
            }
            DrillAction::Describe => _ = commands.write_message(Note::advice("The field", field_words::in_full(drill))),
            DrillAction::Skip => _ = commands.entity(entity).remove::<Motion>(),
        }
    }
}

fn obey_requests(mut requests: MessageReader<Requested>, mut commands: Commands) {
    for request in requests.read() {
        match request.0 {
            Command::Help => commands.ask(ShowPage::Orders),
            Command::Quit => commands.ask(ProfileAction::Quit),
            _ => {}
        }
    }
}
