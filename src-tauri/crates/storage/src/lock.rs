use std::fs::{self, File, TryLockError};
use std::path::PathBuf;

/// Keeps other processes off a file until it is dropped, or its process dies.
pub struct Lock {
    held: Option<(PathBuf, File)>,
}

#[derive(Debug)]
pub struct LockedElsewhere;

impl Lock {
    /// Where nothing can be locked, as in a read-only folder or on Android, the lock counts as
    /// held: playing matters more.
    pub(crate) fn take(path: PathBuf) -> Result<Self, LockedElsewhere> {
        let Ok(file) = File::create(&path) else { return Ok(Self::none()) };
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(LockedElsewhere),
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Self { held: Some((path, file)) }),
        }
    }

    pub fn none() -> Self {
        Self { held: None }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        if let Some((path, _)) = &self.held {
            // A lock file that stays behind does no harm.
            let _ = fs::remove_file(path);
        }
    }
}
