//! The draft on the bench, with its cursor and its undo.

use std::mem::{Discriminant, discriminant};
use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::proof::Proof;
use crate::drill::{Cell, Rank};
use crate::game::actions::EditDraft;
use crate::workshop::{Draft, SquadPlan, Tool};

#[derive(Component)]
#[require(Proof)]
pub struct Bench {
    pub draft: Draft,
    /// The one in view, which the tools work on.
    squad: usize,
    cursor: Cell,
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
}

impl Bench {
    pub fn new(draft: Draft) -> Self {
        let size = draft.squads()[0].size();
        Self {
            draft,
            squad: 0,
            cursor: Cell::new(size.rows() / 2, size.columns() / 2),
            tool: Tool::Soldier(Rank::Corporal),
            undo: Vec::new(),
            redo: Vec::new(),
            level: 0,
            awaits_par: false,
            offered: None,
            run: None,
        }
    }

    pub fn squad(&self) -> usize {
        self.squad
    }

    pub fn plan(&self) -> &SquadPlan {
        &self.draft.squads()[self.squad]
    }

    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    pub fn steps_of_undo(&self) -> usize {
        self.undo.len()
    }

    /// Or the last, if there are fewer.
    pub fn show_squad(&mut self, squad: usize) {
        self.squad = squad.min(self.draft.squads().len() - 1);
        self.move_cursor(self.cursor);
    }

    pub fn move_cursor(&mut self, to: Cell) {
        let size = self.plan().size();
        self.cursor = Cell::new(to.row.min(size.rows() - 1), to.column.min(size.columns() - 1));
    }

    /// Puts another level on the bench. Undo brings this one back.
    pub fn replace(&mut self, draft: Draft) {
        self.squad = 0;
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

    /// A change that joins the last one in a single step of undo, if that was of this kind.
    pub fn run_on(&mut self, kind: &EditDraft, change: impl FnOnce(&mut Draft)) {
        let kind = discriminant(kind);
        let run = self.run.filter(|run| run.0 == kind).unwrap_or((kind, self.undo.len()));
        self.change(change);
        self.undo.truncate(run.1 + 1);
        self.run = Some(run);
    }

    pub fn end_run(&mut self) {
        self.run = None;
    }

    /// Takes back all of the change that is running on, as if it had never been made.
    pub fn take_back_run(&mut self) {
        if let Some((_, steps_before)) = self.run.take()
            && let Some((_, draft)) = self.undo.drain(steps_before..).next()
        {
            self.draft = draft;
        }
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.undo.pop() {
            let left = self.go_to(earlier);
            self.redo.push(left);
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.redo.pop() {
            let left = self.go_to(later);
            self.undo.push(left);
        }
    }

    /// Every state of this level belongs to the file from now on, so that undo does not lead to a second one.
    pub fn saved_as(&mut self, file: PathBuf, checksum: u32) {
        let states = self.undo.iter_mut().chain(&mut self.redo).filter(|(level, _)| *level == self.level);
        for draft in states.map(|(_, draft)| draft).chain([&mut self.draft]) {
            draft.file = Some(file.clone());
            draft.file_checksum = Some(checksum);
        }
        self.draft.unsaved = false;
    }

    /// The file has been deleted.
    pub fn forget_file(&mut self, file: &Path) {
        self.awaits_par &= self.draft.file.as_deref() != Some(file);
        let states = self.undo.iter_mut().chain(&mut self.redo).map(|(_, draft)| draft);
        for draft in states.chain([&mut self.draft]) {
            draft.file.take_if(|own| own == file);
        }
    }

    fn step_to(&mut self, draft: Draft) {
        self.undo.push((self.level, std::mem::replace(&mut self.draft, draft)));
        self.redo.clear();
        self.run = None;
        self.awaits_par = false;
        self.show_squad(self.squad);
    }

    /// Shows the squad that this changes, and returns the state that it leaves.
    fn go_to(&mut self, (level, draft): (u32, Draft)) -> (u32, Draft) {
        let draft = if level == self.level { draft.changed() } else { draft };
        let differs = |&squad: &usize| self.draft.squads().get(squad) != draft.squads().get(squad);
        let changed = (0..draft.squads().len()).find(differs);
        let left = (std::mem::replace(&mut self.level, level), std::mem::replace(&mut self.draft, draft));
        self.run = None;
        self.show_squad(changed.unwrap_or(self.squad));
        left
    }
}
