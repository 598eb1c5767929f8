//! The draft on the bench, with its cursor and its undo. Every change is saved, so a quit loses nothing.

use std::mem::{Discriminant, discriminant};
use std::path::PathBuf;

use bevy::prelude::*;

use super::draft::Draft;
use super::proof::Proof;
use crate::art::Sound;
use crate::drill::{Cell, Rank, Size};
use crate::game::actions::{Asked, EditDraft, Tool};
use crate::game::flow::Phase;
use crate::game::platform::Workers;
use crate::game::session::{ActiveProfile, ProfileChanged};
use crate::game::ui::Play;
use crate::roster::Move;
use crate::saves::DraftSaver;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (fetch_draft.before(Phase::Gather), make_changes.in_set(Phase::Decide), keep_draft.in_set(Phase::Show)),
    );
    let write_what_is_left = |bench: Single<&Bench>| bench.saver.flush();
    app.add_systems(Last, write_what_is_left.run_if(on_message::<AppExit>));
}

#[derive(Component)]
#[require(Proof)]
pub struct Bench {
    pub draft: Draft,
    pub cursor: Cell,
    pub tool: Tool,
    /// Each draft with the number of the level that it is a state of.
    undo: Vec<(u32, Draft)>,
    redo: Vec<(u32, Draft)>,
    /// Counts up as other levels are put on the bench.
    level: u32,
    /// It was saved before the solver had a par to write.
    pub awaits_par: bool,
    /// A level that waits for leave to replace unsaved work.
    pub offered: Option<Draft>,
    /// The kind of change that is running on, such as typing or a drag, and how many steps of undo came before it.
    /// All of it is one step.
    run: Option<(Discriminant<EditDraft>, usize)>,
    saver: DraftSaver<Draft>,
    /// As it was last handed to the saver.
    kept: Draft,
}

impl Bench {
    /// Puts another level on the bench. Undo brings this one back.
    pub fn replace(&mut self, draft: Draft) {
        self.step_to(draft);
        self.level = self.undo.iter().map(|(level, _)| level + 1).max().unwrap_or_default();
    }

    /// Makes a change that can be undone.
    pub fn change(&mut self, change: impl FnOnce(&mut Draft)) {
        let mut draft = self.draft.clone();
        change(&mut draft);
        if draft != self.draft {
            self.step_to(draft.changed());
        }
    }

    /// Every state of this level belongs to the file from now on, so that undo does not lead to a second one.
    pub fn saved_as(&mut self, file: PathBuf, checksum: u32) {
        let states = self.undo.iter_mut().chain(&mut self.redo).filter(|(level, _)| *level == self.level);
        for draft in states.map(|(_, draft)| draft).chain([&mut self.draft]) {
            (draft.file, draft.file_checksum) = (Some(file.clone()), Some(checksum));
        }
        self.draft.unsaved = false;
    }

    fn step_to(&mut self, draft: Draft) {
        self.undo.push((self.level, std::mem::replace(&mut self.draft, draft)));
        self.redo.clear();
        (self.run, self.awaits_par) = (None, false);
        self.move_cursor(self.cursor);
    }

    fn move_cursor(&mut self, to: Cell) {
        let size = self.draft.size();
        self.cursor = Cell::new(to.row.min(size.rows() - 1), to.column.min(size.columns() - 1));
    }

    fn travel(&mut self, back: bool) {
        let (from, to) = if back { (&mut self.undo, &mut self.redo) } else { (&mut self.redo, &mut self.undo) };
        if let Some((level, draft)) = from.pop() {
            let draft = if level == self.level { draft.changed() } else { draft };
            to.push((std::mem::replace(&mut self.level, level), std::mem::replace(&mut self.draft, draft)));
        }
        self.run = None;
        self.move_cursor(self.cursor);
    }

    /// A change that joins the last one in a single step of undo, if that was of this kind.
    fn run_on(&mut self, kind: &EditDraft, change: impl FnOnce(&mut Draft)) {
        let run = self.run.filter(|run| run.0 == discriminant(kind)).unwrap_or((discriminant(kind), self.undo.len()));
        self.change(change);
        self.undo.truncate(run.1 + 1);
        self.run = Some(run);
    }

