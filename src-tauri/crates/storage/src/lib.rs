//! The data folder: versioned JSON files that are replaced atomically, and their locks.
//!
//! A file that can't be read is set aside, and one from a newer version is left alone. Neither is
//! ever overwritten.

mod folder;
mod lock;
mod medium;

pub use folder::{Folder, Format, Found};
pub use lock::{Lock, LockedElsewhere};
pub use medium::{AtomicFile, HastyFile, Medium, PrivateFile};
