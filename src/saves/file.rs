//! What all saved files have in common: a version, a lock, and never being overwritten when damaged or newer.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::error::shown;
use super::lock::Lock;
use super::notices::Notices;
use super::{SaveError, Storage};

/// The format that is written. Every earlier one is read by the same code, since each only adds to the last.
const FORMAT: u64 = 3;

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
        Ok(Version { format: 1..=FORMAT }) => serde_json::from_slice(json).map_err(|_| Unusable::Damaged),
        Ok(Version { format }) if format > FORMAT => Err(Unusable::Newer),
        _ => Err(Unusable::Damaged),
    }
}

#[derive(Clone, Debug)]
pub struct SaveFile {
    pub storage: Arc<dyn Storage>,
    pub path: PathBuf,
    pub notices: Notices,
}

impl SaveFile {
    pub fn lock(&self) -> Result<Lock, SaveError> {
        Lock::take(&*self.storage, &self.path, PATIENCE)
    }

    /// For a game, whose lock is held for as long as it is played.
    pub fn lock_at_once(&self) -> Result<Lock, SaveError> {
        Lock::take(&*self.storage, &self.path, Duration::ZERO)
    }

    /// `None` if there is no such file.
    pub fn bytes(&self) -> Result<Option<Vec<u8>>, SaveError> {
        self.storage.read(&self.path).map_err(|error| SaveError::Read(self.path.clone(), error))
    }

    /// Reads the file and sets it aside if it is damaged. Unless this fails, the holder of the lock may then write.
    pub fn examine<T>(&self, _: &Lock, decode: impl Fn(&[u8]) -> Result<T, Unusable>) -> Result<Option<T>, SaveError> {
        match self.bytes()?.as_deref().map(decode).transpose() {
            Ok(content) => Ok(content),
            Err(Unusable::Newer) => Err(SaveError::Newer(self.path.clone())),
            Err(Unusable::Damaged) => {
                let aside = self.free_name("damaged");
                let moved = self.storage.rename(&self.path, &aside);
                moved.map_err(|error| SaveError::Damaged(self.path.clone(), error))?;
                self.notices.add(format!("A save was damaged, and has been set aside as {}.", shown(&aside)));
                Ok(None)
            }
        }
    }

    /// Where the file goes if it is set aside for this reason; earlier ones keep their places.
    pub fn free_name(&self, reason: &str) -> PathBuf {
        let mut names = (1..u32::MAX).map(|number| self.path.with_added_extension(format!("{reason}-{number}")));
        names.find(|name| !matches!(self.storage.read_part(name, 0, 0), Ok(Some(_)))).unwrap_or_default()
    }

    pub fn write(&self, _: &Lock, bytes: &[u8]) -> Result<(), SaveError> {
        self.storage.write(&self.path, bytes).map_err(|error| self.write_error(error))
    }

    pub fn write_json(&self, lock: &Lock, content: &impl Serialize) -> Result<(), SaveError> {
        let json = serde_json::to_string_pretty(&versioned(content)).map_err(|error| self.write_error(error))?;
        self.write(lock, (json + "\n").as_bytes())
    }

    pub fn write_error(&self, error: impl Into<io::Error>) -> SaveError {
        SaveError::Write(self.path.clone(), error.into())
    }

    /// The content of a JSON file; `None`, perhaps with a notice, if there is none to be had.
    pub fn load<T: DeserializeOwned>(&self) -> Option<T> {
        self.load_with(from_versioned, Self::lock)
    }

    /// The lock is taken only to set a damaged file aside.
    pub fn load_with<T>(
        &self,
        decode: impl Fn(&[u8]) -> Result<T, Unusable>,
        lock: impl Fn(&Self) -> Result<Lock, SaveError>,
    ) -> Option<T> {
        match decode(&self.notices.unless_told(self.bytes())??) {
            Ok(content) => return Some(content),
            Err(Unusable::Newer) => self.notices.add(SaveError::Newer(self.path.clone())),
            // Read again under the lock: another window may just have put a sound file in its place.
            Err(Unusable::Damaged) => match lock(self) {
                Ok(lock) => return self.notices.unless_told(self.examine(&lock, decode))?,
                Err(_) => self.notices.add(format!("{} is damaged, and has been left as it is.", shown(&self.path))),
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
        self.write_json(&lock, &change(self.examine(&lock, from_versioned)?))
    }
}
