//! What is done with a draft as a whole: opening, trying, saving, sharing and deleting it.

use std::path::Path;
use std::sync::Arc;

use bevy::prelude::*;

use super::bench::Bench;
use super::dialogs;
use super::proof::Proof;
use super::saving::{self, Saved};
use crate::drill::Field;
use crate::files::{folder_entries, write_handout};
use crate::game::actions::{Asked, PlayerAction, Saving, ShareAction, ShowCourse, WorkshopAction};
use crate::game::flow::{Phase, Screen};
use crate::game::modes::trial::{self, Trial};
use crate::game::platform::files;
use crate::game::session::{ActiveProfile, Preferences, Won};
use crate::game::soldiers::Drill;
use crate::game::ui::Toast;
use crate::puzzle::{Goal, Level, Mark};
use crate::saves::Store;
use crate::workshop::{Draft, MOST_SIDE, SquadPlan};

pub fn plugin(app: &mut App) {
    // After the other features, since the map and the menu hand levels to it.
    app.add_systems(Update, (do_work.after(Phase::Decide).before(Phase::Open), keep_win.in_set(Phase::React)));
}

/// Where the player is once a piece of work is done.
enum Then {
    Workshop,
    Stay,
}

/// A fault is a sentence for the player.
type Done = Result<Then, String>;

struct Work<'a, 'w, 's> {
    bench: &'a mut Bench,
    proof: &'a Proof,
    store: &'a Store,
    commands: &'a mut Commands<'w, 's>,
}

fn do_work(
    mut wishes: Asked<WorkshopAction>,
    bench: Single<(&mut Bench, &Proof)>,
    in_play: Query<&Drill>,
    preferences: Res<Preferences>,
    profile: Res<ActiveProfile>,
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let (mut bench, proof) = bench.into_inner();
    for wish in wishes.read() {
        let mut work = Work { bench: &mut bench, proof, store: &profile.store, commands: &mut commands };
        let done = match wish {
            WorkshopAction::Enter => Ok(Then::Workshop),
            WorkshopAction::New => work.put_on_bench(Draft::default()),
            WorkshopAction::Edit(_, None) if preferences.no_hints => {
                Err("Hints are switched off, and the workshop would solve it for you.".into())
            }
            WorkshopAction::Edit(level, file) => work.edit(level, file.as_deref()),
            WorkshopAction::ShowDrafts => work.send(dialogs::other_drafts(work.store.spare_drafts())),
            WorkshopAction::OpenDraft(draft) => work.put_on_bench(Draft::clone(draft)),
            &WorkshopAction::Replace { keep_old } => work.replace(keep_old),
            WorkshopAction::ShowWords => work.send(dialogs::words(&work.bench.draft)),
            WorkshopAction::AddHint => work.add_hint(),
            WorkshopAction::ShowRules => work.send(dialogs::rules(&work.bench.draft)),
            WorkshopAction::Try => work.try_out(),
            &WorkshopAction::MakeGoal { exact } => work.make_goal(in_play.single().ok(), exact),
            &WorkshopAction::Save(how) => work.save(how),
            &WorkshopAction::SaveWithoutSolution { anyway } => work.save_handout(anyway),
            &WorkshopAction::CopyCode { anyway } => work.copy_code(anyway),
            WorkshopAction::AskDelete { title, file } => work.send(dialogs::delete(title, file)),
            WorkshopAction::Delete(file) => work.delete(file),
        };
        match done {
            Ok(Then::Workshop) => screen.set(Screen::Workshop),
            Ok(Then::Stay) => {}
            Err(fault) => _ = commands.write_message(Toast::warning(fault)),
        }
    }
}

