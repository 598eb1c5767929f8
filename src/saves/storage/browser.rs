//! The browser's storage, with the paths as its keys. It has no locks: a game's journal notices a second tab by itself.

use std::io;
use std::path::{Path, PathBuf};

use super::Storage;
use crate::files::volume::browser as volume;

/// The beginning of every key. `web/files.js` stores only the paths that start with a slash.
const ROOT: &str = "/fall-in";

/// What stands for the disk in a browser.
#[derive(Clone, Copy, Debug)]
pub struct Disk;

/// The game's data folder and its settings folder.
pub fn platform_folders() -> [Option<PathBuf>; 2] {
    [Some(ROOT.into()), Some(ROOT.into())]
}

impl Storage for Disk {
    fn read(&self, path: &Path) -> io::Result<Option<Vec<u8>>> {
        self.read_part(path, 0, usize::MAX)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        volume::write_atomically(path, bytes)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        volume::remove(path)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        Ok(volume::files_under(folder))
    }

    fn read_part(&self, path: &Path, skipped: usize, most: usize) -> io::Result<Option<Vec<u8>>> {
        Ok(volume::read_part(path, skipped, most))
    }

    fn append(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        volume::append(path, bytes)
    }
}
