//! Finds the pupils of a class in a folder, or among files in memory.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use super::Gradebook;
use super::grader::{Grader, HandedIn};
use crate::files::{FileError, Lesson, Source, folder_entries, is_clutter, volume};
use crate::language::Voice;

/// Each file or inner folder of `class` is a pupil; `class` may also be a single file.
///
/// `progress` is told how many of how many have been marked. If it breaks, the rest are left out.
pub fn grade_folder(
    lesson: &Lesson,
    class: &Path,
    voice: Voice,
    mut progress: impl FnMut(usize, usize) -> ControlFlow<()>,
) -> Result<Gradebook, FileError> {
    let (root, entries) = match class.parent().filter(|_| volume::is_file(class)) {
        Some(parent) => (parent, vec![class.to_owned()]),
        None => (class, folder_entries(class)?),
    };
    let name = |path: &Path| path.strip_prefix(root).unwrap_or(path).to_string_lossy().replace('\\', "/");
    let mut grader = Grader::new(lesson, voice);
    for (done, entry) in entries.iter().enumerate() {
        if progress(done, entries.len()).is_break() {
            break;
        }
        let read = |path: PathBuf| HandedIn { name: name(&path), source: Source::from_path(&path) };
        grader.add(&name(entry), volume::is_folder(entry), files_under(entry).into_iter().map(read));
    }
    Ok(grader.finish())
}

/// As [`grade_folder`], for files with their names inside the class, such as `Ada.txt` or `Alan/level 1.txt`.
pub fn grade_files(lesson: &Lesson, files: impl IntoIterator<Item = (String, Vec<u8>)>, voice: Voice) -> Gradebook {
    const SLASHES: [char; 2] = ['/', '\\'];
    let mut entries = BTreeMap::<_, Vec<_>>::new();
    for (place, (name, bytes)) in files.into_iter().enumerate() {
        if !name.split(SLASHES).any(is_clutter) {
            // Two loose files of one name come from two folders, and so from two pupils.
            let entry = name.split_once(SLASHES).map_or((name.as_str(), Some(place)), |(folder, _)| (folder, None));
            entries.entry((entry.0.to_owned(), entry.1)).or_default().push((name, bytes));
        }
    }
    let mut grader = Grader::new(lesson, voice);
    for ((entry, loose), files) in entries {
        let read = |(name, bytes): (String, Vec<u8>)| HandedIn { source: Source::from_bytes(&name, bytes), name };
        grader.add(&entry, loose.is_none(), files.into_iter().map(read));
    }
    grader.finish()
}

/// A file itself, or the files at any depth in a folder. A folder that cannot be listed stays, so that it is reported.
fn files_under(path: &Path) -> Vec<PathBuf> {
    let Ok(entries) = folder_entries(path) else { return vec![path.to_owned()] };
    // A link to a folder may lead round in a circle.
    entries
        .iter()
        .filter(|entry| !(entry.is_symlink() && entry.is_dir()))
        .flat_map(|entry| files_under(entry))
        .collect()
}
