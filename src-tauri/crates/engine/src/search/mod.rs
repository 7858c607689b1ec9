//! The search. Its threads share out each node's moves, and their results through the table.

mod budget;
mod claims;
mod node;
mod order;
mod pruning;
mod root;
mod steps;
mod tuning;
mod window;

use std::sync::atomic::AtomicBool;
use std::thread;

use ataxx_rules::bitboard::{self, Board, Grid, Job, Word};
use ataxx_rules::{Position, Size};
use budget::{Budget, NodeCounter};
use claims::Claims;
use fearless_simd::Simd;
use node::Searcher;
pub(crate) use root::Candidate;
use root::Root;
pub use tuning::Tuning;

use crate::eval::Evaluator;
use crate::eval::weights::Weights;
use crate::limits::{Limits, Report};
use crate::score::MAX_PLY;
use crate::table::Table;

pub(crate) struct Search<'a> {
    pub(crate) size: Size,
    /// The legal moves to choose from, at least one.
    pub(crate) candidates: Vec<Candidate>,
    pub(crate) lines: usize,
    pub(crate) limits: Limits,
    pub(crate) threads: usize,
    pub(crate) weights: &'a Weights,
    pub(crate) tuning: &'a Tuning,
    pub(crate) table: &'a Table,
    pub(crate) stop: &'a AtomicBool,
    pub(crate) on_depth: Option<&'a mut dyn FnMut(&Report)>,
}

impl Search<'_> {
    /// Not inlined, so that the search is compiled once, here, and not in each crate that calls it.
    #[inline(never)]
    pub(crate) fn report(self, position: &Position) -> Report {
        bitboard::run(position, self)
    }
}

impl Job for Search<'_> {
    type Output = Report;

    fn run<S: Simd, W: Word>(self, simd: S, grid: &Grid<W>, board: Board<W>) -> Report {
        let Self { size, candidates, lines, limits, threads, weights, tuning, table, .. } = self;
        let mut on_depth = self.on_depth;
        let budget = Budget::new(limits, tuning, board.empty.count(), self.stop);
        let claims = (threads > 1).then(Claims::new);
        let new_root = || {
            let evaluator = Evaluator::new(weights, size, grid);
            let (counter, claims) = (NodeCounter::new(&budget), claims.as_ref());
            let searcher = Searcher::new(simd, grid, tuning, table, claims, evaluator, counter);
            Root::new(searcher, board, &candidates, lines)
        };
        // With one move and a clock running, thinking only loses time.
        let forced = candidates.len() == 1 && limits.clock.is_some();
        let max_depth = if forced { 1 } else { limits.depth.unwrap_or(MAX_PLY).clamp(1, MAX_PLY) };
        table.age();

        let mut root = new_root();
        let uncertainty = root.searcher.uncertainty(&board);
        let mut lead = || {
            for depth in 1..=max_depth {
                if root.deepen(depth).is_err() {
                    break;
                }
                if let Some(on_depth) = &mut on_depth {
                    on_depth(&root.report());
                }
                let (nodes, share) = (root.searcher.counter.total(), root.best_move_share());
                let worthwhile = budget.allows_another_depth(nodes, share, uncertainty);
                if !worthwhile || root.is_settled() || root.searcher.counter.check_now().is_err() {
                    break;
                }
            }
            budget.finish();
        };
        let help = || {
            let mut root = new_root();
            let _ = (1..=max_depth).try_for_each(|depth| root.deepen(depth));
            root.searcher.counter.total();
        };
        if threads > 1 {
            thread::scope(|scope| {
                // If the system refuses a thread, the search goes on with fewer.
                (1..threads).for_each(|_| drop(thread::Builder::new().spawn_scoped(scope, help)));
                lead();
            });
        } else {
            // A browser has no threads.
            lead();
        }
        root.report()
    }
}
