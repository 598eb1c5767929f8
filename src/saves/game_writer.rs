//! Brings a game's file up to what has been played, through full disks and second windows.
//!
//! It overwrites only its own game, or the one that it was opened over. That protects another window's play where there
//! are no locks too. Play that cannot have its own slot moves to a copy.

use std::path::PathBuf;
use std::sync::Mutex;

use super::backlog::Unwritten;
use super::error::shown;
use super::file::SaveFile;
use super::game::GameFile;
use super::lines::Chain;
use super::lock::Lock;
use super::{SaveError, SaveSlot, Store, locked};

const IN_USE: &str = "Another window has this game open. What you play here is kept as a copy, under Unfinished.";

#[derive(Debug)]
pub struct GameWriter(Mutex<State>);

#[derive(Debug)]
struct State {
    slot: SaveSlot,
    lock: Option<Lock>,
    /// All that the file should hold.
    content: Vec<u8>,
    /// How much of `content` has been written.
    written: usize,
    /// The end of the game that was in the slot when this one was opened.
    opened_over: Option<Chain>,
    /// Otherwise all of `content` was read from the slot, or is a game that has not begun.
    has_own_play: bool,
}

impl GameWriter {
    pub fn new(slot: SaveSlot, content: Vec<u8>, opened_over: Option<Chain>) -> Self {
        Self(Mutex::new(State { slot, lock: None, content, written: 0, opened_over, has_own_play: false }))
    }

    /// The same game was left earlier with play that is still not written.
    pub fn take_over_from(&self, earlier: &Self) {
        let (mut own, mut earlier) = (locked(&self.0), locked(&earlier.0));
        own.lock = earlier.lock.take();
        own.has_own_play = earlier.has_own_play;
    }

    pub fn slot(&self) -> SaveSlot {
        locked(&self.0).slot
    }

    pub fn content(&self) -> Vec<u8> {
        locked(&self.0).content.clone()
    }

    pub fn add(&self, line: &[u8]) {
        let mut state = locked(&self.0);
        state.content.extend_from_slice(line);
        state.has_own_play = true;
    }
}

impl Unwritten for GameWriter {
    fn path(&self, store: &Store) -> PathBuf {
        store.file(&self.slot().file_name()).path
    }

    fn write(&self, store: &Store) -> Result<(), SaveError> {
        let mut state = locked(&self.0);
        match state.write(store) {
            Err(SaveError::InUse) => {
                store.notices.add(IN_USE);
                state.lock = None;
                if !state.has_own_play {
                    return Ok(());
                }
                state.slot = SaveSlot::new_copy();
                state.written = 0;
                state.write(store)
            }
            outcome => outcome,
        }
    }
}

impl State {
    fn write(&mut self, store: &Store) -> Result<(), SaveError> {
        if self.written == self.content.len() {
            return Ok(());
        }
        let file = store.file(&self.slot.file_name());
        let lock = self.lock.take().filter(Lock::is_held).map_or_else(|| file.lock_at_once(), Ok)?;
        let outcome = match self.stored_length(&file) {
            Some(length) => file.storage.append(&file.path, &self.content[length..]).map_err(|it| file.write_error(it)),
            None => {
                store.register_profile();
                self.write_whole(&file, &lock)
            }
        };
        self.lock = Some(lock);
        outcome.map(|()| self.written = self.content.len())
    }

    /// The file's length, if it is a beginning of `content`. The last line written settles that, since its checksum
    /// covers all before it.
    fn stored_length(&self, file: &SaveFile) -> Option<usize> {
        let last_line = self.content[..self.written.checked_sub(1)?].iter().rposition(|&byte| byte == b'\n')?;
        let end = file.storage.read_part(&file.path, last_line, self.content.len()).ok()??;
        let length = last_line + end.len();
        (length >= self.written && self.content[last_line..].starts_with(&end)).then_some(length)
    }

    fn write_whole(&self, file: &SaveFile, lock: &Lock) -> Result<(), SaveError> {
        if let Some((old, bytes)) = file.examine(lock, |bytes| Ok((GameFile::read(bytes)?, bytes.to_vec())))? {
            if Some(old.chain) != self.opened_over && !self.content.starts_with(&bytes[..old.sound_bytes]) {
                return Err(SaveError::InUse);
            } else if old.ends_in_damage {
                let aside = file.free_name("damaged");
                file.storage.write(&aside, &bytes).map_err(|error| SaveError::Damaged(file.path.clone(), error))?;
                let aside = shown(&aside);
                file.notices
                    .add(format!("The last orders of a saved game were damaged. It has been set aside as {aside}."));
            }
        }
        file.write(lock, &self.content)
    }
}
