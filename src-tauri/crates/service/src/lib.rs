//! The native shell, for the window and the terminal. It runs a session on a thread of its own, and
//! carries out its effects with real files, threads, sockets and clocks. It decides nothing.

mod atomic;
mod clock;
mod data_dir;
mod disk;
mod export;
mod jobs;
mod network;
mod own_engine;
mod service;
mod shell;

pub use data_dir::{chosen_data_dir, usual_data_dir};
pub use disk::{Disk, OptionsFile};
pub use export::{Exported, FileContents};
pub use service::Service;
pub use shell::Config;
