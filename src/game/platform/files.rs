//! Files that the player names, chooses or is given. Everything here may be slow, so it belongs in a task.

use std::path::{Path, PathBuf};

use crate::files::{file_stem, write_atomically};

/// Asks with the system's own dialog. `None` if it was cancelled, or if the system has none.
pub fn choose_file() -> Option<PathBuf> {
    rfd::FileDialog::new().pick_file()
}

pub fn choose_folder() -> Option<PathBuf> {
    rfd::FileDialog::new().pick_folder()
}

/// A path as people type and copy it: perhaps in quotes, as a `file://` address, or starting with `~`.
pub fn typed_path(typed: &str) -> PathBuf {
    let bare = typed.trim().trim_matches(['"', '\'']);
    let address = url::Url::parse(bare).ok().filter(|address| address.scheme() == "file");
    match (address.and_then(|address| address.to_file_path().ok()), Path::new(bare).strip_prefix("~")) {
        (Some(path), _) => path,
        (None, Ok(rest)) => std::env::home_dir().map_or_else(|| bare.into(), |home| home.join(rest)),
        (None, Err(_)) => bare.into(),
    }
}

/// A file in `folder` named after the title, and numbered if that name is taken.
pub fn unused_path(folder: &Path, title: &str, ending: &str) -> PathBuf {
    let stem = file_stem(title);
    let numbered = (2..).map(|number| format!("{stem}-{number}"));
    let mut paths = [stem.clone()].into_iter().chain(numbered).map(|name| folder.join(format!("{name}.{ending}")));
    paths.find(|path| !path.exists()).unwrap_or_default()
}

/// Writes a file whole, or says why not in a sentence.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), String> {
    write_atomically(path, bytes).map_err(|error| format!("{} could not be written: {error}", path.display()))
}

/// Gives the player a new file, and says where it is.
pub fn export(folder: &Path, title: &str, ending: &str, bytes: &[u8]) -> Result<String, String> {
    let path = unused_path(folder, title, ending);
    write(&path, bytes).map(|()| format!("Saved {}", path.display()))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_file_address_is_decoded_and_a_plain_path_is_not() {
        assert_eq!(typed_path(" file:///tmp/Zo%C3%AB%20B/1.toml\n"), Path::new("/tmp/Zoë B/1.toml"));
        assert_eq!(typed_path("'/tmp/100%20.txt'"), Path::new("/tmp/100%20.txt"));
    }
}
