//! The files that `web/files.js` keeps. A folder is the common beginning of its files' paths.

use std::collections::BTreeSet;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};

mod page {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(js_namespace = ["fallIn", "files"])]
    extern "C" {
        pub fn has(path: &str) -> bool;
        pub fn read(path: &str, skipped: usize, most: usize) -> Option<Vec<u8>>;
        /// The name of the browser's exception, if it refuses.
        pub fn write(path: &str, bytes: &[u8]) -> Option<String>;
        pub fn append(path: &str, bytes: &[u8]) -> bool;
        pub fn remove(path: &str) -> bool;
        pub fn under(folder: &str) -> Vec<String>;
    }
}

pub fn exists(path: &Path) -> bool {
    is_file(path) || is_folder(path)
}

pub fn is_file(path: &Path) -> bool {
    page::has(&path.to_string_lossy())
}

pub fn is_folder(path: &Path) -> bool {
    !files_under(path).is_empty()
}

/// A reader and its length.
pub fn open(path: &Path) -> io::Result<(impl Read, u64)> {
    let missing = || if is_folder(path) { io::ErrorKind::IsADirectory } else { io::ErrorKind::NotFound };
    let bytes = read_part(path, 0, usize::MAX).ok_or_else(missing)?;
    let length = bytes.len() as u64;
    Ok((Cursor::new(bytes), length))
}

/// The files and folders in a folder, in any order.
pub fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entry = |file: &PathBuf| Some(folder.join(file.strip_prefix(folder).ok()?.iter().next()?));
    let entries: BTreeSet<PathBuf> = files_under(folder).iter().filter_map(entry).collect();
    if entries.is_empty() { Err(io::ErrorKind::NotFound.into()) } else { Ok(entries.into_iter().collect()) }
}

/// Afterwards the file holds all of `bytes`, or is as it was.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    match page::write(&path.to_string_lossy(), bytes).as_deref() {
        None => Ok(()),
        Some("QuotaExceededError") => Err(io::Error::new(io::ErrorKind::StorageFull, "the browser's storage is full")),
        Some(_) => Err(io::Error::new(io::ErrorKind::PermissionDenied, "this browser does not let the game save")),
    }
}

/// Up to `most` bytes, after the first `skipped`.
pub fn read_part(path: &Path, skipped: usize, most: usize) -> Option<Vec<u8>> {
    page::read(&path.to_string_lossy(), skipped, most)
}

pub fn append(path: &Path, bytes: &[u8]) -> io::Result<()> {
    found(page::append(&path.to_string_lossy(), bytes))
}

pub fn remove(path: &Path) -> io::Result<()> {
    found(page::remove(&path.to_string_lossy()))
}

/// At any depth.
pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    page::under(&folder.to_string_lossy()).into_iter().map(PathBuf::from).collect()
}

fn found(is_found: bool) -> io::Result<()> {
    if is_found { Ok(()) } else { Err(io::ErrorKind::NotFound.into()) }
}
