//! Adds each thing that the player does to a saved game.

use std::sync::Arc;

use super::entry::Entry;
use super::game_writer::GameWriter;
use super::lines::Chain;
use super::{SaveError, SaveSlot, SavedGame, Store};
use crate::drill::{History, Step};
use crate::puzzle::Event;

/// The right to add to one saved game, until it is dropped.
///
/// A failure loses nothing, even at the very start. The player gets one notice, and what is missing waits in the
/// store's backlog, also after the drop.
#[derive(Debug)]
pub struct Journal {
    store: Store,
    writer: Arc<GameWriter>,
    /// After the last line.
    chain: Chain,
}

impl Journal {
    /// Writes the whole game.
    pub(super) fn open(store: &Store, slot: SaveSlot, game: &SavedGame, opened_over: Option<Chain>) -> Self {
        let (content, chain) = game.encode();
        let writer = Arc::new(GameWriter::new(slot, content, opened_over));
        let saved = store.submit(|| {
            if let Some(earlier) = store.waiting::<GameWriter>(&store.file(&slot.file_name()).path) {
                writer.take_over_from(&earlier);
            }
            writer.clone()
        });
        store.notices.unless_told(saved);
        Self { store: store.clone(), writer, chain }
    }

    /// Where the game is saved. That becomes a copy if another window has its slot.
    pub fn slot(&self) -> SaveSlot {
        self.writer.slot()
    }

    /// Records what came of a command. `history` is as that left it.
    pub fn follow(&mut self, event: &Event, history: &History) {
        if let Some(entry) = Entry::after(event, history) {
            self.append(&entry);
        }
    }

    /// A new step, which clears redo.
    pub fn step(&mut self, step: Step) {
        self.append(&Entry::step(step));
    }

    /// Undo or redo, to where `done` steps are in effect.
    pub fn seek(&mut self, done: usize) {
        self.append(&Entry::Seek(done));
    }

    pub fn helped(&mut self, helped: bool) {
        self.append(&Entry::Helped(helped));
    }

    fn append(&mut self, entry: &Entry) {
        let mut line = Vec::new();
        self.chain.write(entry, &mut line);
        self.writer.add(&line);
        self.store.notices.unless_told(self.flush());
    }

    /// Writes whatever is not yet saved. There is none unless an earlier write failed.
    pub fn flush(&self) -> Result<(), SaveError> {
        self.store.submit(|| self.writer.clone())
    }
}

impl Drop for Journal {
    fn drop(&mut self) {
        // The player has been told of any failure already.
        self.store.flush().ok();
    }
}
