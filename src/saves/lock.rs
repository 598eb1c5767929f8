//! One writer at a time, among windows and among threads. The system frees a lock when its process dies.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use super::SaveError;

#[derive(Debug)]
pub struct Lock(File);

impl Lock {
    /// The lock is on a file beside `path`, since `path` itself is replaced when it is saved.
    pub fn take(path: &Path, patience: Duration) -> Result<Self, SaveError> {
        let failed = |error| SaveError::Write(path.into(), error);
        path.parent().map_or(Ok(()), fs::create_dir_all).map_err(failed)?;
        let file = File::options().create(true).write(true).truncate(false).open(path.with_extension("lock"));
        let (file, asked) = (file.map_err(failed)?, Instant::now());
        loop {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) if asked.elapsed() >= patience => {
                    return Err(SaveError::InUse(path.into()));
                }
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(2)),
                Err(TryLockError::Error(error)) if error.kind() != io::ErrorKind::Unsupported => {
                    return Err(failed(error));
                }
                // Some network drives have no locks, and saving without one is better than never saving.
                _ => return Ok(Self(file)),
            }
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Closing is not enough: a child process that is just starting has a copy of the handle.
        self.0.unlock().ok();
    }
}
