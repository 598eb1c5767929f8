//! What is done with a draft as a whole: opening, trying, saving and sharing it.

use std::sync::Arc;

use bevy::prelude::*;

use super::bench::Bench;
use super::draft::{Draft, MOST_SIDE};
use super::proof::Proof;
use super::saving::{self, Saved};
use crate::drill::{Instruction, MOST_ROUTINES};
use crate::files::write_handout;
use crate::game::actions::{Asked, EditDraft, PlayerAction, ShareAction, WorkshopAction};
use crate::game::flow::{Phase, Screen};
use crate::game::modes::trial::{self, Trial};
use crate::game::platform::files;
use crate::game::session::{ActiveProfile, Preferences, Won};
use crate::game::soldiers::{Drill, Snapshot};
use crate::game::ui::Toast;
use crate::game::ui::dialog::{Dialog, Item};
use crate::puzzle::{Goal, Level, Mark};

pub fn plugin(app: &mut App) {
    // After the other features, since the map and the menu hand levels to it.
    app.add_systems(Update, (do_work.after(Phase::Decide).before(Phase::Open), keep_solution.in_set(Phase::React)));
}

fn do_work(
    mut wishes: Asked<WorkshopAction>,
    bench: Single<(&mut Bench, &Proof)>,
    in_play: Query<(&Drill, &Snapshot)>,
    preferences: Res<Preferences>,
    profile: Res<ActiveProfile>,
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let (mut bench, proof) = bench.into_inner();
    for wish in wishes.read() {
        let puzzle = |bench: &Bench, verb: &str| {
            bench.draft.puzzle().map(|it| proof.crown(it)).map_err(|fault| format!("It cannot be {verb}: {fault}."))
        };
        let done = match wish {
            WorkshopAction::Enter => Ok(true),
            WorkshopAction::New => Ok(put_on_bench(&mut bench, Draft::default(), &mut commands)),
            WorkshopAction::Edit(_, None) if preferences.no_hints => {
                Err("Hints are switched off, and the workshop would solve it for you.".into())
            }
            WorkshopAction::Edit(level, file) => {
                // The map may have read the file long ago.
                let (fresh, file_checksum) = file.as_deref().and_then(saving::read).unzip();
                Draft::of(fresh.as_ref().unwrap_or(level))
                    .map(|it| put_on_bench(&mut bench, it.belonging_to(file.clone(), file_checksum), &mut commands))
                    .ok_or(format!("The workshop takes fields of up to {MOST_SIDE} × {MOST_SIDE}."))
            }
            WorkshopAction::Replace => Ok(bench.offered.take().map(|draft| bench.replace(draft)).is_some()),
            WorkshopAction::ShowWords => send(words_dialog(&bench.draft), &mut commands),
            WorkshopAction::ShowRules => send(rules_dialog(&bench.draft), &mut commands),
            WorkshopAction::Try => (bench.draft.level().map_err(|fault| format!("It cannot be played: {fault}.")))
                .and_then(|level| send(trial::start(proof.crown(level)), &mut commands)),
            // The draft may have changed, or been replaced, since its drill began.
            &WorkshopAction::MakeGoal { exact } => {
                let tried = in_play.iter().find(|(drill, _)| **drill.history().start() == bench.draft.field());
                let made = tried.map(|(drill, present)| make_goal(&mut bench, drill, present, exact));
                made.map(|()| true).ok_or("The workshop holds another field now. Go there, and play that one.".into())
            }
            &WorkshopAction::Save(how) => puzzle(&bench, "saved as a level yet, and stays a draft").and_then(|level| {
                match saving::save(&mut bench, &level, how, &profile.store.my_levels())? {
                    Saved::Done(news) => send(Toast::news(news), &mut commands),
                    Saved::Conflict(question) => send(*question, &mut commands),
                }
            }),
            WorkshopAction::SaveWithoutSolution => puzzle(&bench, "saved").and_then(|level| {
                let saved =
                    files::export(&profile.store.exports(), &level.title, "toml", write_handout(&level).as_bytes());
                send(Toast::news(saved?), &mut commands)
            }),
            WorkshopAction::CopyCode => puzzle(&bench, "shared")
                .and_then(|level| send(PlayerAction::from(ShareAction::CodeOf(Arc::new(level))), &mut commands)),
        };
        match done {
            Ok(true) => screen.set(Screen::Workshop),
            Ok(false) => {}
            Err(fault) => _ = commands.write_message(Toast::warning(fault)),
        }
    }
}

