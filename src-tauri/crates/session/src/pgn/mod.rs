//! A game that was played in this app, as PGN and back.

mod read;
mod tags;
mod write;

pub(crate) use read::{Lineup, day, is_untouched_export, lineup, noon, started, unfinished_game};
pub(crate) use write::{Writer, result};
