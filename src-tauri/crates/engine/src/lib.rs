//! The computer player. [`Engine`] is its whole interface.

mod eval;
mod level;
mod oversight;
mod score;
mod search;
mod table;

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use ataxx_rules::{Move, Position, SquareSet, bitboard};
pub use level::Level;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use search::Search;
use table::Table;

/// 16 MB.
const TABLE_SLOTS: usize = 1 << 21;

/// A search ends at the first limit that it reaches, but always completes depth 1.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Limits {
    pub depth: Option<u8>,
    pub nodes: Option<u64>,
    pub time: Option<Duration>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    pub best: Move,
    /// For the side to move, in hundredths of a piece.
    pub score: i32,
    /// The deepest iteration that was completed.
    pub depth: u8,
    pub nodes: u64,
}

/// Searches block their thread until a limit is reached or `stop` is set. They give `None` only
/// when the game is over.
pub struct Engine {
    table: Table,
}

impl Default for Engine {
    fn default() -> Self {
        Self { table: Table::new(TABLE_SLOTS) }
    }
}

impl Engine {
    /// Searches at full strength.
    pub fn search(&self, position: &Position, limits: Limits, stop: &AtomicBool) -> Option<Report> {
        let (moves, unseen, table) = (position.legal_moves(), SquareSet::EMPTY, &self.table);
        bitboard::run(position, Search { moves, unseen, tie_break: 0, limits, table, stop })
    }

    /// Chooses a move as `level` would. Below the top level, a seed gives the same move on every
    /// device.
    pub fn play(
        &self,
        position: &Position,
        level: Level,
        seed: u64,
        stop: &AtomicBool,
    ) -> Option<Report> {
        let rng = &mut Pcg32::seed_from_u64(seed);
        let mut moves = position.legal_moves();
        // The search keeps the first of equal moves, so this makes the choice among them random.
        moves.shuffle(rng);

        let mut unseen = SquareSet::EMPTY;
        let table = match level.handicap() {
            None => &self.table,
            Some(handicap) => {
                oversight::drop_stalling(position, &mut moves);
                oversight::overlook_captures(position, &mut moves, handicap.misses_capture, rng);
                unseen = oversight::unseen_squares(position, handicap.misses_reply, rng);
                // Its own table, so that it neither learns from other searches nor misleads them.
                &Table::new(handicap.nodes as usize)
            }
        };
        let limits = Limits { depth: (moves.len() == 1).then_some(1), ..level.limits() };
        let tie_break = rng.random();
        bitboard::run(position, Search { moves, unseen, tie_break, limits, table, stop })
    }
}