impl Work<'_, '_, '_> {
    fn send(&mut self, message: impl Message) -> Done {
        self.commands.write_message(message);
        Ok(Then::Stay)
    }

    fn puzzle(&self, verb: &str) -> Result<Level, String> {
        let level = self.bench.draft.puzzle().map_err(|fault| format!("It cannot be {verb}: {fault}."))?;
        Ok(self.proof.crown(level))
    }

    fn edit(&mut self, level: &Level, file: Option<&Path>) -> Done {
        // The map may have been read under another profile.
        let file = file.filter(|file| file.starts_with(self.store.my_levels()));
        // It may also have read the file long ago.
        let (fresh, checksum) = file.and_then(saving::read).unzip();
        let draft = Draft::of(fresh.as_ref().unwrap_or(level))
            .ok_or(format!("The workshop takes fields of up to {MOST_SIDE} × {MOST_SIDE}."))?;
        self.put_on_bench(draft.belonging_to(file.map(Path::to_owned), checksum))
    }

    /// Asks first if that would push unsaved work off the bench.
    fn put_on_bench(&mut self, draft: Draft) -> Done {
        if self.bench.draft.unsaved {
            self.bench.offered = Some(draft);
            return self.send(dialogs::unsaved_work());
        }
        self.bench.replace(draft);
        Ok(Then::Workshop)
    }

    fn replace(&mut self, keep_old: bool) -> Done {
        let Some(offered) = self.bench.offered.take() else { return Ok(Then::Stay) };
        if keep_old {
            self.store.put_draft_aside(&self.bench.draft).map_err(|error| error.to_string())?;
        }
        self.bench.replace(offered);
        Ok(Then::Workshop)
    }

    fn add_hint(&mut self) -> Done {
        self.bench.change(|draft| draft.set_hint(dialogs::hints_shown(draft), ""));
        self.send(dialogs::words(&self.bench.draft))
    }

    fn try_out(&mut self) -> Done {
        let level = self.bench.draft.level().map_err(|fault| format!("It cannot be played: {fault}."))?;
        self.send(trial::start(self.proof.crown(level)))
    }

    /// The draft may have changed, or been replaced, since its drill began.
    fn make_goal(&mut self, drill: Option<&Drill>, exact: bool) -> Done {
        let fields: Vec<Field> = self.bench.draft.squads().iter().map(SquadPlan::field).collect();
        let drill = drill.filter(|drill| drill.history().starts().iter().map(Arc::as_ref).eq(&fields));
        let drill = drill.ok_or("The workshop holds another field now. Go there, and play that one.")?;
        self.bench.change(|draft| {
            for (squad, field) in drill.fields().enumerate() {
                draft.change_squad(squad, |plan| plan.set_goal(&formation_of(field, exact)));
            }
            draft.set_solution(&drill.history().orders());
        });
        Ok(Then::Workshop)
    }

    fn save(&mut self, how: Saving) -> Done {
        let level = self.puzzle("saved as a level yet, and stays a draft")?;
        match (saving::save(self.bench, &level, how, self.store)?, self.proof.why_impossible(&level)) {
            (Saved::Done(news), None) => self.send(Toast::news(news)),
            (Saved::Done(news), Some(why)) => self.send(Toast::warning(format!("Nobody can win it. {why} {news}"))),
            (Saved::Conflict(file), _) => self.send(dialogs::changed_file(&file)),
        }
    }

    fn save_handout(&mut self, anyway: bool) -> Done {
        let level = self.puzzle("saved")?;
        if let Some(why) = self.proof.why_impossible(&level).filter(|_| !anyway) {
            return self.send(dialogs::impossible(&why, WorkshopAction::SaveWithoutSolution { anyway: true }));
        }
        let news = files::export(&self.store.exports(), &level.title, "toml", write_handout(&level).as_bytes())?;
        self.send(Toast::news(news))
    }

    fn copy_code(&mut self, anyway: bool) -> Done {
        let level = self.puzzle("shared")?;
        if let Some(why) = self.proof.why_impossible(&level).filter(|_| !anyway) {
            return self.send(dialogs::impossible(&why, WorkshopAction::CopyCode { anyway: true }));
        }
        self.send(PlayerAction::from(ShareAction::CodeOf(Arc::new(level))))
    }

    fn delete(&mut self, file: &Path) -> Done {
        self.store.delete_level(file).map_err(|error| error.to_string())?;
        self.bench.forget_file(file);
        let was_last = folder_entries(&self.store.my_levels()).unwrap_or_default().is_empty();
        self.send(PlayerAction::from(if was_last { ShowCourse::Campaign } else { ShowCourse::MyLevels }))?;
        self.send(Toast::news("The level is deleted."))
    }
}

/// A mark where each soldier stands. If `exact`, it asks for his facing, and for his rank where ranks differ.
fn formation_of(field: &Field, exact: bool) -> Goal {
    let soldiers = field.soldiers();
    let asks_rank = exact && soldiers.iter().any(|soldier| soldier.rank != soldiers[0].rank);
    Goal::new(soldiers.iter().map(|soldier| Mark {
        cell: soldier.cell,
        facing: exact.then_some(soldier.facing),
        rank: asks_rank.then_some(soldier.rank),
    }))
}

fn keep_win(mut wins: MessageReader<Won>, is_trial: Single<Has<Trial>, With<Drill>>, mut bench: Single<&mut Bench>) {
    for Won(win) in wins.read().filter(|_| *is_trial) {
        bench.change(|draft| draft.note_win(&win.orders));
    }
}