    /// Whether the draft on disk is another window's, which is left alone.
    pub fn is_displaced(&self) -> bool {
        self.saver.is_displaced()
    }
}

/// Each profile has a draft of its own.
fn fetch_draft(
    mut changes: MessageReader<ProfileChanged>,
    benches: Query<(Entity, &Bench)>,
    profile: Res<ActiveProfile>,
    mut commands: Commands,
) {
    if changes.read().count() == 0 && !benches.is_empty() {
        return;
    }
    for (entity, bench) in &benches {
        bench.saver.flush();
        commands.entity(entity).despawn();
    }
    let (saver, draft) = DraftSaver::<Draft>::open(&profile.store, |draft| draft.unsaved);
    let draft = draft.unwrap_or_default();
    commands.spawn(Bench {
        cursor: Cell::new(draft.size().rows() / 2, draft.size().columns() / 2),
        tool: Tool::Soldier(Rank::Corporal),
        undo: Vec::new(),
        redo: Vec::new(),
        level: 0,
        awaits_par: false,
        offered: None,
        run: None,
        saver,
        kept: draft.clone(),
        draft,
    });
}

fn stepped((row, column): (u16, u16), way: Move) -> (u16, u16) {
    match way {
        Move::Up => (row.saturating_sub(1), column),
        Move::Down => (row + 1, column),
        Move::Left => (row, column.saturating_sub(1)),
        Move::Right => (row, column + 1),
    }
}

fn make_changes(mut changes: Asked<EditDraft>, mut bench: Single<&mut Bench>, mut sounds: MessageWriter<Play>) {
    for change in changes.read() {
        let (cursor, size, steps) = (bench.cursor, bench.draft.size(), bench.undo.len());
        match change {
            &EditDraft::Step(way) => {
                let (row, column) = stepped((cursor.row, cursor.column), way);
                bench.move_cursor(Cell::new(row, column));
            }
            &EditDraft::Point(cell) => bench.move_cursor(cell),
            &EditDraft::Pick(tool) => bench.tool = tool,
            &EditDraft::PickAndUse(tool) => {
                bench.tool = tool;
                bench.change(|draft| draft.apply(tool, cursor));
            }
            &EditDraft::Use(tool) => {
                // It may be the start of a drag.
                let tool = tool.unwrap_or(bench.tool);
                bench.run = None;
                bench.run_on(&EditDraft::Drag(None, cursor), |draft| draft.apply(tool, cursor));
            }
            &EditDraft::Drag(tool, to) => {
                let tool = tool.unwrap_or(bench.tool);
                bench.run_on(change, |draft| draft.spread(tool, cursor, to));
                bench.move_cursor(to);
            }
            &EditDraft::Resize(way) => {
                let (rows, columns) = stepped((size.rows(), size.columns()), way);
                bench.change(|draft| draft.resize(Size::clamped(rows, columns)));
            }
            EditDraft::Title(text) => bench.run_on(change, |draft| draft.title.clone_from(text)),
            EditDraft::Brief(text) => bench.run_on(change, |draft| draft.brief.clone_from(text)),
            EditDraft::Hint(text) => bench.run_on(change, |draft| draft.hint.clone_from(text)),
            &EditDraft::Routines(most) => bench.run_on(change, |draft| draft.routines = most),
            &EditDraft::StandingOrders(allowed) => bench.change(|draft| draft.standing_orders = allowed),
            EditDraft::Undo => bench.travel(true),
            EditDraft::Redo => bench.travel(false),
        }
        if bench.undo.len() != steps {
            sounds.write(Play(if bench.undo.len() > steps { Sound::Pivot } else { Sound::Undo }));
        }
    }
}

/// The disk is written in the background, so that a slow one never holds up a frame.
fn keep_draft(mut bench: Single<&mut Bench, Changed<Bench>>, workers: Res<Workers>) {
    if bench.kept != bench.draft {
        bench.kept = bench.draft.clone();
        let saver = bench.saver.clone();
        saver.set(bench.draft.clone());
        workers.start(move |_| saver.flush());
    }
}

