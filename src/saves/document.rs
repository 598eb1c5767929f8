//! The JSON files of a profile, and changes to them that wait for the disk.

use std::any::Any;
use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{SaveError, Store};

/// The content of one JSON file.
pub trait Document: Serialize + DeserializeOwned + Default + Clone + Send + 'static {
    const FILE: &str;

    /// What the file holds once `newer` is saved over it, perhaps by another window.
    fn updated_by(self, newer: Self) -> Self {
        newer
    }
}

/// For each file, the [`Document`] that could not be saved to it.
#[derive(Clone, Debug, Default)]
pub struct Unsaved(Arc<Mutex<HashMap<PathBuf, Box<dyn Any + Send>>>>);

impl Unsaved {
    fn files(&self) -> MutexGuard<'_, HashMap<PathBuf, Box<dyn Any + Send>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Store {
    pub(super) fn read<D: Document>(&self) -> D {
        let waiting = self.waiting::<D>();
        waiting.into_iter().fold(self.file(D::FILE).load().unwrap_or_default(), D::updated_by)
    }

    /// Returns what the file then holds.
    pub(super) fn save<D: Document>(&self, new: D) -> Result<D, SaveError> {
        let (file, mut unsaved) = (self.file(D::FILE), self.unsaved.files());
        let new = match unsaved.remove(&file.path).and_then(|waiting| waiting.downcast::<D>().ok()) {
            Some(waiting) => waiting.updated_by(new),
            None => new,
        };
        self.register_profile();
        let saved = file.update(|old: Option<D>| old.unwrap_or_default().updated_by(new.clone()));
        if saved.is_err() {
            unsaved.insert(file.path, Box::new(new));
        }
        saved
    }

    /// As [`Store::save`], but a failure is a notice.
    pub(super) fn save_or_warn<D: Document>(&self, new: D) -> D {
        self.notices.unless_told(self.save(new)).unwrap_or_else(|| self.read())
    }

    pub(super) fn retry<D: Document>(&self) -> Result<(), SaveError> {
        self.waiting::<D>().map_or(Ok(()), |waiting| self.save(waiting).map(drop))
    }

    fn waiting<D: Document>(&self) -> Option<D> {
        self.unsaved.files().get(&self.file(D::FILE).path)?.downcast_ref().cloned()
    }
}
