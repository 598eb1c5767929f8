//! The draft on the bench, with its cursor and its undo. Every change is saved, so a quit loses nothing.

use std::mem::{Discriminant, discriminant};
use std::path::PathBuf;

use bevy::prelude::*;

use super::draft::Draft;
use super::proof::Proof;
use super::tool::Tool;
use crate::art::Sound;
use crate::drill::{Cell, Rank, Size};
use crate::game::Phase;
use crate::game::session::Career;
use crate::game::sound::Play;
use crate::game::toast::Toast;
use crate::roster::Move;
use crate::saves::Profile;

pub fn plugin(app: &mut App) {
    app.add_message::<Change>();
    app.add_systems(
        Update,
        (fetch_draft.before(Phase::Input), make_changes.in_set(Phase::Decide), keep_draft.in_set(Phase::React)),
    );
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
    /// The draft on disk is another window's, and is left alone.
    pub is_displaced: bool,
    /// The kind of the last change, if it was typing: a run of that is one step of undo.
    typing: Option<Discriminant<Change>>,
    /// Whose draft it is, and as what it was last written to disk.
    kept: (Profile, Draft),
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
    pub fn saved_as(&mut self, file: PathBuf) {
        let states = self.undo.iter_mut().chain(&mut self.redo).filter(|(level, _)| *level == self.level);
        states.map(|(_, draft)| draft).chain([&mut self.draft]).for_each(|draft| draft.file = Some(file.clone()));
        self.draft.unsaved = false;
    }

    fn step_to(&mut self, draft: Draft) {
        self.undo.push((self.level, std::mem::replace(&mut self.draft, draft)));
        self.redo.clear();
        (self.typing, self.awaits_par) = (None, false);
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
        self.typing = None;
        self.move_cursor(self.cursor);
    }

    fn type_words(&mut self, kind: &Change, change: impl FnOnce(&mut Draft)) {
        let (steps, continues) = (self.undo.len(), self.typing == Some(discriminant(kind)));
        self.change(change);
        if continues {
            self.undo.truncate(steps);
        }
        self.typing = Some(discriminant(kind));
    }
}

#[derive(Message, Clone)]
pub enum Change {
    Step(Move),
    Point(Cell),
    Pick(Tool),
    /// Uses a tool, or else the one picked, at the cursor.
    Use(Option<Tool>),
    /// Drags from the cursor to a cell, spreading what the tool left under the cursor.
    Drag(Option<Tool>, Cell),
    /// Moves the right or the bottom edge.
    Resize(Move),
    Title(String),
    Brief(String),
    Hint(String),
    Undo,
    Redo,
}

