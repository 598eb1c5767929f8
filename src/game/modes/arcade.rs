//! An Arcade run, from its dialog to its last card.
//!
//! The saved run is the truth, and is read again before every step, since another window may have gone on with it.

use std::sync::Arc;

use bevy::prelude::*;

use super::Follow;
use super::generated::{GENERATING, no_level};
use super::victory::Solved;
use crate::arcade::{Arcade, Bout, BoutResult, FULL_PURSE, HINT_PRICE, Run, RunState};
use crate::art::{Ink, Sound};
use crate::game::actions::{ArcadeAction, Ask, Asked, DrillAction, GenerateAction};
use crate::game::flow::{Launched, Phase, Screen};
use crate::game::platform::{Job, Workers};
use crate::game::session::{
    ActiveProfile, EarnsMedals, GameInfo, HintTerms, Keeping, KeepsHintMark, OrderGivenAway, Origin, SidePanel,
    StartGame, is_same_puzzle,
};
use crate::game::soldiers::{self, Drill, Snapshot};
use crate::game::ui::dialog::{Dialog, Item};
use crate::game::ui::{Card, Delivery, Play, Tasks, Toast};
use crate::puzzle::Level;
use crate::requests::Generate;
use crate::roster::BuiltIn;
use crate::saves::Store;

pub(super) fn plugin(app: &mut App) {
    app.world_mut().spawn(ArcadeState::default());
    app.add_systems(Update, (handle_run.in_set(Phase::Decide), follow_bout.in_set(Follow)));
}

#[derive(Component, Default)]
#[require(EarnsMedals, KeepsHintMark)]
pub(super) struct ArcadeBout {
    /// The player has said yes to a hint that the purse cannot pay for.
    accepts_ruin: bool,
}

#[derive(Component, Default)]
pub struct ArcadeState {
    /// As it was last read or saved.
    pub saved: Arcade,
    /// The level that has just been counted.
    pub last_bout: Option<(Bout, BoutResult)>,
    /// A run, and the level that is due in it. Only generating that tells whether a saved game still counts.
    due: Option<(Run, Option<Arc<Level>>)>,
    search: Option<(Run, Job<Option<Arc<Level>>>)>,
}

/// What the level in play is to the run.
enum Standing {
    Due(Run),
    /// It has been claimed, or its run has ended.
    Over,
    Unknown(Run),
}

impl ArcadeState {
    fn run_in_play(&self) -> Option<Run> {
        self.saved.run.clone().filter(|run| run.bout().is_some())
    }

    fn begin(&mut self, store: &Store, run: &Run) {
        self.saved = store.begin_run(run);
        self.last_bout = None;
    }

    /// `None` if another window has changed the run since it was `seen`. Then nothing is saved.
    fn change<T>(&mut self, store: &Store, seen: &Run, change: impl FnOnce(&mut Run) -> T) -> Option<T> {
        let mut run = seen.clone();
        let result = change(&mut run);
        let is_saved = store.change_run(seen, &run).is_some();
        self.saved = store.arcade();
        is_saved.then_some(result)
    }

    fn standing(&self, level: &Level) -> Standing {
        let Some(run) = self.run_in_play() else { return Standing::Over };
        match self.due.as_ref().filter(|(known, _)| known.is_at_same_bout(&run)) {
            Some((_, Some(due))) if is_same_puzzle(due, level) => Standing::Due(run),
            Some(_) => Standing::Over,
            None => Standing::Unknown(run),
        }
    }
}

