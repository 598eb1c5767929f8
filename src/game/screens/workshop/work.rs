//! What is done with a draft as a whole: opening, trying, saving and sharing it.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use super::bench::{Bench, Change};
use super::draft::{Draft, MOST_SIDE};
use super::proof::Proof;
use crate::drill::Order;
use crate::files::{write_atomically, write_level};
use crate::game::dialog::{Dialog, Item};
use crate::game::input::COMMAND;
use crate::game::look::Shortcut;
use crate::game::menu::{Share, unused_path};
use crate::game::session::{Career, Origin, StartGame};
use crate::game::toast::Toast;
use crate::game::yard::{Drill, Present};
use crate::game::{Launched, Phase, Screen};
use crate::puzzle::{Goal, Level, Mark};

pub fn plugin(app: &mut App) {
    // After the other features, since the map and the menu hand levels to it.
    app.add_message::<Work>().add_systems(Update, do_work.after(Phase::Decide).before(Phase::Open));
}

#[derive(Message, Clone)]
pub enum Work {
    Enter,
    New,
    /// A level, and the file that saving may write over.
    Edit(Arc<Level>, Option<PathBuf>),
    /// Puts this on the bench, whatever is there.
    Replace(Arc<Draft>),
    Words,
    Drill,
    /// The formation being drilled becomes the goal; if `exact`, with its facings and ranks.
    MakeGoal {
        exact: bool,
    },
    KeepSolution(Vec<Order>),
    Save,
    Share,
}

impl Work {
    /// What the panel offers while the draft is being drilled.
    pub fn while_drilling() -> [Shortcut; 3] {
        [
            Shortcut::new(format!("{COMMAND}+G"), "make this the goal", Self::MakeGoal { exact: false }),
            Shortcut::new(format!("{COMMAND}+Shift+G"), "with facings, ranks", Self::MakeGoal { exact: true }),
            Shortcut::new("F4", "back to the editor", Self::Enter),
        ]
    }
}

fn do_work(
    mut wishes: MessageReader<Work>,
    bench: Single<(&mut Bench, &Proof)>,
    in_play: Query<(&Drill, &Present)>,
    launched: Res<Launched>,
    career: Res<Career>,
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let (mut bench, proof) = bench.into_inner();
    for wish in wishes.read() {
        let done = match wish {
            Work::Enter => Ok(true),
            Work::New => Ok(put_on_bench(&mut bench, Draft::default(), &mut commands)),
            Work::Edit(_, None) if launched.no_hints => {
                Err("Hints are switched off, and the workshop would solve it for you.".into())
            }
            Work::Edit(level, file) => Draft::of(level, file.clone())
                .map(|draft| put_on_bench(&mut bench, draft, &mut commands))
                .ok_or(format!("The editor takes fields of up to {MOST_SIDE} × {MOST_SIDE}.")),
            Work::Replace(draft) => {
                bench.replace(Draft::clone(draft));
                Ok(true)
            }
            Work::Words => send(words_dialog(&bench.draft), &mut commands),
            Work::Drill => (bench.draft.level().map_err(|fault| format!("It cannot be drilled: {fault}.")))
                .and_then(|level| send(StartGame::level(proof.crown(level), Origin::Workshop), &mut commands)),
            // The draft may have changed, or been replaced, since its drill began.
            &Work::MakeGoal { exact } => {
                match in_play.iter().find(|(drill, _)| **drill.history.start() == bench.draft.field()) {
                    Some((drill, present)) => {
                        make_goal(&mut bench, drill, present, exact);
                        Ok(true)
                    }
                    None => Err("The workshop holds another field now. Press F4 twice to drill that one.".into()),
                }
            }
            Work::KeepSolution(orders) => {
                let improves = |level: Level| {
                    level.score(orders).is_some() && (level.solution.is_empty() || orders.len() < level.solution.len())
                };
                if bench.draft.level().is_ok_and(improves) {
                    bench.change(|draft| draft.set_goal(&draft.goal(), orders));
                }
                Ok(false)
            }
            Work::Save => save(&mut bench, proof, &career).and_then(|news| send(news, &mut commands)),
            Work::Share => (bench.draft.puzzle().map_err(|fault| format!("It cannot be shared: {fault}.")))
                .and_then(|level| send(Share::CodeOf(Arc::new(level)), &mut commands)),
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
    let items = [
        Item::action("Go to the unsaved level", Work::Enter),
        Item::action("Replace it", Work::Replace(Arc::new(draft))),
    ];
    commands.write_message(
        Dialog::new("Unsaved work", items).saying("The level in the workshop has changes that are not saved."),
    );
    false
}

fn words_dialog(draft: &Draft) -> Dialog {
    let items = [
        Item::field("Title", &draft.title, |text| Change::Title(text).into())
            .noting("It names the level and its file."),
        Item::field("Brief", &draft.brief, |text| Change::Brief(text).into())
            .noting("Set the task, and keep the idea to yourself."),
        Item::field("Hint", &draft.hint, |text| Change::Hint(text).into())
            .noting("The idea in one sentence, told when a player asks."),
        Item::back("Done"),
    ];
    Dialog::new("Words", items).wide()
}

fn make_goal(bench: &mut Bench, drill: &Drill, present: &Present, exact: bool) {
    let asks_rank = exact && present.ranks().count() > 1;
    let marks = present.field().soldiers().iter().map(|soldier| Mark {
        cell: soldier.cell,
        facing: exact.then_some(soldier.facing),
        rank: asks_rank.then_some(soldier.rank),
    });
    bench.change(|draft| draft.set_goal(&Goal::new(marks), &drill.history.orders()));
}

fn save(bench: &mut Bench, proof: &Proof, career: &Career) -> Result<Toast, String> {
    let level = proof.crown(
        bench.draft.puzzle().map_err(|fault| format!("It cannot be saved as a level: {fault}. The draft is kept."))?,
    );
    let path = bench.draft.file.clone().unwrap_or_else(|| unused_path(&career.store.my_levels(), &level.title, "toml"));
    write_atomically(&path, write_level(&level).as_bytes())
        .map_err(|error| format!("{} could not be written: {error}", path.display()))?;
    let score = match (level.par, level.solution.len()) {
        (Some(par), _) => format!("with par {par}"),
        (None, 0) => "with no known solution".into(),
        (None, known) => format!("with a best known score of {known}"),
    };
    let news = Toast::news(format!("Saved under My levels, {score}: {}", path.display()));
    bench.saved_as(path);
    bench.awaits_par = level.par.is_none();
    Ok(news)
}
