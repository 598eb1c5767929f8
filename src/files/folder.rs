//! A folder of levels, read as a lesson.

use std::path::{Path, PathBuf};

use super::error::{Complaint, FileError};
use super::source::{Loaded, Source};
use crate::puzzle::Level;

/// The levels in a folder, with `2` before `10`. A file that is no level becomes a notice; having none is an error.
///
/// Hidden files, editors' backups and folders inside it are passed over.
pub fn read_folder(folder: &Path) -> Result<Loaded<Vec<(PathBuf, Level)>>, FileError> {
    let name = folder.display().to_string();
    let entries = folder.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = entries.map_err(|error| Complaint::unreadable(&error).about(&name))?;
    // Only ordinary files: opening a pipe would wait for a writer.
    paths.retain(|path| path.is_file() && !file_name(path).starts_with('.') && !file_name(path).ends_with('~'));
    paths.sort_by_cached_key(|path| {
        (natural_key(&path.file_stem().unwrap_or_default().to_string_lossy()), path.clone())
    });
    let mut lesson = Loaded { value: Vec::new(), notices: Vec::new() };
    for path in paths {
        match Source::from_path(&path).and_then(|source| source.level()) {
            Ok(level) => {
                lesson.notices.extend(level.notices);
                lesson.value.push((path, level.value));
            }
            Err(error) => lesson.notices.push(format!("left out {}", error.summary())),
        }
    }
    if lesson.value.is_empty() {
        let help = lesson.notices.first().map_or("put level files in it", String::as_str);
        return Err(Complaint::new("this folder holds no level", help).about(&name));
    }
    Ok(lesson)
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Lower case, with every number padded to one length, so that numbers sort by value.
fn natural_key(name: &str) -> String {
    let name = name.to_lowercase();
    let runs = name.as_bytes().chunk_by(|left, right| left.is_ascii_digit() == right.is_ascii_digit());
    let padded = |run: &[u8]| {
        let text = String::from_utf8_lossy(run);
        if run[0].is_ascii_digit() { format!("{text:0>40}") } else { text.into_owned() }
    };
    runs.map(padded).collect()
}
