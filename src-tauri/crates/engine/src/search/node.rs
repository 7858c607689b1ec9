//! Principal variation search below the root.

use arrayvec::ArrayVec;
use ataxx_rules::NO_CLONE_LIMIT;
use ataxx_rules::bitboard::{Board, Grid, Step, Word};
use fearless_simd::Simd;

use super::budget::{NodeCounter, OutOfBudget};
use super::claims::Claims;
use super::order::Picker;
use super::tuning::Tuning;
use super::window::Window;
use crate::eval::{Estimate, Evaluator};
use crate::score::{self, MAX_PLY, Score};
use crate::table::{self, Bound, Entry, Table};

const PLIES: usize = MAX_PLY as usize + 1;
/// After this many plies without a clone, estimates fade towards the draw.
const FADE_FROM: u32 = 20;

pub(super) type Variation = ArrayVec<Step, PLIES>;

#[derive(Clone, Copy)]
pub(super) struct Node<W> {
    pub(super) board: Board<W>,
    /// The plies still to search. Below 0, the plies past the horizon.
    pub(super) depth: i32,
    /// The plies from the root.
    pub(super) ply: u8,
    pub(super) window: Window,
}

#[derive(Clone, Copy, PartialEq)]
struct Pieces<W> {
    us: W,
    them: W,
}

/// One thread's search.
pub(super) struct Searcher<'a, S, W> {
    pub(super) simd: S,
    pub(super) grid: &'a Grid<W>,
    /// The grid's width and tiling, for the keys.
    shape: u8,
    pub(super) counter: NodeCounter<'a>,
    pub(super) tuning: &'a Tuning,
    table: &'a Table,
    /// Absent on one thread.
    pub(super) claims: Option<&'a Claims>,
    evaluator: Evaluator<'a>,
    /// The key of the position whose features the evaluator holds.
    evaluated: Option<u64>,
    /// The pieces at each ply on the way here.
    path: [Pieces<W>; PLIES],
    /// The best play found from each ply on.
    pub(super) variations: Box<[Variation]>,
}

impl<'a, S: Simd, W: Word> Searcher<'a, S, W> {
    pub(super) fn new(
        simd: S,
        grid: &'a Grid<W>,
        tuning: &'a Tuning,
        table: &'a Table,
        claims: Option<&'a Claims>,
        evaluator: Evaluator<'a>,
        counter: NodeCounter<'a>,
    ) -> Self {
        let path = [Pieces { us: W::NONE, them: W::NONE }; _];
        let variations = (0..PLIES).map(|_| Variation::new()).collect();
        Self {
            simd,
            grid,
            shape: grid.width() | (grid.tiling() as u8) << 4,
            counter,
            tuning,
            table,
            claims,
            evaluator,
            evaluated: None,
            path,
            variations,
        }
    }

    pub(super) fn uncertainty(&mut self, board: &Board<W>) -> Score {
        self.estimate(board, self.key(board)).uncertainty
    }

    /// Gives the policy of the root's most promising step.
    pub(super) fn evaluate_root(&mut self, board: &Board<W>) -> i32 {
        self.path[0] = Pieces { us: board.us, them: board.them };
        self.simd.vectorize(
            #[inline(always)]
            || {
                let mut picker = Picker::new();
                self.list_steps(board, &mut picker);
                picker.pick(self.simd).map_or(0, |pick| pick.policy)
            },
        )
    }

    /// In the position that was evaluated last.
    pub(super) fn policy(&self, step: Step) -> i32 {
        self.simd.vectorize(
            #[inline(always)]
            || self.evaluator.policy(self.simd, step),
        )
    }

    #[inline(always)]
    pub(super) fn list_steps(&mut self, board: &Board<W>, picker: &mut Picker) {
        let key = self.key(board);
        if self.evaluated != Some(key) {
            self.evaluate(board, key);
        }
        picker.fill(self.simd, self.grid, board, &self.evaluator);
    }

    /// The score of `child` for its parent, whose window it carries. With a `reduction`, a cheap
    /// null-window search goes first, and dearer ones follow only while the move may be the best.
    #[inline(always)]
    pub(super) fn search_child(
        &mut self,
        child: Node<W>,
        reduction: Option<i32>,
    ) -> Result<Score, OutOfBudget> {
        let window = child.window;
        if let Some(reduction) = reduction.filter(|_| child.depth > 0) {
            let scout = Node { window: Window::null(window.alpha).for_opponent(), ..child };
            let mut score =
                -self.visit(&Node { depth: (child.depth - reduction).max(0), ..scout })?;
            if score > window.alpha && reduction > 0 {
                score = -self.visit(&scout)?;
            }
            if score <= window.alpha || window.is_null() {
                return Ok(score);
            }
        }
        Ok(-self.visit(&Node { window: window.for_opponent(), ..child })?)
    }

