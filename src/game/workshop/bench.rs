//! The draft on the bench, with its cursor and its undo. Every change is saved, so a quit loses nothing.

use std::mem::{Discriminant, discriminant};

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
    undo: Vec<Draft>,
    redo: Vec<Draft>,
    /// The kind of the last change, if it was typing: a run of that is one step of undo.
    typing: Option<Discriminant<Change>>,
    /// Whose draft it is, and as what it was last written to disk.
    kept: (Profile, Draft),
}

impl Bench {
    /// Makes a change that can be undone.
    pub fn replace(&mut self, draft: Draft) {
        if draft != self.draft {
            self.undo.push(std::mem::replace(&mut self.draft, draft));
            self.redo.clear();
            self.typing = None;
            self.move_cursor(self.cursor);
        }
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Draft)) {
        let mut draft = self.draft.clone();
        change(&mut draft);
        if draft != self.draft {
            self.replace(draft.changed());
        }
    }

    fn move_cursor(&mut self, to: Cell) {
        let size = self.draft.size();
        self.cursor = Cell::new(to.row.min(size.rows() - 1), to.column.min(size.columns() - 1));
    }

    fn travel(&mut self, back: bool) {
        let (from, to) = if back { (&mut self.undo, &mut self.redo) } else { (&mut self.redo, &mut self.undo) };
        if let Some(draft) = from.pop() {
            to.push(std::mem::replace(&mut self.draft, draft.changed()));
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
    let draft = career.store.draft().and_then(|text| Draft::from_json(&text)).unwrap_or_default();
    let (cursor, kept) =
        (Cell::new(draft.size().rows() / 2, draft.size().columns() / 2), (profile.clone(), draft.clone()));
    commands.spawn(Bench {
        draft,
        cursor,
        tool: Tool::Soldier(Rank::Corporal),
        undo: Vec::new(),
        redo: Vec::new(),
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
    if bench.kept.1 != bench.draft && bench.kept.0 == *career.store.profile() {
        bench.kept.1 = bench.draft.clone();
        let written = serde_json::to_string(&bench.draft).map_err(Toast::warning);
        toasts.write_batch(written.and_then(|text| career.store.save_draft(&text).map_err(Toast::warning)).err());
    }
}
