//! What the whole-product tests and benchmarks share: processes, and a private LAN to run them on.

#![cfg(target_os = "linux")]
#![allow(clippy::unwrap_used, reason = "all of this is test code")]

mod avahi;
mod desktop;
mod group;
mod kills;
mod lan;
mod long_game;
mod long_log;
mod player;
mod terminal;

use std::env;
use std::path::PathBuf;

pub use desktop::{Desktop, eventually};
pub use group::Group;
pub use kills::{kill_delays, plies_of};
pub use lan::{Host, Lan};
pub use long_game::long_game;
pub use long_log::write_long_log;
pub use player::{Player, start_game, start_game_on, start_game_with};
pub use terminal::{Terminal, status_without_its_terminal};

/// A program of the same build as this test, or of the one that `ATAXX_PROFILE` names.
pub fn built(name: &str) -> PathBuf {
    let mut folder: PathBuf = env::current_exe().unwrap().ancestors().nth(2).unwrap().into();
    env::var_os("ATAXX_PROFILE").inspect(|profile| folder.set_file_name(profile));
    folder.join(name)
}