/// Each profile has a draft of its own.
fn fetch_draft(benches: Query<(Entity, &Bench)>, career: Res<Career>, mut commands: Commands) {
    let profile = career.store.profile();
    if benches.iter().any(|(_, bench)| bench.kept.0 == *profile) {
        return;
    }
    benches.iter().for_each(|(bench, _)| commands.entity(bench).despawn());
    let draft = career.store.draft::<Draft>().unwrap_or_default();
    let (cursor, kept) =
        (Cell::new(draft.size().rows() / 2, draft.size().columns() / 2), (profile.clone(), draft.clone()));
    commands.spawn(Bench {
        draft,
        cursor,
        tool: Tool::Soldier(Rank::Corporal),
        undo: Vec::new(),
        redo: Vec::new(),
        level: 0,
        awaits_par: false,
        is_displaced: false,
        typing: None,
        kept,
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

fn make_changes(mut changes: MessageReader<Change>, mut bench: Single<&mut Bench>, mut sounds: MessageWriter<Play>) {
    for change in changes.read() {
        let (cursor, size, steps) = (bench.cursor, bench.draft.size(), bench.undo.len());
        match change {
            &Change::Step(way) => {
                let (row, column) = stepped((cursor.row, cursor.column), way);
                bench.move_cursor(Cell::new(row, column));
            }
            &Change::Point(cell) => bench.move_cursor(cell),
            &Change::Pick(tool) => bench.tool = tool,
            &Change::Use(tool) => {
                let tool = tool.unwrap_or(bench.tool);
                bench.change(|draft| draft.apply(tool, cursor));
            }
            &Change::Drag(tool, to) => {
                let tool = tool.unwrap_or(bench.tool);
                bench.change(|draft| draft.spread(tool, cursor, to));
                bench.move_cursor(to);
            }
            &Change::Resize(way) => {
                let (rows, columns) = stepped((size.rows(), size.columns()), way);
                bench.change(|draft| draft.resize(Size::clamped(rows, columns)));
            }
            Change::Title(text) => bench.type_words(change, |draft| draft.title.clone_from(text)),
            Change::Brief(text) => bench.type_words(change, |draft| draft.brief.clone_from(text)),
            Change::Hint(text) => bench.type_words(change, |draft| draft.hint.clone_from(text)),
            Change::Undo => bench.travel(true),
            Change::Redo => bench.travel(false),
        }
        if bench.undo.len() != steps {
            sounds.write(Play(if bench.undo.len() > steps { Sound::Pivot } else { Sound::Undo }));
        }
    }
}

fn keep_draft(mut bench: Single<&mut Bench, Changed<Bench>>, career: Res<Career>, mut toasts: MessageWriter<Toast>) {
    if bench.kept.1 == bench.draft || bench.kept.0 != *career.store.profile() {
        return;
    }
    let is_anothers = career.store.draft::<Draft>().is_some_and(|kept| kept.unsaved && kept != bench.kept.1);
    if is_anothers && !bench.is_displaced {
        toasts.write(Toast::warning(
            "Another window has unsaved work in the workshop, so this draft is not kept. Save it before you quit.",
        ));
    }
    bench.is_displaced = is_anothers;
    if !is_anothers {
        match career.store.save_draft(bench.draft.clone()) {
            Ok(()) => bench.kept.1 = bench.draft.clone(),
            Err(error) => _ = toasts.write(Toast::warning(error)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::saves::Store;

    fn window(home: &std::path::Path) -> App {
        let store = Store::at(home.into(), home.into(), Profile::default());
        let mut app = App::new();
        app.add_plugins((crate::game::rules_plugin, plugin)).add_message::<Play>().add_message::<Toast>();
        app.insert_resource(Career { player: store.player(), records: store.records(), store }).update();
        app
    }

    fn after<'a>(app: &'a mut App, changes: &[Change]) -> Mut<'a, Bench> {
        app.world_mut().write_message_batch(changes.iter().cloned());
        app.update();
        app.world_mut().query::<&mut Bench>().single_mut(app.world_mut()).unwrap()
    }

    #[test]
    fn undo_after_a_save_keeps_the_file_but_another_level_does_not_get_it() {
        let home = tempfile::tempdir().unwrap();
        let mut app = window(home.path());
        after(&mut app, &[Change::Use(None)]).replace(Draft::default());
        after(&mut app, &[Change::Use(Some(Tool::Mark))]).saved_as("mine.toml".into());
        assert_eq!(after(&mut app, &[Change::Undo]).draft.file, Some("mine.toml".into()));
        assert_eq!(after(&mut app, &[Change::Undo]).draft.file, None);
    }

    #[test]
    fn a_drag_fills_every_cell_on_its_way_and_going_back_erases_none() {
        let home = tempfile::tempdir().unwrap();
        let (left, right) = (Cell::new(0, 0), Cell::new(0, 6));
        let changes = [Change::Point(left), Change::Use(None), Change::Drag(None, right), Change::Drag(None, left)];
        assert_eq!(after(&mut window(home.path()), &changes).draft.field().soldiers().len(), 7);
    }

    #[test]
    fn a_second_window_leaves_the_first_ones_draft_alone_and_says_so() {
        let home = tempfile::tempdir().unwrap();
        let (mut first, mut second) = (window(home.path()), window(home.path()));
        let work = after(&mut first, &[Change::Title("First".into())]).draft.clone();
        assert!(after(&mut second, &[Change::Title("Second".into())]).is_displaced);
        assert_eq!(after(&mut window(home.path()), &[]).draft, work);
    }
}