#[cfg(test)]
mod tests {
    use super::super::saving::{Saved, save};
    use super::*;
    use crate::campaign::chapters;
    use crate::game::actions::{PlayerAction, Saving, WorkshopAction};
    use crate::saves::{Profile, ProfileData, Store};

    fn window(home: &std::path::Path) -> App {
        let store = Store::at(home.into(), home.into(), Profile::default());
        let mut app = App::new();
        app.add_plugins((crate::game::rules_plugin, plugin)).add_message::<Play>().add_message::<ProfileChanged>();
        app.add_message::<PlayerAction>().insert_resource(ActiveProfile(ProfileData::open(store))).update();
        app
    }

    fn after<'a>(app: &'a mut App, changes: &[EditDraft]) -> Mut<'a, Bench> {
        app.world_mut().write_message_batch(changes.iter().cloned().map(PlayerAction::from));
        app.update();
        let bench = app.world_mut().query::<&mut Bench>().single_mut(app.world_mut()).unwrap();
        bench.saver.flush();
        bench
    }

    #[test]
    fn undo_after_a_save_keeps_the_file_but_another_level_does_not_get_it() {
        let home = tempfile::tempdir().unwrap();
        let mut app = window(home.path());
        after(&mut app, &[EditDraft::Use(None)]).replace(Draft::default());
        after(&mut app, &[EditDraft::Use(Some(Tool::Mark))]).saved_as("mine.toml".into(), 0);
        assert_eq!(after(&mut app, &[EditDraft::Undo]).draft.file, Some("mine.toml".into()));
        assert_eq!(after(&mut app, &[EditDraft::Undo]).draft.file, None);
    }

    #[test]
    fn a_drag_that_goes_back_erases_nothing_and_is_one_step_of_undo() {
        let home = tempfile::tempdir().unwrap();
        let mut app = window(home.path());
        let earlier = after(&mut app, &[EditDraft::Use(None)]).draft.field();
        let drag = [1, 2, 1, 0].map(|column| EditDraft::Drag(None, Cell::new(0, column)));
        after(&mut app, &[EditDraft::Point(Cell::new(0, 0)), EditDraft::Use(None)]);
        assert_eq!(after(&mut app, &drag).draft.field().soldiers().len(), 4);
        assert_eq!(after(&mut app, &[EditDraft::Undo]).draft.field(), earlier);
    }

    #[test]
    fn a_second_window_leaves_the_first_ones_draft_alone_and_says_so() {
        let home = tempfile::tempdir().unwrap();
        let (mut first, mut second) = (window(home.path()), window(home.path()));
        let work = after(&mut first, &[EditDraft::Title("First".into())]).draft.clone();
        assert!(after(&mut second, &[EditDraft::Title("Second".into())]).is_displaced());
        assert_eq!(after(&mut window(home.path()), &[]).draft, work);
    }

    #[test]
    fn saving_asks_before_it_writes_over_a_file_that_was_changed_outside() {
        let (home, level) = (tempfile::tempdir().unwrap(), &chapters()[0].levels[0]);
        let mut app = window(home.path());
        let mut bench = after(&mut app, &[]);
        for _ in 0..2 {
            assert!(matches!(save(&mut bench, level, Saving::Ask, home.path()), Ok(Saved::Done(_))));
        }
        let path = bench.draft.file.clone().unwrap();
        let edited = std::fs::read_to_string(&path).unwrap() + "# a note\n";
        std::fs::write(&path, &edited).unwrap();
        let Ok(Saved::Conflict(question)) = save(&mut bench, level, Saving::Ask, home.path()) else {
            panic!("not asked")
        };
        assert_eq!(question.click("Keep both"), [WorkshopAction::Save(Saving::AsNewFile).into()]);
        save(&mut bench, level, Saving::AsNewFile, home.path()).unwrap();
        assert_eq!(std::fs::read_to_string(&path).unwrap(), edited);
        assert!(bench.draft.file.as_ref().is_some_and(|other| *other != path && other.exists()));
    }
}
