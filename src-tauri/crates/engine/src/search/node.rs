//! Principal variation search below the root.

use arrayvec::ArrayVec;
use ataxx_rules::NO_CLONE_LIMIT;
use ataxx_rules::bitboard::{Board, Grid, Step, Word};
use fearless_simd::Simd;

use super::budget::{Meter, Spent};
use super::claims::Claims;
use super::order::Picker;
use super::pruning;
use super::tuning::UNKNOWN_FROM_DEPTH;
use super::window::Window;
use crate::eval::Evaluator;
use crate::score::{self, MAX_PLY, Score};
use crate::table::{self, Bound, Entry, Table};

const PLIES: usize = MAX_PLY as usize + 1;
/// After this many plies without a clone, estimates fade towards the draw.
const FADE_FROM: u32 = 20;

pub(super) type Variation = ArrayVec<Step, PLIES>;

#[derive(Clone, Copy)]
pub(super) struct Node<W> {
    pub(super) board: Board<W>,
    /// The plies still to search.
    pub(super) depth: i32,
    /// The plies from the root.
    pub(super) ply: u8,
    pub(super) window: Window,
}

/// One thread's search.
pub(super) struct Searcher<'a, S, W> {
    pub(super) simd: S,
    pub(super) grid: &'a Grid<W>,
    pub(super) meter: Meter<'a>,
    table: &'a Table,
    /// Absent on one thread.
    pub(super) claims: Option<&'a Claims>,
    pub(super) evaluator: Evaluator<'a>,
    /// The pieces at each ply on the way here.
    path: [(W, W); PLIES],
    /// The best play found from each ply on.
    pub(super) variations: [Variation; PLIES],
}

impl<'a, S: Simd, W: Word> Searcher<'a, S, W> {
    pub(super) fn new(
        simd: S,
        grid: &'a Grid<W>,
        root: &Board<W>,
        table: &'a Table,
        claims: Option<&'a Claims>,
        evaluator: Evaluator<'a>,
        meter: Meter<'a>,
    ) -> Self {
        let path = [(root.us, root.them); _];
        let variations = [const { Variation::new_const() }; _];
        Self { simd, grid, meter, table, claims, evaluator, path, variations }
    }

    /// The steps of the root with their promise, the best first.
    pub(super) fn ranked_steps(&mut self, board: &Board<W>) -> Vec<(Step, i32)> {
        let (simd, mut picker) = (self.simd, Picker::new());
        self.estimate(board);
        simd.vectorize(
            #[inline(always)]
            || {
                picker.fill(simd, self.grid, board, &self.evaluator);
                let mut steps = Vec::new();
                while let Some(step) = picker.pick(simd) {
                    steps.push(step);
                }
                steps
            },
        )
    }

    /// The score of `child` for its parent, whose window it carries. With a `reduction`, a cheap
    /// null-window search goes first, and dearer ones follow only while the move may be the best.
    #[inline(always)]
    pub(super) fn search_child(
        &mut self,
        child: Node<W>,
        reduction: Option<i32>,
    ) -> Result<Score, Spent> {
        let window = child.window;
        if let Some(reduction) = reduction.filter(|_| child.depth > 0) {
            let scout = Node { window: Window::null(window.alpha).for_opponent(), ..child };
            let mut score = -self.visit(&Node { depth: child.depth - reduction, ..scout })?;
            if score > window.alpha && reduction > 0 {
                score = -self.visit(&scout)?;
            }
            if score <= window.alpha || window.is_null() {
                return Ok(score);
            }
        }
        Ok(-self.visit(&Node { window: window.for_opponent(), ..child })?)
    }

    /// Leaves never run out of budget, so depth 1 always completes.
    #[inline(always)]
    fn visit(&mut self, node: &Node<W>) -> Result<Score, Spent> {
        self.meter.nodes += 1;
        self.variations[usize::from(node.ply)].clear();
        match node.board.ending(self.grid) {
            Some(ending) => Ok(score::of_ending(ending, node.board.lead(), node.ply)),
            None if self.repeats(node) => Ok(0),
            None if node.depth <= 0 || node.ply == MAX_PLY => Ok(self.estimate(&node.board)),
            None => self.branch(node),
        }
    }

    /// There is no repetition rule, but a side that can force one can go on to the no-clone draw.
    #[inline(always)]
    fn repeats(&self, &Node { ref board, ply, .. }: &Node<W>) -> bool {
        let (ply, mut back) = (usize::from(ply), 4);
        while back <= ply.min(board.plies_since_clone as usize) {
            if self.path[ply - back] == (board.us, board.them) {
                return true;
            }
            back += 2;
        }
        false
    }

    #[inline(never)]
    fn estimate(&mut self, board: &Board<W>) -> Score {
        let estimate = self.simd.vectorize(
            #[inline(always)]
            || self.evaluator.evaluate(self.simd, self.grid, board),
        );
        let left = NO_CLONE_LIMIT - board.plies_since_clone.saturating_sub(FADE_FROM);
        estimate * left as Score / NO_CLONE_LIMIT as Score
    }

    fn branch(&mut self, node: &Node<W>) -> Result<Score, Spent> {
        self.simd.vectorize(
            #[inline(always)]
            || self.search_node(node),
        )
    }

    #[inline(always)]
    fn search_node(&mut self, node: &Node<W>) -> Result<Score, Spent> {
        let &Node { ref board, mut depth, ply, window } = node;
        let may_cut = window.is_null();

        // 1. Give up when the budget is spent, or when a quicker win is known.
        self.meter.check()?;
        let quickest_win = score::WIN - Score::from(ply) - 1;
        if window.alpha >= quickest_win {
            return Ok(quickest_win);
        }
        self.path[usize::from(ply)] = (board.us, board.them);

        // 2. Off the principal variation, trust an earlier search that was deep enough.
        let key = table::key(board, self.grid.width());
        self.table.prefetch(key);
        let mut estimate = self.estimate(board);
        let known = self.table.get(key, ply);
        let telling = known.filter(|entry| {
            entry.bound == Bound::Exact || entry.bound == window.bound_of(entry.score)
        });
        if let Some(entry) = telling.filter(|entry| may_cut && i32::from(entry.depth) >= depth) {
            return Ok(entry.score);
        }

        // 3. Or trust an estimate that is far above beta.
        if let Some(entry) = known.filter(|entry| entry.improves_on(estimate)) {
            estimate = entry.score;
        }
        if may_cut
            && !score::is_decided(window.beta)
            && pruning::stands(estimate, window.beta, depth)
        {
            return Ok(estimate);
        }

        // 4. Spend less on a node that earlier depths never reached.
        if known.is_none() && depth >= UNKNOWN_FROM_DEPTH {
            depth -= 1;
        }

        // 5. Search the moves. Two positions can share a key, so the table's may not be legal.
        let first = known.map(|entry| entry.best).filter(|&step| board.allows(self.grid, step));
        let (best, score) = self.search_steps(&Node { depth, ..*node }, first)?;

        // 6. Remember the result. When every move failed, none is known to be the best.
        let bound = window.bound_of(score);
        let best = first.filter(|_| bound == Bound::Upper).unwrap_or(best);
        self.table.put(key, ply, Entry { best, score, depth: depth as u8, bound });
        Ok(score)
    }
}
