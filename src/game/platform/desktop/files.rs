//! Paths that the player types, and files that are left for him to find.

use std::path::{Path, PathBuf};

use crate::game::platform::files::{unused_path, write};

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

/// Whether a path that the player has chosen will lead anywhere at the next start.
pub fn is_lasting(_path: &Path) -> bool {
    true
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
