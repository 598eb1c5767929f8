//! The workshop's unsaved work, in whatever form the workshop keeps it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::file::from_versioned;
use super::{SaveError, Store};

pub const DRAFT_FILE: &str = "draft.json";

#[derive(PartialEq, Serialize, Deserialize)]
pub struct DraftFile<T> {
    draft: T,
}

pub trait Draft: Serialize + DeserializeOwned + Clone + PartialEq {}
impl<T: Serialize + DeserializeOwned + Clone + PartialEq> Draft for T {}

/// Takes each change without touching the disk, so that another thread can write it. Clones share one draft, and the
/// last to be dropped writes what is left.
#[derive(Clone)]
pub struct DraftSaver<T: Draft>(Arc<Shared<T>>);

struct Shared<T: Draft> {
    store: Store,
    is_unsaved_work: fn(&T) -> bool,
    newest: Mutex<Option<T>>,
    /// What this window last read or wrote. It is locked for the whole of a write, so writes cannot overtake each other.
    stored: Mutex<Option<T>>,
    is_displaced: AtomicBool,
}

impl<T: Draft> DraftSaver<T> {
    /// Also gives the draft that was kept. One of another window is overwritten unless `is_unsaved_work` says it is.
    pub fn open(store: &Store, is_unsaved_work: fn(&T) -> bool) -> (Self, Option<T>) {
        let kept = store.file(DRAFT_FILE).load().map(|DraftFile { draft }| draft);
        let (newest, stored) = (Mutex::new(kept.clone()), Mutex::new(kept.clone()));
        let shared = Shared { store: store.clone(), is_unsaved_work, newest, stored, is_displaced: false.into() };
        (Self(Arc::new(shared)), kept)
    }

    /// Never waits for the disk.
    pub fn set(&self, draft: T) {
        *locked(&self.0.newest) = Some(draft);
    }

    /// Writes the newest draft if that has not been done. A failure is a notice, and the next call tries again.
    pub fn flush(&self) {
        self.0.flush();
    }

    /// Whether the last write found another window's unsaved work, and left it alone.
    pub fn is_displaced(&self) -> bool {
        self.0.is_displaced.load(Ordering::Relaxed)
    }
}

impl<T: Draft> Shared<T> {
    fn flush(&self) {
        let mut stored = locked(&self.stored);
        let newest = locked(&self.newest).clone();
        let Some(draft) = newest.filter(|draft| Some(draft) != stored.as_ref()) else { return };
        let written = self.write(&draft, stored.as_ref());
        self.is_displaced.store(matches!(written, Err(SaveError::DraftInUse)), Ordering::Relaxed);
        if self.store.notices.unless_told(written).is_some() {
            *stored = Some(draft);
        }
    }

    fn write(&self, draft: &T, own: Option<&T>) -> Result<(), SaveError> {
        self.store.register_profile();
        let file = self.store.file(DRAFT_FILE);
        let lock = file.lock()?;
        let found = file.examine(&lock, from_versioned::<DraftFile<T>>)?.map(|found| found.draft);
        if found.is_some_and(|found| (self.is_unsaved_work)(&found) && Some(&found) != own) {
            return Err(SaveError::DraftInUse);
        }
        file.write_json(&lock, &DraftFile { draft })
    }
}

impl<T: Draft> Drop for Shared<T> {
    fn drop(&mut self) {
        self.flush();
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