fn dialog(arcade: &Arcade) -> Dialog {
    let bout = arcade.run.as_ref().and_then(Run::bout);
    let place = bout.as_ref().map(|bout| format!("{} of {}", bout.number, bout.of)).unwrap_or_default();
    let items = [
        Item::action(ArcadeAction::ShowCard).labelled("Go on with the run").beside(place).only_if(bout.is_some()),
        Item::action(ArcadeAction::NewRun { is_sure: false }).labelled("New run"),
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

/// The cursor starts on the answer that loses nothing.
fn question(title: &str, text: String, yes: &str, action: ArcadeAction) -> Dialog {
    Dialog::new(title, [Item::back("No, go back"), Item::action(action).labelled(yes)]).saying(text)
}

fn question_of_ending(run: &Run, yes: &str, action: ArcadeAction) -> Dialog {
    let (wins, of, score) = (run.wins(), run.opponents().len(), run.score());
    let text = format!("You have beaten {wins} of {of}. The run ends for good, and its {score} points still count.");
    question("End the run?", text, yes, action)
}

fn handle_run(
    mut wishes: Asked<ArcadeAction>,
    mut in_play: Query<(&mut ArcadeBout, &mut HintTerms, Option<&Solved>)>,
    mut state: Single<&mut ArcadeState>,
    profile: Res<ActiveProfile>,
    launched: Res<Launched>,
    mut screen: ResMut<NextState<Screen>>,
    mut tasks: Tasks,
    mut commands: Commands,
) {
    for &wish in wishes.read() {
        let shown = state.run_in_play();
        state.saved = profile.store.arcade();
        let run = state.run_in_play();
        let has_moved_on = shown.is_some_and(|shown| !run.as_ref().is_some_and(|run| run.is_at_same_bout(&shown)));
        if has_moved_on {
            state.last_bout = None;
        }
        match (wish, run) {
            (ArcadeAction::Fight | ArcadeAction::GiveUp { .. } | ArcadeAction::Collect, _) if has_moved_on => {
                commands.write_message(Toast::news("The run has gone on in another window."));
                commands.ask(ArcadeAction::ShowCard);
            }
            (ArcadeAction::ShowCard, _) if state.saved.run.is_some() => screen.set(Screen::Bout),
            (ArcadeAction::NewRun { is_sure: false }, Some(run)) => {
                commands.write_message(question_of_ending(
                    &run,
                    "Begin a new run",
                    ArcadeAction::NewRun { is_sure: true },
                ));
            }
            (ArcadeAction::NewRun { .. }, _) => {
                let roster = profile.player.roster.as_deref().and_then(BuiltIn::named).unwrap_or_default().roster();
                let seed = launched.seed.unwrap_or_else(|| rand::random::<u32>().into());
                let run = Run::new(seed, &profile.commander(), &roster);
                state.begin(&profile.store, &run);
                screen.set(Screen::Bout);
            }
            (ArcadeAction::GiveUp { is_sure: false }, Some(run)) => {
                commands.write_message(question_of_ending(
                    &run,
                    "Yes, give up",
                    ArcadeAction::GiveUp { is_sure: true },
                ));
            }
            (ArcadeAction::GiveUp { is_sure: true }, Some(run)) => {
                state.change(&profile.store, &run, Run::give_up);
                state.last_bout = None;
            }
            (ArcadeAction::Fight, Some(run)) => tasks.request(GENERATING, Generate::Bout(run.clone()), |made| {
                made.map_or_else(no_level, |level| begin_bout(run, level.0))
            }),
            (ArcadeAction::Collect, Some(_)) => {
                if let Ok((.., Some(solved))) = in_play.single()
                    && let Standing::Due(run) = state.standing(&solved.level)
                {
                    let result = state.change(&profile.store, &run, |run| run.finish_bout(solved.score, solved.helped));
                    state.last_bout = run.bout().zip(result.flatten());
                    let is_champion = state.saved.run.as_ref().is_some_and(|run| run.state() == RunState::Won);
                    commands.queue(soldiers::dismiss);
                    commands.write_message(Play(if is_champion { Sound::Whistle } else { Sound::Choose }));
                    screen.set(Screen::Bout);
                }
            }
            (ArcadeAction::TakeRuinousHint, _) => {
                if let Ok((mut bout, mut terms, _)) = in_play.single_mut() {
                    bout.accepts_ruin = true;
                    terms.question = None;
                    commands.ask(DrillAction::Hint);
                }
            }
            (ArcadeAction::ShowDialog | ArcadeAction::ShowCard, _) | (_, None) => {
                commands.write_message(dialog(&state.saved));
            }
        }
    }
}

fn begin_bout(run: Run, level: Arc<Level>) -> Delivery {
    Box::new(move |world| {
        let store = world.resource::<ActiveProfile>().store.clone();
        let Ok(mut state) = world.query::<&mut ArcadeState>().single_mut(world) else { return };
        // A win that is saved from an earlier run with this seed is not this bout's. Any later one waits to be claimed.
        let is_new = state.change(&store, &run, Run::begin_bout) == Some(true);
        let keeping = if is_new { Keeping::Attempt } else { Keeping::AttemptEvenIfWon };
        state.due = Some((run, Some(level.clone())));
        world.write_message(StartGame::level(level, Origin::Arcade, keeping));
    })
}

fn follow_bout(
    game: Single<(Entity, &Drill, Ref<Snapshot>, Ref<GameInfo>, &ArcadeBout, Option<&Solved>)>,
    shown: Single<(&mut SidePanel, &mut HintTerms), With<ArcadeBout>>,
    mut state: Single<&mut ArcadeState>,
    profile: Res<ActiveProfile>,
    workers: Res<Workers>,
    mut commands: Commands,
) {
    let (entity, drill, snapshot, info, bout, solved) = game.into_inner();
    let (mut panel, mut terms) = shown.into_inner();
    if let Some(level) = state.search.as_ref().and_then(|(_, job)| job.take()) {
        state.due = state.search.take().map(|(run, _)| (run, level.unwrap_or_default()));
    }
    let Some(level) = drill.level() else { return };
    if !snapshot.is_changed() && !info.is_changed() && !state.is_changed() {
        return;
    }
    state.saved = profile.store.arcade();
    terms.warning = "It is paid for from your purse.";
    let run = match state.standing(level) {
        Standing::Due(run) => run,
        Standing::Unknown(run) => {
            if state.search.is_none() {
                let job = workers.request(Generate::Bout(run.clone()), |made| made.ok().map(|level| level.0));
                state.search = Some((run, job));
            }
            return;
        }
        Standing::Over => {
            *terms = HintTerms::default();
            *panel = SidePanel { caption: "This bout is over, and counts for nothing more.".into(), ..default() };
            let card =
                solved.map_or_else(|| Card::new("Bout over", Ink::SKY, "You may finish it for sport."), Solved::card);
            commands.entity(entity).insert(match state.run_in_play() {
                Some(_) => card.or_on_enter("Go on with the run", ArcadeAction::ShowCard),
                None => card.or_on_enter("The Arcade", ArcadeAction::ShowDialog),
            });
            return;
        }
    };

    // The run keeps the hint too, so that no other copy of the game can forgive it.
    if info.helped && !run.is_hinted() {
        state.change(&profile.store, &run, Run::take_hint);
    } else if run.is_hinted() && !info.helped {
        commands.write_message(OrderGivenAway);
    }
    let purse = run.purse();
    *panel = SidePanel { figure: Some(("purse", purse.to_string(), Ink::SKY)), ..default() };
    terms.question = (purse < HINT_PRICE && !info.helped && !bout.accepts_ruin).then(|| {
        let text = format!(
            "The next order costs {HINT_PRICE}, and your purse holds {purse}. Once you have seen it, not even a win at par \
             can save the run."
        );
        question("Too dear", text, "Show it, and lose the run", ArcadeAction::TakeRuinousHint)
    });
    if let Some(solved) = solved {
        offer_the_claim(solved, &run, snapshot.is_changed(), &mut commands.entity(entity));
    }
}

fn offer_the_claim(solved: &Solved, run: &Run, has_just_moved: bool, game: &mut EntityCommands) {
    let (cost, purse) = (run.price(solved.score, solved.helped), run.purse());
    if cost > purse {
        let advice = if run.price(0, solved.helped) > purse { "" } else { " Find a shorter way." };
        let card =
            Card::new("Too dear", Ink::ORANGE, format!("That costs {cost}, and your purse holds {purse}.{advice}"));
        game.insert(card.or(DrillAction::Undo).or_called("Accept defeat", ArcadeAction::Collect));
        return;
    }
    let price = if cost == 0 { String::new() } else { format!(" It costs {cost} from your purse.") };
    let card = solved.card().adding(&price).or_on_enter("Claim the win", ArcadeAction::Collect);
    if has_just_moved {
        solved.offer(card, game);
    } else {
        game.insert(card);
    }
}
