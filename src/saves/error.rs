//! Why something was not saved or read.

use std::io;
use std::path::{Path, PathBuf};

use super::export::LARGEST_EXPORT;
use super::profile::LONGEST_NAME;
use crate::language::plain;

/// `Display` is a sentence for the player.
#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("Could not save to {}: {}.", shown(.0), cause(.1))]
    Write(PathBuf, #[source] io::Error),
    #[error("Could not delete {}: {}.", shown(.0), cause(.1))]
    Delete(PathBuf, #[source] io::Error),
    #[error("Could not read {}: {}.", shown(.0), cause(.1))]
    Read(PathBuf, #[source] io::Error),
    #[error("{} is from a newer version of Fall In. It is left alone, and nothing is saved in its place.", shown(.0))]
    Newer(PathBuf),
    #[error("{} is damaged and cannot be set aside ({}), so nothing is saved in its place.", shown(.0), cause(.1))]
    Damaged(PathBuf, #[source] io::Error),
    #[error("Another window is using the same save, so this one does not write to it.")]
    InUse,
    #[error("This is not a profile that Fall In exported, or it is damaged. Nothing was imported.")]
    NotAnExport,
    #[error("This profile is from a newer version of Fall In. Nothing was imported.")]
    NewerExport,
    #[error("A profile's file can hold at most {} MiB.", LARGEST_EXPORT >> 20)]
    ExportSize,
    #[error("Another window is playing as this profile, so it was not deleted.")]
    ProfileInUse,
    #[error("A profile needs a name of 1 to {LONGEST_NAME} characters.")]
    ProfileName,
}

pub fn shown(path: &Path) -> String {
    plain(&path.to_string_lossy()).into_owned()
}

fn cause(error: &io::Error) -> String {
    match error.kind() {
        // It comes with words of our own.
        _ if error.get_ref().is_some() => error.to_string(),
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => "the disk is full".into(),
        io::ErrorKind::ReadOnlyFilesystem => "the disk is read-only".into(),
        io::ErrorKind::PermissionDenied => "permission is denied".into(),
        io::ErrorKind::NotADirectory | io::ErrorKind::AlreadyExists => "a file is where a folder should be".into(),
        _ => error.to_string(),
    }
}
