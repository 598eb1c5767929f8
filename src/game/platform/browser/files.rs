//! Uploads and downloads.

use std::path::{Path, PathBuf};

use super::page;
use crate::files::file_stem;

/// The only paths are those that the page has given to uploads.
pub fn typed_path(typed: &str) -> PathBuf {
    typed.into()
}

/// An upload goes with its tab. Only the paths of the browser's storage start with a slash.
pub fn is_lasting(path: &Path) -> bool {
    path.has_root()
}

/// Gives the player a new file, and says where it is. The browser chooses the folder.
pub fn export(_folder: &Path, title: &str, ending: &str, bytes: &[u8]) -> Result<String, String> {
    let name = format!("{}.{ending}", file_stem(title));
    page::download(&name, bytes);
    Ok(format!("{name} is in your downloads."))
}
