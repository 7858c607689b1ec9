//! The data folder: versioned JSON files that are replaced atomically, and their locks.
//!
//! A damaged file is set aside. One that can't be read, or is from a newer version, is left alone.

mod atomic;
mod folder;
mod format;
mod lock;
mod medium;
mod troubles;

pub use atomic::replace_file;
pub use folder::Folder;
pub use format::{Format, Found};
pub use lock::{Lock, LockedElsewhere};
pub use medium::{AtomicFile, HastyFile, Medium, PrivateFile};
pub use troubles::{Trouble, Troubles};
