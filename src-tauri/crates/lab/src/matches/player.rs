//! What the referee asks of a player.

use std::time::Duration;

use anyhow::Result;
use ataxx_rules::{Move, Position};

use super::entrant::Pace;

pub(super) struct Turn<'a> {
    pub(super) position: &'a Position,
    pub(super) pace: Pace,
    /// Red's, then blue's.
    pub(super) clocks: [Duration; 2],
}

pub(super) struct Answer {
    pub(super) mv: Move,
    pub(super) score: Option<i32>,
    pub(super) nodes: u64,
}

pub(super) trait Player {
    fn new_game(&mut self, seed: u64) -> Result<()>;

    fn answer(&mut self, turn: &Turn) -> Result<Answer>;
}
