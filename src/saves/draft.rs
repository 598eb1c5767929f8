//! The workshop's unsaved work: the draft on the bench, and spare drafts that had to make way for it.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use serde::{Deserialize, Serialize};

use super::backlog::Unwritten;
use super::file::{SaveFile, from_versioned};
use super::fingerprint::Fingerprint;
use super::lock::Lock;
use super::{SaveError, Store, locked};
use crate::workshop::Draft;

pub const DRAFT_FILE: &str = "draft.json";
const SPARE_FOLDER: &str = "drafts";
const MADE_WAY: &str = "Another window has unsaved work in the workshop, so this draft is kept under Other drafts.";

#[derive(Serialize, Deserialize)]
pub struct DraftFile {
    pub draft: Draft,
}

/// Takes each change without touching the disk, so that another thread can write it. Clones share one draft.
#[derive(Clone)]
pub struct DraftSaver {
    store: Store,
    writer: Arc<DraftWriter>,
}

#[derive(Debug)]
struct DraftWriter {
    newest: Mutex<Draft>,
    stored: Mutex<Stored>,
}

#[derive(Clone, Debug)]
struct Stored {
    /// What this window last read or wrote.
    draft: Draft,
    /// Where that is, if another window's unsaved work has the bench's file.
    spare: Option<SaveFile>,
}

impl DraftSaver {
    /// Also gives the draft that was kept.
    pub fn open(store: &Store) -> (Self, Draft) {
        let writer = store.waiting(&store.file(DRAFT_FILE).path).unwrap_or_else(|| {
            let draft = store.load_draft(&store.file(DRAFT_FILE)).unwrap_or_default();
            Arc::new(DraftWriter { newest: draft.clone().into(), stored: Stored { draft, spare: None }.into() })
        });
        let draft = locked(&writer.newest).clone();
        (Self { store: store.clone(), writer }, draft)
    }

    /// Never waits for the disk.
    pub fn set(&self, draft: Draft) {
        *locked(&self.writer.newest) = draft;
    }

    /// Writes the newest draft if that has not been done. A failure is a notice.
    pub fn flush(&self) {
        let newest = locked(&self.writer.newest).clone();
        if newest != locked(&self.writer.stored).draft {
            self.store.notices.unless_told(self.store.submit(|| self.writer.clone()));
        }
    }
}

impl Unwritten for DraftWriter {
    fn path(&self, store: &Store) -> PathBuf {
        store.file(DRAFT_FILE).path
    }

    fn write(&self, store: &Store) -> Result<(), SaveError> {
        let (draft, own) = (locked(&self.newest).clone(), locked(&self.stored).clone());
        store.register_profile();
        let bench_file = store.file(DRAFT_FILE);
        let lock = bench_file.lock()?;
        let found = bench_file.examine(&lock, from_versioned::<DraftFile>)?.map(|found| found.draft);
        let is_own =
            |found: &Draft| found.has_same_work(&draft) || own.spare.is_none() && found.has_same_work(&own.draft);
        let mut spare = None;
        if found.is_none_or(|found| !found.unsaved || is_own(&found)) {
            bench_file.write_json(&lock, &DraftFile { draft: draft.clone() })?;
        } else if draft.unsaved {
            let file = own.spare.clone().unwrap_or_else(|| store.new_spare_file());
            file.write_json(&lock, &DraftFile { draft: draft.clone() })?;
            store.notices.add(MADE_WAY);
            spare = Some(file);
        }
        // A spare that is now on the bench, or that this one has replaced, is spare no longer.
        for (file, other) in store.spare_files() {
            let is_at = |place: &Option<SaveFile>| place.as_ref().is_some_and(|place| place.path == file.path);
            if !is_at(&spare) && (is_at(&own.spare) || other.has_same_work(&draft)) {
                file.storage.remove(&file.path).ok();
            }
        }
        *locked(&self.stored) = Stored { draft, spare };
        Ok(())
    }
}

impl Store {
    /// Unsaved drafts from an import, from a second window, or that the player has put aside.
    pub fn spare_drafts(&self) -> Vec<Draft> {
        let mut drafts: Vec<Draft> = self.spare_files().into_iter().map(|(_, draft)| draft).collect();
        drafts.sort_by_key(|draft| draft.title.to_lowercase());
        drafts
    }

    /// Keeps it among the spare drafts, unless it is there already.
    pub fn put_draft_aside(&self, draft: &Draft) -> Result<(), SaveError> {
        self.write_spare(&self.file(DRAFT_FILE).lock()?, draft.clone())
    }

    /// The draft on the bench first, and then every other that is unsaved, whether or not it has reached the disk.
    pub(super) fn all_drafts(&self) -> Vec<Draft> {
        let file = self.file(DRAFT_FILE);
        let waiting = self.waiting::<DraftWriter>(&file.path);
        let mut drafts: Vec<Draft> = self.load_draft(&file).into_iter().chain(self.spare_drafts()).collect();
        if let Some(writer) = waiting {
            let outdated = locked(&writer.stored).draft.clone();
            drafts.retain(|draft| *draft != outdated);
            drafts.insert(0, locked(&writer.newest).clone());
        }
        drafts
    }

    /// It takes the bench only if that holds no unsaved work. Returns whether it became a new spare.
    pub(super) fn import_draft(&self, draft: Draft) -> Result<bool, SaveError> {
        // Its file was in another profile.
        let draft = draft.belonging_to(None, None);
        let own = self.all_drafts();
        // One with no unsaved work is a level that is imported anyway, or a copy of one.
        if !draft.unsaved && !own.is_empty() || own.iter().any(|own| own.has_same_work(&draft)) {
            return Ok(false);
        }
        let file = self.file(DRAFT_FILE);
        let lock = file.lock()?;
        let is_taken = file.examine(&lock, from_versioned::<DraftFile>)?.is_some_and(|own| own.draft.unsaved);
        if is_taken || self.waiting::<DraftWriter>(&file.path).is_some() {
            self.write_spare(&lock, draft).map(|()| true)
        } else {
            file.write_json(&lock, &DraftFile { draft }).map(|()| false)
        }
    }

    fn write_spare(&self, lock: &Lock, draft: Draft) -> Result<(), SaveError> {
        if self.spare_drafts().iter().any(|spare| spare.has_same_work(&draft)) {
            return Ok(());
        }
        self.new_spare_file().write_json(lock, &DraftFile { draft })
    }

    pub(super) fn new_spare_file(&self) -> SaveFile {
        self.file(&format!("{SPARE_FOLDER}/{}.json", Fingerprint::random()))
    }

    fn spare_files(&self) -> Vec<(SaveFile, Draft)> {
        let names = self.names_in(SPARE_FOLDER).into_iter().filter(|name| name.ends_with(".json"));
        let files = names.map(|name| self.file(&name));
        files.filter_map(|file| self.load_draft(&file).map(|draft| (file, draft))).collect()
    }

    /// Saving may write over a level of this profile, and over no other file.
    fn load_draft(&self, file: &SaveFile) -> Option<Draft> {
        let DraftFile { draft } = file.load()?;
        let is_own = draft.file.as_ref().is_some_and(|level| level.starts_with(self.data_folder()));
        Some(if is_own { draft } else { draft.belonging_to(None, None) })
    }
}
