//! Keeps a game's file up with its play, through full disks and second windows.

use super::entry::Entry;
use super::error::shown;
use super::file::SaveFile;
use super::game::GameFile;
use super::lines::Chain;
use super::lock::Lock;
use super::{SaveError, SaveSlot, SavedGame, Store};
use crate::drill::{History, Step};
use crate::puzzle::Event;

/// The right to add to one saved game, until it is dropped.
///
/// It holds all that the file should, so a failure loses nothing, even at the very start: the player gets one notice,
/// and each later call, and the drop, writes whatever is missing. It overwrites only its own game, or the one that it
/// was opened over. That protects another window's play where there are no locks too.
#[derive(Debug)]
pub struct Journal {
    store: Store,
    slot: SaveSlot,
    file: SaveFile,
    lock: Option<Lock>,
    content: Vec<u8>,
    /// After the last line of `content`.
    chain: Chain,
    /// How much of `content` has been written.
    written: usize,
    /// The end of the game that was in the slot when this one was opened.
    opened_over: Option<Chain>,
    /// Another window has saved in the slot since, so this one never will.
    is_displaced: bool,
    /// What the player has been told, while saving fails.
    warning: Option<String>,
}

impl Journal {
    /// Writes the whole game.
    pub(super) fn open(store: &Store, slot: SaveSlot, game: &SavedGame, opened_over: Option<Chain>) -> Self {
        let (content, chain) = game.encode();
        let mut journal = Self {
            store: store.clone(),
            slot,
            file: store.file(&slot.file_name()),
            lock: None,
            content,
            chain,
            written: 0,
            opened_over,
            is_displaced: false,
            warning: None,
        };
        journal.flush_or_warn();
        journal
    }

    /// Where the game is saved.
    pub fn slot(&self) -> SaveSlot {
        self.slot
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
        self.chain.write(entry, &mut self.content);
        self.flush_or_warn();
    }

    fn flush_or_warn(&mut self) {
        match self.flush() {
            Ok(()) => self.warning.take().iter().for_each(|warning| self.file.notices.forget(warning)),
            Err(error) if self.warning.is_none() => self.file.notices.add(self.warning.insert(error.to_string())),
            Err(_) => {}
        }
    }

    /// Writes whatever is not yet saved. There is none unless an earlier write failed.
    pub fn flush(&mut self) -> Result<(), SaveError> {
        if self.written == self.content.len() {
            return Ok(());
        } else if self.is_displaced {
            return Err(SaveError::InUse);
        }
        let lock = self.lock.take().filter(Lock::is_held).map_or_else(|| self.file.lock_at_once(), Ok)?;
        let outcome = match self.stored_length() {
            Some(length) => {
                let added = self.file.storage.append(&self.file.path, &self.content[length..]);
                added.map_err(|error| self.file.write_error(error))
            }
            None => self.write_whole(&lock),
        };
        self.is_displaced = matches!(outcome, Err(SaveError::InUse));
        self.lock = (!self.is_displaced).then_some(lock);
        outcome.map(|()| self.written = self.content.len())
    }

    /// The file's length, if it is a beginning of `content`. The last line written settles that, since its checksum
    /// covers all before it.
    fn stored_length(&self) -> Option<usize> {
        let last_line = self.content[..self.written.checked_sub(1)?].iter().rposition(|&byte| byte == b'\n')?;
        let end = self.file.storage.read_part(&self.file.path, last_line, self.content.len()).ok()??;
        let length = last_line + end.len();
        (length >= self.written && self.content[last_line..].starts_with(&end)).then_some(length)
    }

    fn write_whole(&self, lock: &Lock) -> Result<(), SaveError> {
        let Self { file, content, .. } = self;
        self.store.register_profile();
        if let Some((old, bytes)) = file.examine(lock, |bytes| Ok((GameFile::read(bytes)?, bytes.to_vec())))? {
            if Some(old.chain) != self.opened_over && !content.starts_with(&bytes[..old.sound_bytes]) {
                return Err(SaveError::InUse);
            } else if old.ends_in_damage {
                let aside = file.free_name("damaged");
                file.storage.write(&aside, &bytes).map_err(|error| SaveError::Damaged(file.path.clone(), error))?;
                let aside = shown(&aside);
                file.notices
                    .add(format!("The last orders of a saved game were damaged. It has been set aside as {aside}."));
            }
        }
        file.write(lock, content)
    }
}

impl Drop for Journal {
    fn drop(&mut self) {
        // The player has been told of the failure already; this is only a last try.
        self.flush().ok();
    }
}