/// Work that ends in a message leaves the screen as it is.
fn send(message: impl Message, commands: &mut Commands) -> Result<bool, String> {
    commands.write_message(message);
    Ok(false)
}

/// Asks first if that would push unsaved work off the bench. Returns whether the draft is on it now.
fn put_on_bench(bench: &mut Bench, draft: Draft, commands: &mut Commands) -> bool {
    if !bench.draft.unsaved {
        bench.replace(draft);
        return true;
    }
    bench.offered = Some(draft);
    let items = [
        Item::action(WorkshopAction::Enter).labelled("Go to the unsaved level").beside("").noting(""),
        Item::action(WorkshopAction::Replace).labelled("Replace it"),
    ];
    commands.write_message(
        Dialog::new("Unsaved work", items).saying("The level in the workshop has changes that are not saved."),
    );
    false
}

fn words_dialog(draft: &Draft) -> Dialog {
    let items = [
        Item::field("Title", &draft.title, |text| EditDraft::Title(text).into())
            .noting("It names the level and its file."),
        Item::field("Brief", &draft.brief, |text| EditDraft::Brief(text).into())
            .noting("Set the task, and keep the idea to yourself."),
        Item::field("Hint", &draft.hint, |text| EditDraft::Hint(text).into())
            .noting("The idea in one sentence, told when a player asks."),
        Item::back("Done"),
    ];
    Dialog::new("Words", items).wide()
}

fn rules_dialog(draft: &Draft) -> Dialog {
    let routines = |most: u8| (if most == 0 { "None".into() } else { most.to_string() }, EditDraft::Routines(most));
    let items = [
        Item::choice("Routines", 0..=MOST_ROUTINES, &draft.routines, routines)
            .noting("How many the player may teach. With more than one, only a low par can be proved."),
        Item::switch("Standing orders", draft.standing_orders, EditDraft::StandingOrders)
            .noting("Whether the player may say \"At a wall, Turn East!\""),
        Item::action(WorkshopAction::SaveWithoutSolution)
            .labelled("Save a copy for pupils")
            .noting("The level's file without its solution."),
        Item::back("Done"),
    ];
    Dialog::new("Rules and copies", items).of_width(560.0)
}

fn make_goal(bench: &mut Bench, drill: &Drill, present: &Snapshot, exact: bool) {
    let asks_rank = exact && present.ranks().count() > 1;
    let marks = present.field().soldiers().iter().map(|soldier| Mark {
        cell: soldier.cell,
        facing: exact.then_some(soldier.facing),
        rank: asks_rank.then_some(soldier.rank),
    });
    bench.change(|draft| draft.set_goal(&Goal::new(marks), &drill.history().orders()));
}

/// The author's own win is the best known solution, until he or the solver finds a shorter one.
fn keep_solution(
    mut wins: MessageReader<Won>,
    is_trial: Single<Has<Trial>, With<Drill>>,
    mut bench: Single<&mut Bench>,
) {
    for Won(win) in wins.read().filter(|_| *is_trial) {
        let improves = |level: Level| {
            let known: u32 = level.solution.iter().map(Instruction::cost).sum();
            level.score(&win.orders).is_some_and(|score| known == 0 || score < known)
        };
        if bench.draft.level().is_ok_and(improves) {
            bench.change(|draft| draft.set_goal(&draft.goal(), &win.orders));
        }
    }
}
