//! The data folder as the session sees it: which record lies in which file, and how to cope when
//! one can't be read or written. It works on any store.

mod fingerprint;
mod game_files;
mod games;
mod import;
mod keeper;
mod layouts;
mod nearby;
mod options;
mod progress;
mod revisions;
mod screen;
mod seats;
mod studies;
mod task;

pub use import::{Importer, Source};
pub use keeper::Archive;
pub use options::OPTIONS_FILE;
pub(crate) use task::{Answer, Change, Health, Layout, NearbyFiles, Page, Resumed, Task};
pub use task::{Outcome, Startup, StoreTask};
