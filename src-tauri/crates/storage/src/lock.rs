use std::fs::{File, TryLockError};
use std::path::Path;

/// Keeps other processes off a file until it is dropped, or its process dies.
///
/// The lock file stays. If it went, one process could lock the old file and another a new one.
pub struct Lock {
    _held: Option<File>,
}

#[derive(Debug)]
pub struct LockedElsewhere;

impl Lock {
    /// Where nothing can be locked, as in a read-only folder or on Android, the lock counts as
    /// held: playing matters more.
    pub(crate) fn take(path: &Path) -> Result<Self, LockedElsewhere> {
        let Ok(file) = File::create(path) else { return Ok(Self::none()) };
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(LockedElsewhere),
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Self { _held: Some(file) }),
        }
    }

    pub fn none() -> Self {
        Self { _held: None }
    }
}
