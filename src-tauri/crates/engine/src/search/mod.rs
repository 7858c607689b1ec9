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

use ataxx_rules::bitboard::{Board, Grid, Job, Word};
use ataxx_rules::{Move, Size};
use budget::{Budget, Meter};
use claims::Claims;
use fearless_simd::Simd;
use node::Searcher;
use root::Root;

use crate::eval::Evaluator;
use crate::eval::weights::Weights;
use crate::score::{MAX_PLY, Score};
use crate::table::Table;
use crate::{Limits, Report};

pub(crate) struct Search<'a> {
    pub(crate) size: Size,
    /// The legal moves to choose from, at least one, each with a whim to add to its estimates.
    pub(crate) moves: Vec<(Move, Score)>,
    pub(crate) lines: usize,
    pub(crate) limits: Limits,
    pub(crate) threads: usize,
    pub(crate) weights: &'a Weights,
    pub(crate) table: &'a Table,
    pub(crate) stop: &'a AtomicBool,
    pub(crate) on_depth: Option<&'a mut dyn FnMut(&Report)>,
}

impl Job for Search<'_> {
    type Output = Report;

    fn run<S: Simd, W: Word>(self, simd: S, grid: &Grid<W>, board: Board<W>) -> Report {
        let Self { size, moves, lines, limits, threads, weights, table, stop, mut on_depth } = self;
        let budget = Budget::new(limits, board.empty.count(), stop);
        let whims: Vec<_> = moves.iter().map(|&(mv, whim)| (grid.to_step(mv), whim)).collect();
        let claims = (threads > 1).then(Claims::new);
        let new_root = || {
            let evaluator = Evaluator::new(weights, size, grid);
            let (meter, claims) = (Meter::new(&budget), claims.as_ref());
            let searcher = Searcher::new(simd, grid, &board, table, claims, evaluator, meter);
            Root::new(searcher, board, &whims, lines)
        };
        // With one move and a clock running, thinking only loses time.
        let forced = whims.len() == 1 && limits.clock.is_some();
        let max_depth = if forced { 1 } else { limits.depth.unwrap_or(MAX_PLY).clamp(1, MAX_PLY) };
        table.age();

        let mut root = new_root();
        thread::scope(|scope| {
            for _ in 1..threads {
                // If the system refuses a thread, the search goes on with fewer.
                let _ = thread::Builder::new().spawn_scoped(scope, || {
                    let mut root = new_root();
                    let _ = (1..=max_depth).try_for_each(|depth| root.deepen(depth));
                    root.searcher.meter.total();
                });
            }
            for depth in 1..=max_depth {
                if root.deepen(depth).is_err() {
                    break;
                }
                if let Some(on_depth) = &mut on_depth {
                    on_depth(&root.report());
                }
                let nodes = root.searcher.meter.total();
                let worthwhile = budget.allows_another_depth(nodes, root.sureness());
                if !worthwhile || root.is_settled() || root.searcher.meter.check_now().is_err() {
                    break;
                }
            }
            budget.finish();
        });
        root.report()
    }
}
