//! The one way in which a command writes a file, so that none destroys somebody's work.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::Failure;
use super::open::STANDARD_INPUT;
use crate::files::{MAX_FILE_BYTES, write_atomically};

/// `--force`, for the commands that write files.
#[derive(clap::Args)]
pub struct ForceFlag {
    /// Replace a file even if it holds something else. The command's own inputs are never replaced
    #[arg(long)]
    pub force: bool,
}

/// Decides which files a command may replace.
pub struct OutputGuard<'a> {
    /// The files and folders that the command reads, as they were given. `-` is standard input.
    pub inputs: &'a [&'a Path],
    /// Whether a file's bytes are an earlier result of this command, which holds nobody's work.
    pub is_own_kind: fn(&[u8]) -> bool,
    pub force: bool,
}

impl OutputGuard<'_> {
    pub fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), Failure> {
        self.write_all(&[(path.to_owned(), bytes)])
    }

    /// If one of the files is refused, none is written.
    pub fn write_all(&self, files: &[(PathBuf, impl AsRef<[u8]>)]) -> Result<(), Failure> {
        for (path, bytes) in files {
            self.check(path, bytes.as_ref())?;
        }
        for (path, bytes) in files {
            write_atomically(path, bytes.as_ref()).map_err(|error| Failure::at(path, error))?;
        }
        Ok(())
    }

    fn check(&self, path: &Path, new: &[u8]) -> Result<(), Failure> {
        // A new file, a pipe and a device hold nothing to lose.
        let Some(target) = path.canonicalize().ok().filter(|target| target.is_file()) else { return Ok(()) };
        let inputs: Vec<PathBuf> = self.inputs.iter().filter_map(|input| real_path(input)).collect();
        let old = beginning(&target, MAX_FILE_BYTES.max(new.len() + 1));
        // Scripts make an empty file with `mktemp`, and then name it as the output.
        let is_expendable = old.is_ok_and(|old| old.is_empty() || old == new || (self.is_own_kind)(&old));
        // An earlier result may lie in a folder that is read, as a table of marks does among the class's work.
        let is_in_input_folder = inputs.iter().any(|input| target.starts_with(input));
        if inputs.contains(&target) || is_in_input_folder && !is_expendable {
            Err(Failure::at(path, "this is one of the command's inputs, so nothing was written; name another file"))
        } else if is_expendable || self.force {
            Ok(())
        } else {
            Err(Failure::at(path, "this file holds something else, so nothing was written; --force replaces it"))
        }
    }
}

/// With every link followed. `None` for what is no file, such as a share code or a pipe.
fn real_path(input: &Path) -> Option<PathBuf> {
    let input = if input == Path::new(STANDARD_INPUT) { Path::new("/dev/stdin") } else { input };
    input.canonicalize().ok()
}

fn beginning(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn guard<'a>(inputs: &'a [&'a Path], force: bool) -> OutputGuard<'a> {
        OutputGuard { inputs, is_own_kind: |old| old.starts_with(b"marks"), force }
    }

    #[test]
    fn only_force_replaces_a_differing_file_of_another_kind() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("out");
        for (old, is_replaced) in [("", true), ("new", true), ("marks of last week", true), ("an essay", false)] {
            fs::write(&path, old).unwrap();
            assert_eq!(guard(&[], false).write(&path, b"new").is_ok(), is_replaced, "{old}");
            assert_eq!(fs::read_to_string(&path).unwrap(), if is_replaced { "new" } else { old });
            guard(&[], true).write(&path, b"new").unwrap();
            assert_eq!(fs::read_to_string(&path).unwrap(), "new");
        }
    }

    #[test]
    fn not_even_force_replaces_an_input_however_it_is_named() {
        let folder = tempfile::tempdir().unwrap();
        let [work, marks] = ["ada.txt", "marks.csv"].map(|name| folder.path().join(name));
        fs::write(&work, "Turn East!").unwrap();
        fs::write(&marks, "marks").unwrap();
        fs::create_dir(folder.path().join("inner")).unwrap();
        assert!(guard(&[&work], true).write(&folder.path().join("inner/../ada.txt"), b"new").is_err());
        assert!(guard(&[folder.path()], true).write(&work, b"new").is_err());
        assert!(guard(&[&marks], true).write(&marks, b"new").is_err());
        assert_eq!(fs::read_to_string(&work).unwrap(), "Turn East!");
        guard(&[folder.path()], false).write(&marks, b"marks again").unwrap();
    }

    #[test]
    fn one_refusal_keeps_all_files_from_being_written() {
        let folder = tempfile::tempdir().unwrap();
        let [first, edited] = ["1.toml", "2.toml"].map(|name| folder.path().join(name));
        fs::write(&edited, "mine").unwrap();
        assert!(guard(&[], false).write_all(&[(first.clone(), "one"), (edited, "two")]).is_err());
        assert!(!first.exists());
    }
}
