//! What waits to be written. Every save passes through here, and stays until it succeeds.
//!
//! So a full disk loses nothing while the window is open: readers see what waits, and the next save that succeeds
//! brings out all the rest, whichever game or profile it belongs to.

use std::any::Any;
use std::collections::BTreeMap;
use std::fmt::Debug;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use super::{Profile, SaveError, Store, locked};

/// A file's new content. It holds no `Store`, which holds it.
pub trait Unwritten: Any + Debug + Send + Sync {
    /// Where it goes. A failed write may have changed that.
    fn path(&self, store: &Store) -> PathBuf;

    /// It must not save anything else, since saves take turns.
    fn write(&self, store: &Store) -> Result<(), SaveError>;
}

#[derive(Clone, Debug)]
struct Waiting {
    profile: Profile,
    content: Arc<dyn Unwritten>,
}

#[derive(Debug, Default)]
pub struct Backlog {
    files: Mutex<BTreeMap<PathBuf, Waiting>>,
    /// Held while writing, so that an old content on one thread cannot overtake a new one on another.
    turn: Mutex<()>,
}

impl Store {
    /// Writes what `make` gives, in place of anything that waits for its file. If that fails, it waits.
    pub(super) fn submit(&self, make: impl FnOnce() -> Arc<dyn Unwritten>) -> Result<(), SaveError> {
        {
            let _turn = locked(&self.backlog.turn);
            let content = make();
            self.try_writing(&content.path(self), Waiting { profile: self.profile().clone(), content })?;
        }
        // The player has been told of those failures already.
        self.flush().ok();
        Ok(())
    }

    /// Tries to write all that waits, and gives the first failure.
    pub fn flush(&self) -> Result<(), SaveError> {
        let _turn = locked(&self.backlog.turn);
        let files = locked(&self.backlog.files).clone();
        let failures: Vec<SaveError> =
            files.into_iter().filter_map(|(path, waiting)| self.try_writing(&path, waiting).err()).collect();
        if !failures.iter().any(|failure| matches!(failure, SaveError::Write(..))) {
            self.notices.writes_succeed();
        }
        failures.into_iter().next().map_or(Ok(()), Err)
    }

    fn try_writing(&self, path: &Path, waiting: Waiting) -> Result<(), SaveError> {
        let owner = self.with_profile(waiting.profile.clone());
        let outcome = waiting.content.write(&owner);
        let new_path = waiting.content.path(&owner);
        let mut files = locked(&self.backlog.files);
        files.remove(path);
        if outcome.is_err() {
            files.insert(new_path, waiting);
        }
        outcome
    }

    pub(super) fn waiting<T: Unwritten>(&self, path: &Path) -> Option<Arc<T>> {
        let content: Arc<dyn Any + Send + Sync> = locked(&self.backlog.files).get(path)?.content.clone();
        content.downcast().ok()
    }

    pub(super) fn waiting_under(&self, folder: &Path) -> Vec<PathBuf> {
        locked(&self.backlog.files).keys().filter(|path| path.starts_with(folder)).cloned().collect()
    }

    pub(super) fn waiting_profiles(&self) -> Vec<Profile> {
        locked(&self.backlog.files).values().map(|waiting| waiting.profile.clone()).collect()
    }

    /// `path` is a file or a folder.
    pub(super) fn stop_waiting(&self, path: &Path) {
        let _turn = locked(&self.backlog.turn);
        locked(&self.backlog.files).retain(|file, _| !file.starts_with(path));
    }
}
