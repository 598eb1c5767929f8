//! An Arcade run, from its dialog to its last card.

use bevy::prelude::*;

use super::versus::LastBout;
use super::{GENERATING, no_level};
use crate::arcade::{Arcade, FULL_PURSE, Run};
use crate::art::Sound;
use crate::game::actions::{ArcadeAction, Ask, Asked, GenerateAction};
use crate::game::flow::{Launched, Phase, Screen};
use crate::game::session::{ActiveProfile, ArcadeState, GameInfo, Origin, StartGame, is_same_puzzle};
use crate::game::soldiers::{self, Drill, Snapshot};
use crate::game::ui::dialog::{Dialog, Item};
use crate::game::ui::{Delivery, Play, Tasks, ask, deliver};
use crate::requests::Generate;
use crate::roster::BuiltIn;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, handle_run.in_set(Phase::Decide));
}

fn dialog(arcade: &Arcade) -> Dialog {
    let bout = arcade.run.as_ref().and_then(Run::bout);
    let place = bout.as_ref().map(|bout| format!("{} of {}", bout.number, bout.of)).unwrap_or_default();
    let items = [
        Item::action(ArcadeAction::ShowCard).labelled("Go on with the run").beside(place).only_if(bout.is_some()),
        Item::action(ArcadeAction::NewRun).labelled("New run").noting(if bout.is_some() {
            "This ends the run in progress."
        } else {
            ""
        }),
        Item::submenu(GenerateAction::ShowDialog)
            .labelled("Single level…")
            .noting("Of the rank and par that you choose."),
    ];
    let text = format!(
        "Beat each of the other commanders on a new level. Your purse pays for {FULL_PURSE} orders over par, and the run \
         ends when it cannot. Best score: {}.",
        arcade.best
    );
    Dialog::new("Arcade", items).saying(text)
}

fn handle_run(
    mut wishes: Asked<ArcadeAction>,
    in_play: Query<(&GameInfo, &Drill, &Snapshot)>,
    mut arcade: ResMut<ArcadeState>,
    mut last_bout: Single<&mut LastBout>,
    profile: Res<ActiveProfile>,
    launched: Res<Launched>,
    mut screen: ResMut<NextState<Screen>>,
    mut tasks: Tasks,
    mut commands: Commands,
) {
    let Some(&wish) = wishes.read().last() else { return };
    match (wish, arcade.run.clone().filter(|run| run.bout().is_some())) {
        (ArcadeAction::ShowDialog, _) | (ArcadeAction::Fight | ArcadeAction::GiveUp, None) => {
            commands.write_message(dialog(&arcade));
        }
        (ArcadeAction::NewRun, _) => {
            let roster = profile.player.roster.as_deref().and_then(BuiltIn::named).unwrap_or_default().roster();
            let seed = launched.seed.unwrap_or_else(|| rand::random::<u32>().into());
            arcade.0 = profile.store.save_run(&Run::new(seed, &profile.commander(), &roster));
            last_bout.0 = None;
            commands.ask(ArcadeAction::ShowCard);
        }
        (ArcadeAction::ShowCard | ArcadeAction::Collect, None) if arcade.run.is_none() => {
            _ = commands.write_message(dialog(&arcade))
        }
        (ArcadeAction::ShowCard, _) | (ArcadeAction::Collect, None) => screen.set(Screen::Versus),
        (ArcadeAction::GiveUp, Some(mut run)) => {
            run.give_up();
            (arcade.0, last_bout.0) = (profile.store.save_run(&run), None);
        }
        (ArcadeAction::Fight, Some(run)) => tasks.request(GENERATING, Generate::Bout(run), |made| {
            made.map_or_else(no_level, |level| deliver(StartGame::level(level.0, Origin::Arcade)))
        }),
        (ArcadeAction::Collect, Some(run)) => {
            let Some((info, Drill { level: Some(level), history }, _)) = in_play.iter().find(|game| game.2.solved)
            else {
                return;
            };
            let (level, score, helped) = (level.clone(), history.score(), info.helped);
            // The level in play may be left over from another run, and then it wins nothing.
            tasks.request("Counting…", Generate::Bout(run.clone()), move |due| {
                match due.is_ok_and(|due| is_same_puzzle(&due.0, &level)) {
                    true => finish_bout(run, score, helped),
                    false => ask(ArcadeAction::ShowCard),
                }
            });
        }
    }
}

fn finish_bout(mut run: Run, score: u32, helped: bool) -> Delivery {
    Box::new(move |world| {
        let ended = run.bout().zip(run.finish_bout(score, helped));
        let saved = world.resource::<ActiveProfile>().store.save_run(&run);
        world.insert_resource(ArcadeState(saved));
        world.query::<&mut LastBout>().iter_mut(world).for_each(|mut last| last.0.clone_from(&ended));
        soldiers::dismiss(world);
        world.write_message(Play(if run.state() == crate::arcade::RunState::Won {
            Sound::Whistle
        } else {
            Sound::Choose
        }));
        world.resource_mut::<NextState<Screen>>().set(Screen::Versus);
    })
}
