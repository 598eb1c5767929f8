//! One writer at a time, among windows and among threads.

use std::fs::TryLockError;
use std::path::{Path, PathBuf};
use std::time::Duration;

use web_time::Instant;

use super::{LockGuard, SaveError, Storage};

pub const LOCK_EXTENSION: &str = "lock";

/// Leave to write one file.
#[derive(Debug)]
pub struct Lock(Option<LockGuard>);

impl Lock {
    /// Only another holder refuses it. Drives with no locks say so with many errors (ENOLCK, ENOTSUP, ENOSYS, EINVAL
    /// and more), and saving without a lock is better than never saving. If the drive is at fault, the write will tell.
    pub fn take(storage: &dyn Storage, path: &Path, patience: Duration) -> Result<Self, SaveError> {
        let asked = Instant::now();
        loop {
            match storage.try_lock(&Self::file_of(path)) {
                Err(TryLockError::WouldBlock) if asked.elapsed() >= patience => {
                    return Err(SaveError::InUse);
                }
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(2)),
                guard => return Ok(Self(guard.ok())),
            }
        }
    }

    /// The lock is on a file beside `path`, since `path` itself is replaced when it is saved.
    pub fn file_of(path: &Path) -> PathBuf {
        path.with_extension(LOCK_EXTENSION)
    }

    /// Whether it really keeps others out.
    pub fn is_held(&self) -> bool {
        self.0.is_some()
    }
}
