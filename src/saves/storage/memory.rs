//! Files that last as long as the process. Tests use them to fill a disk, or to take its locks away.

use std::collections::BTreeMap;
use std::fs::TryLockError;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use super::{LockGuard, Storage};

#[derive(Debug, Default)]
pub struct Memory(Mutex<State>);

#[derive(Debug, Default)]
struct State {
    files: BTreeMap<PathBuf, Vec<u8>>,
    /// A lock is held while its guard, the only strong reference, lives.
    locks: BTreeMap<PathBuf, Weak<()>>,
    capacity: Option<usize>,
    lock_error: Option<i32>,
}

impl Memory {
    /// From now on the files together can grow to no more than this many bytes.
    pub fn set_capacity(&self, bytes: usize) {
        self.state().capacity = Some(bytes);
    }

    /// From now on asking for a lock gives this error of the operating system.
    pub fn refuse_locks(&self, os_error: i32) {
        self.state().lock_error = Some(os_error);
    }

    /// The bytes in all files.
    pub fn used(&self) -> usize {
        self.state().used()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn used(&self) -> usize {
        self.files.values().map(Vec::len).sum()
    }

    fn room(&self) -> usize {
        self.capacity.map_or(usize::MAX, |capacity| capacity.saturating_sub(self.used()))
    }
}

impl Storage for Memory {
    fn read(&self, path: &Path) -> io::Result<Option<Vec<u8>>> {
        Ok(self.state().files.get(path).cloned())
    }

    /// As on a disk, there must be room for the new file beside the old one.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut state = self.state();
        if bytes.len() > state.room() {
            return Err(io::ErrorKind::StorageFull.into());
        }
        state.files.insert(path.into(), bytes.into());
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.state().files.remove(path).map(drop).ok_or(io::ErrorKind::NotFound.into())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        Ok(self.state().files.keys().filter(|path| path.starts_with(folder)).cloned().collect())
    }

    fn append(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut state = self.state();
        let (added, left) = bytes.split_at(bytes.len().min(state.room()));
        state.files.get_mut(path).ok_or(io::ErrorKind::NotFound)?.extend(added);
        if left.is_empty() { Ok(()) } else { Err(io::ErrorKind::StorageFull.into()) }
    }

    fn try_lock(&self, path: &Path) -> Result<LockGuard, TryLockError> {
        let mut state = self.state();
        if let Some(code) = state.lock_error {
            return Err(TryLockError::Error(io::Error::from_raw_os_error(code)));
        }
        state.locks.retain(|_, guard| guard.strong_count() > 0);
        if state.locks.contains_key(path) {
            return Err(TryLockError::WouldBlock);
        }
        let guard = Arc::new(());
        state.locks.insert(path.into(), Arc::downgrade(&guard));
        Ok(Box::new(guard))
    }
}
