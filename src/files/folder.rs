//! A folder of levels, read as a lesson.

use std::path::{Path, PathBuf};

use super::error::{Complaint, FileError};
use super::{Loaded, Source, volume};
use crate::puzzle::Level;

/// The levels in a folder, with `2` before `10`. A file that is no level becomes a notice; having none is an error.
///
/// Folders inside it are passed over.
pub fn read_folder(folder: &Path) -> Result<Loaded<Vec<(PathBuf, Level)>>, FileError> {
    let name = folder.display().to_string();
    let paths = folder_entries(folder)?.into_iter().filter(|path| !volume::is_folder(path));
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

/// The files and folders that people have put in a folder, with `2` before `10`.
pub fn folder_entries(folder: &Path) -> Result<Vec<PathBuf>, FileError> {
    let mut paths =
        volume::entries(folder).map_err(|error| Complaint::unreadable(&error).about(&folder.display().to_string()))?;
    paths.retain(|path| !is_clutter(&path.file_name().unwrap_or_default().to_string_lossy()));
    paths.sort_by_cached_key(|path| {
        (natural_key(&path.file_stem().unwrap_or_default().to_string_lossy()), path.clone())
    });
    Ok(paths)
}

/// Whether a file or folder of this name is hidden, or was left behind by a system or an editor.
pub fn is_clutter(name: &str) -> bool {
    const NAMES: [&str; 8] = [
        "desktop.ini",
        "thumbs.db",
        "ehthumbs.db",
        "$recycle.bin",
        "system volume information",
        "__macosx",
        "icon\r",
        "lost+found",
    ];
    let name = name.to_lowercase();
    // Word keeps `~$name.docx` beside a document that is open.
    NAMES.contains(&name.as_str())
        || [".", "~$"].iter().any(|start| name.starts_with(start))
        || ["~", "zone.identifier"].iter().any(|end| name.ends_with(end))
}

/// Lower case, with every number padded to one length, so that numbers sort by value.
pub fn natural_key(name: &str) -> String {
    let name = name.to_lowercase();
    let runs = name.as_bytes().chunk_by(|left, right| left.is_ascii_digit() == right.is_ascii_digit());
    let padded = |run: &[u8]| {
        let text = String::from_utf8_lossy(run);
        if run[0].is_ascii_digit() { format!("{text:0>40}") } else { text.into_owned() }
    };
    runs.map(padded).collect()
}
