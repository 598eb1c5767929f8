//! The JSON files of a profile.

use std::fmt::Debug;
use std::path::PathBuf;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::backlog::Unwritten;
use super::{SaveError, Store};

/// The content of one JSON file.
pub trait Document: Serialize + DeserializeOwned + Default + Clone + Debug + Send + Sync + 'static {
    const FILE: &str;

    /// What the file holds once `newer` is saved over it, perhaps by another window.
    fn updated_by(self, newer: Self) -> Self {
        newer
    }
}

#[derive(Debug)]
struct Change<D>(D);

impl<D: Document> Unwritten for Change<D> {
    fn path(&self, store: &Store) -> PathBuf {
        store.file(D::FILE).path
    }

    fn write(&self, store: &Store) -> Result<(), SaveError> {
        store.register_profile();
        store.file(D::FILE).update(|old: Option<D>| old.unwrap_or_default().updated_by(self.0.clone()))
    }
}

impl Store {
    pub(super) fn read<D: Document>(&self) -> D {
        // Asked for first, since another thread may be about to move it to the file.
        let change = self.waiting_change::<D>();
        let stored: D = self.file(D::FILE).load().unwrap_or_default();
        match change {
            Some(change) => stored.updated_by(change),
            None => stored,
        }
    }

    pub(super) fn has_saved<D: Document>(&self) -> bool {
        self.waiting_change::<D>().is_some() || self.file(D::FILE).load::<D>().is_some()
    }

    pub(super) fn save<D: Document>(&self, new: D) -> Result<(), SaveError> {
        self.submit(|| match self.waiting_change::<D>() {
            Some(earlier) => Arc::new(Change(earlier.updated_by(new))),
            None => Arc::new(Change(new)),
        })
    }

    /// A failure is a notice. Returns all that the file holds, or will.
    pub(super) fn save_or_warn<D: Document>(&self, new: D) -> D {
        self.notices.unless_told(self.save(new));
        self.read()
    }

    fn waiting_change<D: Document>(&self) -> Option<D> {
        self.waiting::<Change<D>>(&self.file(D::FILE).path).map(|change| change.0.clone())
    }
}
