//! What the whole-product tests and benchmarks share: processes, and a private LAN to run them on.

#![cfg(target_os = "linux")]
#![allow(clippy::unwrap_used, reason = "all of this is test code")]

mod avahi;
mod group;
mod lan;
mod player;
mod terminal;

use std::env;
use std::path::PathBuf;

pub use group::Group;
pub use lan::{Host, Lan};
pub use player::{Player, start_game};
pub use terminal::Terminal;

/// A program of the same build as this test.
pub fn built(name: &str) -> PathBuf {
    env::current_exe().unwrap().parent().unwrap().with_file_name(name)
}
