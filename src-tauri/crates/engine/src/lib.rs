//! The computer player. [`Engine`] is its whole interface.

/// Open to the trainer. It changes with the network, and is no part of the stable interface.
#[doc(hidden)]
pub mod eval;

mod allowance;
mod character;
mod habits;
mod limits;
mod material;
mod score;
mod search;
mod strength;
mod table;
mod taste;

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, OnceLock};

use ataxx_rules::bitboard::{self, Board, Grid};
use ataxx_rules::{Move, Position, Tiling};
pub use character::Character;
use eval::Evaluator;
pub use eval::weights::Weights;
pub use limits::{Clock, Limits, Line, Query, Report};
use material::MaterialSearch;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
#[doc(hidden)]
pub use score::LOGIT;
pub use score::{expected_points, plies_to_end};
#[doc(hidden)]
pub use search::Tuning;
use search::{Candidate, Search};
pub use strength::{Level, Strength};
use strength::{MOVE_TIME, Style};
use table::Table;
use taste::Taste;

/// Enough to choose among mirror images and near equals, and too little to cost a game.
const FULL_STRENGTH_TEMPERATURE: i32 = 3;

/// Searches block their thread until a limit is reached or `stop` is set. They give `None` only
/// when the game is over.
pub struct Engine {
    table: Table,
    threads: usize,
    /// For each tiling.
    weights: [OnceLock<Arc<Weights>>; 2],
    tuning: Tuning,
}

impl Default for Engine {
    fn default() -> Self {
        Self::with_table_bytes(Self::DEFAULT_TABLE_BYTES)
    }
}

impl Engine {
    pub const DEFAULT_TABLE_BYTES: usize = 16 << 20;

    pub fn with_table_bytes(bytes: usize) -> Self {
        let (weights, tuning) = Default::default();
        Self { table: Table::new(bytes), threads: 1, weights, tuning }
    }

    /// An engine with the same weights, one thread, and an empty table of its own.
    #[must_use]
    pub fn sibling(&self, table_bytes: usize) -> Self {
        Self { weights: self.weights.clone(), ..Self::with_table_bytes(table_bytes) }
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

    /// In place of the built-in ones for their tiling. WebAssembly has none, so there this is due
    /// before anything that [needs the network](Strength::needs_network).
    pub fn set_weights(&mut self, weights: Arc<Weights>) {
        let tiling = weights.tiling();
        self.weights[tiling as usize] = weights.into();
        self.clear();
    }

    #[doc(hidden)]
    pub fn tuning(&mut self) -> &mut Tuning {
        &mut self.tuning
    }

    /// Forgets earlier searches.
    pub fn clear(&mut self) {
        self.table.clear();
    }

    /// The network's score for the side to move, without any search.
    pub fn estimate(&self, position: &Position) -> i32 {
        let (grid, cpu) = (Grid::wide(position.tiling()), fearless_simd::Level::new());
        let mut evaluator = Evaluator::new(self.weights(position.tiling()), position.size(), grid);
        let board = Board::new(grid, position);
        fearless_simd::dispatch!(cpu, simd => evaluator.evaluate(simd, grid, &board)).score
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
        let unbiased = |mv| Candidate { mv, bias: 0, liking: 0 };
        let candidates: Vec<_> = query.choices(position).into_iter().map(unbiased).collect();
        candidates.first()?;
        let (lines, on_depth) = (query.lines, &mut on_depth);
        let search = self.plan(position, candidates, query.limits, stop);
        Some(Search { lines, on_depth: Some(on_depth), ..search }.report(position))
    }

    /// Chooses a move at a [`Level`] or a [`Strength`]. Below the top level, a seed gives the same move on every
    /// device.
    pub fn play(
        &self,
        position: &Position,
        strength: impl Into<Strength>,
        seed: u64,
        stop: &AtomicBool,
    ) -> Option<Move> {
        self.play_within(position, strength, seed, &Query::default(), stop)
    }

    /// As [`Self::play`], among the query's moves, and sooner if its limits say so. The top
    /// level uses all the time that a clock allows.
    pub fn play_within(
        &self,
        position: &Position,
        strength: impl Into<Strength>,
        seed: u64,
        query: &Query,
        stop: &AtomicBool,
    ) -> Option<Move> {
        self.choose(position, strength.into(), &mut Pcg32::seed_from_u64(seed), query, stop)
    }

    fn choose(
        &self,
        position: &Position,
        strength: Strength,
        rng: &mut Pcg32,
        query: &Query,
        stop: &AtomicBool,
    ) -> Option<Move> {
        let mut moves = query.choices(position);
        habits::drop_needless_jumps(position, &mut moves);
        if strength < Strength::MAX {
            habits::drop_stalling(position, &mut moves);
        }
        if moves.len() <= 1 {
            return moves.pop();
        }
        let mut limits = query.limits;
        if strength < Strength::MAX || limits.clock.is_none() {
            limits.time = Some(limits.time.map_or(MOVE_TIME, |time| time.min(MOVE_TIME)));
        }
        let taste = query.character.map(|character| Taste::new(character, position));
        let liking = |mv| taste.as_ref().map_or(0, |taste| taste.liking(mv));
        let style = match query.character {
            Some(character) => strength.style_of(character, position.tiling(), rng),
            None => strength.style(rng),
        };
        let (table, threads, temperature) = match style {
            Style::Aimless => return moves.choose(rng).copied(),
            Style::Material { depth, misses_capture, misses_reply } => {
                moves.shuffle(rng);
                habits::overlook_captures(
                    position,
                    &mut moves,
                    misses_capture,
                    taste.as_ref(),
                    rng,
                );
                let unseen = habits::unseen_squares(position, misses_reply, rng);
                let liked = |mv| (mv, taste::for_material(liking(mv), depth));
                let moves = moves.into_iter().map(liked).collect();
                return Some(bitboard::run(position, MaterialSearch { moves, depth, unseen }));
            }
            Style::Limited { nodes, temperature } => {
                limits.nodes = Some(limits.nodes.unwrap_or(u64::MAX).min(nodes.into()));
                // Its own table, so that it neither learns from other searches nor misleads them.
                (&Table::new(8 * nodes as usize), 1, temperature)
            }
            Style::Full => (&self.table, self.threads, FULL_STRENGTH_TEMPERATURE),
        };
        let piece_bonus = habits::piece_bonus(position, self.estimate(position));
        let biased = |mv| {
            let noise = rng.random_range(-temperature..=temperature);
            let liking = taste::for_network(liking(mv), temperature);
            Candidate { mv, bias: piece_bonus * position.gain(mv) as i32 + noise, liking }
        };
        let candidates = moves.into_iter().map(biased).collect();
        let search = Search { table, threads, ..self.plan(position, candidates, limits, stop) };
        Some(search.report(position).best())
    }

    fn plan<'a>(
        &'a self,
        position: &Position,
        candidates: Vec<Candidate>,
        limits: Limits,
        stop: &'a AtomicBool,
    ) -> Search<'a> {
        Search {
            size: position.size(),
            candidates,
            lines: 1,
            limits,
            threads: self.threads,
            weights: self.weights(position.tiling()),
            tuning: &self.tuning,
            table: &self.table,
            stop,
            on_depth: None,
        }
    }

    fn weights(&self, tiling: Tiling) -> &Weights {
        self.weights[tiling as usize].get_or_init(|| Weights::built_in(tiling).into())
    }
}
