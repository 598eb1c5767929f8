//! The computer's own files.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

pub fn exists(path: &Path) -> bool {
    path.exists()
}

pub fn is_file(path: &Path) -> bool {
    path.is_file()
}

pub fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

/// A reader and its length, which is 0 for a pipe or a device.
pub fn open(path: &Path) -> io::Result<(impl Read, u64)> {
    let about = path.metadata()?;
    if about.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    Ok((File::open(path)?, about.len()))
}

/// The files and folders in a folder, in any order.
pub fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = folder.read_dir()?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    // Opening a pipe would wait for a writer. A broken link stays, so that it is reported.
    paths.retain(|path| !path.metadata().is_ok_and(|about| !about.is_file() && !about.is_dir()));
    Ok(paths)
}

/// Afterwards the file holds all of `bytes`, or is as it was. A link is followed; a pipe or a device is written to.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if path.metadata().is_ok_and(|about| !about.is_file()) {
        return std::fs::write(path, bytes);
    }
    replace(&path.canonicalize().unwrap_or_else(|_| path.to_owned()), bytes, File::sync_all)
}

fn replace(path: &Path, bytes: &[u8], sync: fn(&File) -> io::Result<()>) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    // `commit` syncs too, but if that fails it leaves its temporary file behind.
    match sync(&file).and_then(|()| file.commit()) {
        Err(error) if is_refusal(&error) => replace_without_sync(path, bytes),
        outcome => outcome,
    }
}

/// Whether a drive does not do what was asked, as opposed to having failed at it. On macOS a sync is `F_FULLFSYNC`,
/// which a network folder refuses.
fn is_refusal(error: &io::Error) -> bool {
    // ENOTTY and ENOTSUP, for which the standard library has no kind.
    let is_on_a_mac = cfg!(target_os = "macos") && matches!(error.raw_os_error(), Some(25 | 45));
    is_on_a_mac || matches!(error.kind(), io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput)
}

fn replace_without_sync(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let temporary = path.with_file_name(format!(".fall-in-{:016x}", rand::random::<u64>()));
    let mut options = File::options();
    // O_SYNC, so that a server that is full fails the write. A failure at closing would go unseen.
    #[cfg(target_os = "macos")]
    std::os::unix::fs::OpenOptionsExt::custom_flags(&mut options, 0x80);
    let mut file = options.write(true).create_new(true).open(&temporary)?;
    if let Ok(old) = path.metadata() {
        // Such drives often have no permissions to set.
        _ = file.set_permissions(old.permissions());
    }
    let written = file.write_all(bytes);
    drop(file);
    written.and_then(|()| std::fs::rename(&temporary, path)).inspect_err(|_| _ = std::fs::remove_file(&temporary))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether "new" was saved over "old", and what each file in the folder then holds.
    fn save_with(sync: fn(&File) -> io::Result<()>) -> (bool, Vec<String>) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("save");
        std::fs::write(&path, "old").unwrap();
        let reader = File::open(&path).unwrap();
        let is_saved = replace(&path, b"new", sync).is_ok();
        assert_eq!(io::read_to_string(reader).unwrap(), "old", "the old file is replaced, never written to");
        (is_saved, entries(folder.path()).unwrap().iter().map(|file| std::fs::read_to_string(file).unwrap()).collect())
    }

    #[test]
    fn a_drive_that_refuses_to_sync_is_saved_to_all_the_same() {
        assert_eq!(save_with(|_| Err(io::ErrorKind::Unsupported.into())), (true, vec!["new".into()]));
    }

    #[test]
    fn a_sync_that_fails_leaves_the_old_file_and_nothing_else() {
        assert_eq!(save_with(|_| Err(io::ErrorKind::StorageFull.into())), (false, vec!["old".into()]));
    }
}
