//! What all saved files have in common: a version, a lock, and never being overwritten when damaged or newer.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;
use std::{fs, io};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::SaveError;
use super::error::shown;
use super::lock::Lock;
use crate::files::write_atomically;

const FORMAT: u64 = 1;

/// Far longer than another window holds the lock of a JSON file.
const PATIENCE: Duration = Duration::from_secs(5);

/// Why a file's bytes cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unusable {
    Newer,
    Damaged,
}

#[derive(Serialize, Deserialize)]
struct Version {
    format: u64,
}

/// `content`, with the version as its first key.
pub fn versioned(content: &impl Serialize) -> impl Serialize {
    #[derive(Serialize)]
    struct Versioned<T> {
        format: u64,
        #[serde(flatten)]
        content: T,
    }
    Versioned { format: FORMAT, content }
}

/// Reads the version before the rest, which a newer version may have changed in any way.
pub fn from_versioned<T: DeserializeOwned>(json: &[u8]) -> Result<T, Unusable> {
    // Notepad adds this to a file of settings that is edited in it.
    let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json);
    match serde_json::from_slice(json) {
        Ok(Version { format: FORMAT }) => serde_json::from_slice(json).map_err(|_| Unusable::Damaged),
        Ok(Version { format }) if format > FORMAT => Err(Unusable::Newer),
        _ => Err(Unusable::Damaged),
    }
}

/// Things to tell the player, each once.
#[derive(Clone, Debug, Default)]
pub struct Notices(Arc<Mutex<(Vec<String>, HashSet<String>)>>);

impl Notices {
    pub fn add(&self, notice: impl ToString) {
        let (waiting, ever) = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if ever.insert(notice.to_string()) {
            waiting.push(notice.to_string());
        }
    }

    pub fn take(&self) -> Vec<String> {
        std::mem::take(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner).0)
    }

    /// The value, or a notice of why there is none.
    pub fn unless_told<T>(&self, result: Result<T, SaveError>) -> Option<T> {
        result.map_err(|error| self.add(error)).ok()
    }
}

pub struct SaveFile<'a> {
    pub path: PathBuf,
    pub notices: &'a Notices,
}

impl SaveFile<'_> {
    pub fn lock(&self) -> Result<Lock, SaveError> {
        Lock::take(&self.path, PATIENCE)
    }

    /// `None` if there is no such file.
    pub fn bytes(&self) -> Result<Option<Vec<u8>>, SaveError> {
        match fs::read(&self.path) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => Ok(None),
            Err(error) => Err(SaveError::Read(self.path.clone(), error)),
        }
    }

    /// Reads the file and sets it aside if it is damaged. Unless this fails, the holder of the lock may then write.
    pub fn examine<T>(&self, _: &Lock, decode: impl Fn(&[u8]) -> Result<T, Unusable>) -> Result<Option<T>, SaveError> {
        match self.bytes()?.as_deref().map(decode).transpose() {
            Ok(content) => Ok(content),
            Err(Unusable::Newer) => Err(SaveError::Newer(self.path.clone())),
            Err(Unusable::Damaged) => {
                let aside = self.free_name();
                fs::rename(&self.path, &aside).map_err(|error| SaveError::Damaged(self.path.clone(), error))?;
                self.notices.add(format!("A save was damaged, and has been set aside as {}.", shown(&aside)));
                Ok(None)
            }
        }
    }

    /// Where the file goes if it is damaged; earlier ones keep their places.
    pub fn free_name(&self) -> PathBuf {
        let names = (1..u32::MAX).map(|number| self.path.with_added_extension(format!("damaged-{number}")));
        names.into_iter().find(|name| name.symlink_metadata().is_err()).unwrap_or_default()
    }

    pub fn write(&self, _: &Lock, bytes: &[u8]) -> Result<(), SaveError> {
        write_atomically(&self.path, bytes).map_err(|error| self.write_error(error))
    }

    pub fn write_error(&self, error: impl Into<io::Error>) -> SaveError {
        SaveError::Write(self.path.clone(), error.into())
    }

    /// Tells of damage that was found without the lock, and so cannot be set aside.
    pub fn report_damage(&self) {
        self.notices.add(format!("{} is damaged, and has been left as it is.", shown(&self.path)));
    }

    /// The content of a JSON file; `None`, perhaps with a notice, if there is none to be had.
    pub fn load<T: DeserializeOwned>(&self) -> Option<T> {
        match from_versioned(&self.notices.unless_told(self.bytes())??) {
            Ok(content) => return Some(content),
            Err(Unusable::Newer) => self.notices.add(SaveError::Newer(self.path.clone())),
            // Read again under the lock: another window may just have put a sound file in its place.
            Err(Unusable::Damaged) => match self.lock() {
                Ok(lock) => return self.notices.unless_told(self.examine(&lock, from_versioned))?,
                Err(_) => self.report_damage(),
            },
        }
        None
    }

    /// Changes a JSON file while no other window can. `change` gets `None` if there is no file yet.
    pub fn update<T>(&self, change: impl FnOnce(Option<T>) -> T) -> Result<(), SaveError>
    where
        T: Serialize + DeserializeOwned,
    {
        let lock = self.lock()?;
        let new = change(self.examine(&lock, from_versioned)?);
        let json = serde_json::to_string_pretty(&versioned(&new)).map_err(|error| self.write_error(error))?;
        self.write(&lock, (json + "\n").as_bytes())
    }
}
