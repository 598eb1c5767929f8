//! The one way in which saves reach files. A browser's storage fills it too, with the paths as its keys.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod disk;
mod memory;
#[cfg(not(target_family = "wasm"))]
mod places;

use std::fmt::Debug;
use std::fs::TryLockError;
use std::io;
use std::path::{Path, PathBuf};

#[cfg(target_family = "wasm")]
pub use browser::{Disk, platform_folders};
pub use memory::Memory;
#[cfg(not(target_family = "wasm"))]
pub use {disk::Disk, places::platform_folders};

/// The name of the game's own folders.
pub const FOLDER: &str = "fall-in";

/// Holds a lock until it is dropped.
pub type LockGuard = Box<dyn Debug + Send + Sync>;

/// The first four methods are all that a store of keys and values has to supply.
pub trait Storage: Debug + Send + Sync {
    /// `None` if there is no such file.
    fn read(&self, path: &Path) -> io::Result<Option<Vec<u8>>>;

    /// Afterwards the file holds all of `bytes`, or is as it was. Missing folders are made.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    fn remove(&self, path: &Path) -> io::Result<()>;

    /// The files in a folder and in the folders below it, in any order. A missing folder has none.
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;

    /// Up to `most` bytes, after the first `skipped`.
    fn read_part(&self, path: &Path, skipped: usize, most: usize) -> io::Result<Option<Vec<u8>>> {
        Ok(self.read(path)?.map(|bytes| bytes.into_iter().skip(skipped).take(most).collect()))
    }

    /// Adds to a file that exists. A failure may leave the first of the bytes added.
    fn append(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.write(path, &[&self.read(path)?.ok_or(io::ErrorKind::NotFound)?, bytes].concat())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.write(to, &self.read(from)?.ok_or(io::ErrorKind::NotFound)?)?;
        self.remove(from)
    }

    /// Lets other programs see the folder before it has a file.
    fn make_folder(&self, _folder: &Path) -> io::Result<()> {
        Ok(())
    }

    /// With all that it holds. A missing folder is no fault.
    fn remove_folder(&self, folder: &Path) -> io::Result<()> {
        self.list(folder)?.iter().try_for_each(|file| self.remove(file))
    }

    /// Locks the name `path` against other windows and threads, without waiting.
    fn try_lock(&self, _path: &Path) -> Result<LockGuard, TryLockError> {
        Err(TryLockError::Error(io::ErrorKind::Unsupported.into()))
    }
}
