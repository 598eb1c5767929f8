//! Files that the player names, chooses or is given. Everything here may be slow, so it belongs in a task.

use std::path::{Path, PathBuf};

pub use super::system::files::{export, is_lasting, typed_path};
use crate::files::{file_stem, volume, write_atomically};

/// What the system's own dialog asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    File,
    Folder,
}

/// Whether a file that is dropped on the window reaches the game. Under Wayland, the window library hears of none.
pub fn takes_drops() -> bool {
    let is_set = |name: &&str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    !(cfg!(target_os = "linux") && ["WAYLAND_DISPLAY", "WAYLAND_SOCKET"].iter().any(is_set))
}

/// A file in `folder` named after the title, and numbered if that name is taken.
pub fn unused_path(folder: &Path, title: &str, ending: &str) -> PathBuf {
    let stem = file_stem(title);
    let numbered = (2..).map(|number| format!("{stem}-{number}"));
    let mut paths = [stem.clone()].into_iter().chain(numbered).map(|name| folder.join(format!("{name}.{ending}")));
    paths.find(|path| !volume::exists(path)).unwrap_or_default()
}

/// Writes a file whole, or says why not in a sentence.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), String> {
    write_atomically(path, bytes).map_err(|error| format!("{} could not be written: {error}", path.display()))
}
