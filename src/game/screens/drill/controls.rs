//! Undo, restart and the other controls of a drill.

use bevy::prelude::*;

use super::hints::Hints;
use super::log::Log;
use crate::drill::Instruction;
use crate::game::actions::{Ask, Asked, DrillAction, ProfileAction, ShowPage};
use crate::game::flow::Phase;
use crate::game::soldiers::{Drill, OrderIssued, Requested, TakeBack, Underway};
use crate::game::ui::Toast;
use crate::game::view::{Motion, StepNextCall};
use crate::language::Command;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (handle_controls.in_set(Phase::Decide), obey_requests.in_set(Phase::React)));
}

fn handle_controls(
    mut wishes: Asked<DrillAction>,
    game: Single<(Entity, &Drill, &Underway, &mut Hints, &mut Log, Option<&mut Motion>)>,
    mut issued: MessageWriter<OrderIssued>,
    mut commands: Commands,
) {
    let (entity, drill, underway, mut hints, mut log, mut motion) = game.into_inner();
    for wish in wishes.read() {
        let mut give = |command: Command| _ = issued.write(command.into());
        match (wish, motion.as_mut().filter(|motion| !motion.place().is_empty())) {
            (DrillAction::Undo, _) => give(Command::Undo),
            (DrillAction::Redo, _) => give(Command::Redo),
            (DrillAction::Hint, _) => give(Command::Hint),
            (&DrillAction::RestartAs(rank), _) => give(Command::Restart(Some(rank))),
            (DrillAction::Restart, _) => give(Command::Restart(None)),
            (&DrillAction::Seek(step), _) => (step..drill.history().done()).for_each(|_| give(Command::Undo)),
            (DrillAction::Cancel, _) if !underway.is_idle() => _ = commands.write_message(TakeBack),
            (DrillAction::Cancel, _) => hints.call_off(),
            (DrillAction::Replay, _) => {}
            (DrillAction::Step, Some(motion)) => motion.step(),
            (DrillAction::Step, None) => match drill.sheet().backward().next().map(|line| &line.instruction) {
                Some(Instruction::Call(_)) if !drill.is_army() => {
                    commands.entity(entity).insert(StepNextCall);
                    [Command::Undo, Command::Redo].into_iter().for_each(give);
                }
                _ => _ = commands.write_message(Toast::news("Call a routine first, and then step through it.")),
            },
            (DrillAction::PlayOn, motion) => motion.into_iter().for_each(|motion| motion.play_on()),
            (DrillAction::Skip, _) => _ = commands.entity(entity).remove::<Motion>(),
            (&DrillAction::ScrollLog { older }, _) => log.scroll(older),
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
