//! The computer's own files.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::{LockGuard, Storage};
use crate::files::write_atomically;

#[derive(Clone, Copy, Debug)]
pub struct Disk;

impl Storage for Disk {
    fn read(&self, path: &Path) -> io::Result<Option<Vec<u8>>> {
        unless_missing(fs::read(path))
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        make_parent(path)?;
        write_atomically(path, bytes)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let mut files = Vec::new();
        for entry in unless_missing(fs::read_dir(folder))?.into_iter().flatten() {
            let entry = entry?;
            // A link to a folder is not followed, since it could lead in a circle.
            if entry.file_type()?.is_dir() {
                files.extend(self.list(&entry.path())?);
            } else if entry.path().is_file() {
                files.push(entry.path());
            }
        }
        Ok(files)
    }

    fn read_part(&self, path: &Path, skipped: usize, most: usize) -> io::Result<Option<Vec<u8>>> {
        let Some(mut file) = unless_missing(File::open(path))? else { return Ok(None) };
        let mut bytes = Vec::new();
        file.seek(SeekFrom::Start(skipped as u64))?;
        file.take(most as u64).read_to_end(&mut bytes)?;
        Ok(Some(bytes))
    }

    /// This does not wait for the disk: what it adds survives the process, if not a power cut.
    fn append(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        File::options().append(true).open(path)?.write_all(bytes)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn make_folder(&self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)
    }

    fn remove_folder(&self, folder: &Path) -> io::Result<()> {
        unless_missing(fs::remove_dir_all(folder)).map(drop)
    }

    /// The system frees the lock if the process dies.
    fn try_lock(&self, path: &Path) -> Result<LockGuard, TryLockError> {
        let open = || File::options().create(true).write(true).truncate(false).open(path);
        let file = make_parent(path).and_then(|()| open()).map_err(TryLockError::Error)?;
        file.try_lock()?;
        Ok(Box::new(LockedFile(file)))
    }
}

fn make_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => Ok(None),
        result => result.map(Some),
    }
}

#[derive(Debug)]
struct LockedFile(File);

impl Drop for LockedFile {
    fn drop(&mut self) {
        // Closing is not enough: a child process that is just starting has a copy of the handle.
        self.0.unlock().ok();
    }
}
