//! All that the app needs from the place where its files lie.

use std::any::Any;
use std::io;

/// Files have names such as `games/1.json`. A subfolder is there whenever it is needed.
pub trait Store {
    /// Gives nothing only if it is certain that there is no such file.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Replaces the file in one step, so that a kill leaves the old contents or the new.
    fn write(&self, name: &str, bytes: &[u8], writing: Writing) -> io::Result<()>;

    /// The names within a subfolder, in no order.
    fn list(&self, subfolder: &str) -> io::Result<Vec<String>>;

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()>;

    /// A file that is not there counts as removed.
    fn remove(&self, name: &str) -> io::Result<()>;

    /// The lock is no part of the file, which need not exist.
    fn lock(&self, name: &str) -> Result<Lock, LockedElsewhere>;

    /// Waits a moment, for a lock that others hold only while they change the file.
    fn lock_for_change(&self, name: &str) -> Result<Lock, LockedElsewhere> {
        self.lock(name)
    }

    /// Clears away what a lock has left behind, for a name that will never be used again.
    fn remove_lock(&self, _name: &str) {}

    /// Where a person would find the file. The empty name stands for the whole folder.
    fn locate(&self, name: &str) -> String;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Writing {
    /// It outlasts a power cut.
    Flushed,
    /// Far quicker, for files that can be made again.
    Unflushed,
    /// Flushed, and readable by its owner only from its first moment.
    Private,
}

/// Keeps other programs off a file until it is dropped, or its program dies.
pub struct Lock {
    _guard: Box<dyn Any>,
}

impl Lock {
    pub fn new(guard: impl Any) -> Self {
        Self { _guard: Box::new(guard) }
    }
}

#[derive(Debug)]
pub struct LockedElsewhere;

impl From<LockedElsewhere> for io::Error {
    fn from(_: LockedElsewhere) -> Self {
        io::ErrorKind::ResourceBusy.into()
    }
}
