//! The computer's own files.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

pub fn exists(path: &Path) -> bool {
    path.exists()
}

pub fn is_file(path: &Path) -> bool {
    path.is_file()
}

pub fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

/// A reader and its length, which is 0 for a pipe or a device.
pub fn open(path: &Path) -> io::Result<(impl Read, u64)> {
    let about = path.metadata()?;
    if about.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    Ok((File::open(path)?, about.len()))
}

/// The files and folders in a folder, in any order.
pub fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = folder.read_dir()?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    // Opening a pipe would wait for a writer. A broken link stays, so that it is reported.
    paths.retain(|path| !path.metadata().is_ok_and(|about| !about.is_file() && !about.is_dir()));
    Ok(paths)
}

/// Afterwards the file holds all of `bytes`, or is as it was. A link is followed; a pipe or a device is written to.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if path.metadata().is_ok_and(|about| !about.is_file()) {
        return std::fs::write(path, bytes);
    }
    let mut file = AtomicWriteFile::open(path.canonicalize().unwrap_or_else(|_| path.to_owned()))?;
    file.write_all(bytes)?;
    file.commit()
}
