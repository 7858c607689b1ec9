//! The computer player. [`Engine`] is its whole interface.

/// Open to the trainer. It changes with the network, and is no part of the stable interface.
#[doc(hidden)]
pub mod eval;

mod casual;
mod level;
mod limits;
mod oversight;
mod score;
mod search;
mod table;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use ataxx_rules::bitboard::{self, Board, Grid};
use ataxx_rules::{Move, Position};
use casual::Glance;
use eval::Evaluator;
use eval::weights::Weights;
pub use level::Level;
use level::{MOVE_TIME, Style};
pub use limits::{Clock, Limits, Line, Query, Report};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
#[doc(hidden)]
pub use score::LOGIT;
pub use score::{expected_points, plies_to_end};
use search::Search;
use table::Table;

/// Enough to choose among mirror images and near equals, and too little to cost a game.
const FULL_STRENGTH_WHIM: i32 = 3;

/// Searches block their thread until a limit is reached or `stop` is set. They give `None` only
/// when the game is over.
pub struct Engine {
    table: Table,
    threads: usize,
    weights: Option<Arc<Weights>>,
}

impl Default for Engine {
    fn default() -> Self {
        Self::with_table_bytes(Self::DEFAULT_TABLE_BYTES)
    }
}

impl Engine {
    pub const DEFAULT_TABLE_BYTES: usize = 16 << 20;

    pub fn with_table_bytes(bytes: usize) -> Self {
        Self { table: Table::new(bytes), threads: 1, weights: None }
    }

    /// Replaces the table of earlier results with an empty one. Without the memory for that, it
    /// changes nothing and gives `false`.
    #[must_use]
    pub fn set_table_bytes(&mut self, bytes: usize) -> bool {
        Table::try_new(bytes).map(|table| self.table = table).is_some()
    }

    pub fn set_threads(&mut self, threads: usize) {
        self.threads = threads;
    }

    #[doc(hidden)]
    pub fn set_weights(&mut self, weights: Arc<Weights>) {
        self.weights = Some(weights);
    }

    pub fn share_weights_of(&mut self, other: &Self) {
        self.weights.clone_from(&other.weights);
    }

    /// Forgets earlier searches.
    pub fn clear(&mut self) {
        self.table.clear();
    }

    /// The network's score for the side to move, without any search.
    pub fn estimate(&self, position: &Position) -> i32 {
        let (grid, cpu) = (Grid::wide(), fearless_simd::Level::new());
        let mut evaluator = Evaluator::new(self.weights(), position.size(), grid);
        let board = Board::new(grid, position);
        fearless_simd::dispatch!(cpu, simd => evaluator.evaluate(simd, grid, &board))
    }

    /// Searches at full strength, and reports after each depth. On one thread and without a time
    /// limit, the same searches in the same order give the same reports on every CPU.
    pub fn search(
        &self,
        position: &Position,
        query: &Query,
        stop: &AtomicBool,
        mut on_depth: impl FnMut(&Report),
    ) -> Option<Report> {
        self.search_reporting(position, query, stop, &mut on_depth)
    }

    /// Not generic, so that the search is compiled in this crate, which is always optimised.
    fn search_reporting(
        &self,
        position: &Position,
        query: &Query,
        stop: &AtomicBool,
        on_depth: &mut dyn FnMut(&Report),
    ) -> Option<Report> {
        let moves: Vec<_> = query.choices(position).into_iter().map(|mv| (mv, 0)).collect();
        moves.first()?;
        let (lines, search) = (query.lines, self.plan(position, moves, query.limits, stop));
        Some(bitboard::run(position, Search { lines, on_depth: Some(on_depth), ..search }))
    }

    /// Chooses a move as `level` would. Below the top level, a seed gives the same move on every
    /// device.
    pub fn play(
        &self,
        position: &Position,
        level: Level,
        seed: u64,
        stop: &AtomicBool,
    ) -> Option<Move> {
        self.play_within(position, level, seed, &Query::default(), stop)
    }

    /// As [`Self::play`], among the query's moves, and sooner if its limits say so. The top
    /// level uses all the time that a clock allows.
    pub fn play_within(
        &self,
        position: &Position,
        level: Level,
        seed: u64,
        query: &Query,
        stop: &AtomicBool,
    ) -> Option<Move> {
        let rng = &mut Pcg32::seed_from_u64(seed);
        let mut moves = query.choices(position);
        if level < Level::MAX {
            oversight::drop_stalling(position, &mut moves);
        }
        if moves.len() <= 1 {
            return moves.pop();
        }
        let mut limits = query.limits;
        if level < Level::MAX || limits.clock.is_none() {
            limits.time = Some(limits.time.map_or(MOVE_TIME, |time| time.min(MOVE_TIME)));
        }
        let (table, threads, whim) = match level.style() {
            Style::Casual { depth, misses_capture, misses_reply } => {
                moves.shuffle(rng);
                oversight::overlook_captures(position, &mut moves, misses_capture, rng);
                let unseen = oversight::unseen_squares(position, misses_reply, rng);
                return Some(bitboard::run(position, Glance { moves, depth, unseen }));
            }
            Style::Brief { nodes, whim } => {
                limits.nodes = Some(limits.nodes.unwrap_or(u64::MAX).min(nodes.into()));
                // Its own table, so that it neither learns from other searches nor misleads them.
                (&Table::new(8 * nodes as usize), 1, whim)
            }
            Style::Full => (&self.table, self.threads, FULL_STRENGTH_WHIM),
        };
        let haste = oversight::haste(position, self.estimate(position));
        let taste = |mv| (mv, haste * position.gain(mv) as i32 + rng.random_range(-whim..=whim));
        let moves = moves.into_iter().map(taste).collect();
        let search = Search { table, threads, ..self.plan(position, moves, limits, stop) };
        Some(bitboard::run(position, search).best())
    }

    fn plan<'a>(
        &'a self,
        position: &Position,
        moves: Vec<(Move, i32)>,
        limits: Limits,
        stop: &'a AtomicBool,
    ) -> Search<'a> {
        let (size, threads, weights, table) =
            (position.size(), self.threads, self.weights(), &self.table);
        Search { size, moves, lines: 1, limits, threads, weights, table, stop, on_depth: None }
    }

    fn weights(&self) -> &Weights {
        self.weights.as_deref().unwrap_or_else(|| Weights::built_in())
    }
}
