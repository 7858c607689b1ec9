//! A [`Folder`] holds versioned JSON files in a [`Store`], which may be a disk or just [`Memory`].
//!
//! A damaged file is set aside. One that can't be read, or is from a newer version, is left alone.

mod folder;
mod format;
mod memory;
mod store;
mod troubles;

pub use folder::Folder;
pub use format::{Format, Found, Migration, parse};
pub use memory::Memory;
pub use store::{Lock, LockedElsewhere, Store, Writing};
pub use troubles::{Trouble, Troubles};