    /// Leaves never run out of budget.
    #[inline(always)]
    fn visit(&mut self, node: &Node<W>) -> Result<Score, OutOfBudget> {
        self.counter.nodes += 1;
        self.variations[usize::from(node.ply)].clear();
        match node.board.ending(self.grid) {
            Some(ending) => Ok(score::of_ending(ending, node.board.lead(), node.ply)),
            None if self.repeats(node) => Ok(0),
            None if node.depth <= 0 || node.ply == MAX_PLY => {
                let estimate = self.estimate(&node.board, self.key(&node.board));
                // Depth 1 must complete, so its leaves stay leaves.
                let may_extend = (2..MAX_PLY).contains(&node.ply);
                if may_extend && self.tuning.is_unclear(estimate, node.window, node.depth) {
                    return self.branch(node);
                }
                Ok(estimate.score)
            }
            None => self.branch(node),
        }
    }

    /// There is no repetition rule, but a side that can force one can go on to the no-clone draw.
    #[inline(always)]
    fn repeats(&self, &Node { ref board, ply, .. }: &Node<W>) -> bool {
        let (ply, mut back) = (usize::from(ply), 4);
        while back <= ply.min(board.plies_since_clone as usize) {
            if self.path[ply - back] == (Pieces { us: board.us, them: board.them }) {
                return true;
            }
            back += 2;
        }
        false
    }

    #[inline(always)]
    pub(super) fn key(&self, board: &Board<W>) -> u64 {
        table::key(board, self.shape)
    }

    #[inline(always)]
    fn estimate(&mut self, board: &Board<W>, key: u64) -> Estimate {
        let estimate = self.table.estimate(key).unwrap_or_else(|| self.evaluate(board, key));
        let left = NO_CLONE_LIMIT - board.plies_since_clone.saturating_sub(FADE_FROM);
        Estimate { score: estimate.score * left as Score / NO_CLONE_LIMIT as Score, ..estimate }
    }

    #[inline(never)]
    fn evaluate(&mut self, board: &Board<W>, key: u64) -> Estimate {
        let estimate = self.simd.vectorize(
            #[inline(always)]
            || self.evaluator.evaluate(self.simd, self.grid, board),
        );
        self.evaluated = Some(key);
        self.table.put_estimate(key, estimate);
        estimate
    }

    fn branch(&mut self, node: &Node<W>) -> Result<Score, OutOfBudget> {
        self.simd.vectorize(
            #[inline(always)]
            || self.search_node(node),
        )
    }

    #[inline(always)]
    fn search_node(&mut self, node: &Node<W>) -> Result<Score, OutOfBudget> {
        let &Node { ref board, depth, ply, window } = node;
        let off_pv = window.is_null();

        // 1. Give up when the budget is spent, or when a quicker win is known.
        self.counter.check()?;
        let quickest_win = score::WIN - Score::from(ply) - 1;
        if window.alpha >= quickest_win {
            return Ok(quickest_win);
        }
        self.path[usize::from(ply)] = Pieces { us: board.us, them: board.them };

        // 2. Off the principal variation, trust an earlier search that was deep enough.
        let key = self.key(board);
        self.table.prefetch(key);
        let mut estimate = self.estimate(board, key);
        let known = self.table.get(key, ply);
        let telling = known.filter(|entry| {
            entry.bound == Bound::Exact || entry.bound == window.bound_of(entry.score)
        });
        if let Some(entry) = telling.filter(|entry| off_pv && i32::from(entry.depth) >= depth) {
            return Ok(entry.score);
        }

        // 3. Or trust an estimate that is far above beta.
        if let Some(entry) = known.filter(|entry| entry.improves_on(estimate.score)) {
            estimate.score = entry.score;
        }
        if off_pv
            && !score::is_decided(window.beta)
            && self.tuning.stays_above(estimate, window.beta, depth)
        {
            return Ok(estimate.score);
        }

        // 4. Search the moves. Two positions can share a key, so the table's may not be legal.
        let first = known.map(|entry| entry.best).filter(|&step| board.allows(self.grid, step));
        let (best, score) = self.search_steps(node, first)?;

        // 5. Remember the result. When every move failed, none is known to be the best.
        let bound = window.bound_of(score);
        let best = first.filter(|_| bound == Bound::Upper).unwrap_or(best);
        self.table.put(key, ply, Entry { best, score, depth: depth.max(0) as u8, bound });
        Ok(score)
    }
}
