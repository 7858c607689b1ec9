//! Principal variation search below the root.

use ataxx_rules::bitboard::{Board, Grid, Step, Word};
use fearless_simd::Simd;

use super::budget::{Budget, Spent};
use super::order::Picker;
use crate::eval::evaluate;
use crate::score::{self, INFINITE, Score};
use crate::table::{self, Bound, Entry, Table};

/// Late moves are first tried less deeply: from this depth, and after this many moves.
const REDUCE_FROM_DEPTH: u8 = 3;
const REDUCE_AFTER_MOVES: u32 = 4;
const REDUCE_MORE_AFTER_MOVES: u32 = 12;

/// The range of scores that can still change the result.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) alpha: Score,
    pub(super) beta: Score,
}

impl Window {
    fn for_opponent(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }

    /// Asks only whether a score is above alpha.
    fn null(self) -> Self {
        Self { alpha: self.alpha, beta: self.alpha + 1 }
    }

    fn is_null(self) -> bool {
        self.beta == self.alpha + 1
    }

    fn bound_of(self, score: Score) -> Bound {
        match score {
            _ if score >= self.beta => Bound::Lower,
            _ if score <= self.alpha => Bound::Upper,
            _ => Bound::Exact,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Node<W> {
    pub(super) board: Board<W>,
    /// The plies still to search.
    pub(super) depth: u8,
    /// The plies from the root.
    pub(super) ply: u8,
    pub(super) window: Window,
}

pub(super) struct Searcher<'a, S, W> {
    pub(super) simd: S,
    pub(super) grid: &'a Grid<W>,
    pub(super) table: &'a Table,
    pub(super) unseen: W,
    pub(super) tie_break: u8,
    pub(super) budget: Budget<'a>,
}

impl<S: Simd, W: Word> Searcher<'_, S, W> {
    /// The score of `child` for its parent, whose window it carries. With a `scout` depth, a cheap
    /// null-window search goes first, and the full one follows only if the move may be the best.
    #[inline(always)]
    pub(super) fn search_child(
        &mut self,
        child: Node<W>,
        scout: Option<u8>,
    ) -> Result<Score, Spent> {
        let window = child.window;
        if let Some(depth) = scout.filter(|_| child.depth > 0) {
            let score =
                -self.visit(&Node { depth, window: window.null().for_opponent(), ..child })?;
            if score <= window.alpha || depth == child.depth && score >= window.beta {
                return Ok(score);
            }
        }
        Ok(-self.visit(&Node { window: window.for_opponent(), ..child })?)
    }

    /// Leaves are scored in line: they are most of the tree, and they never run out of budget.
    #[inline(always)]
    fn visit(&mut self, node: &Node<W>) -> Result<Score, Spent> {
        self.budget.count_node();
        match node.board.ending(self.grid) {
            Some(ending) => Ok(score::of_ending(ending, node.board.lead(), node.ply)),
            None if node.depth == 0 => Ok(evaluate(self.grid, &node.board)),
            None => self.branch(node),
        }
    }

    fn branch(&mut self, node: &Node<W>) -> Result<Score, Spent> {
        self.simd.vectorize(
            #[inline(always)]
            || self.search_moves(node),
        )
    }

    #[inline(always)]
    fn search_moves(&mut self, node: &Node<W>) -> Result<Score, Spent> {
        let &Node { ref board, depth, ply, window } = node;

        // 1. Give up when the budget is spent.
        self.budget.check()?;

        // 2. Off the principal variation, trust an earlier search that was deep enough.
        let key = table::key(board, self.grid.width());
        let known = self.table.get(key);
        if let Some(entry) = known.filter(|entry| entry.depth >= depth && window.is_null()) {
            let score = score::closer(entry.score, -Score::from(ply));
            if entry.bound == Bound::Exact || entry.bound == window.bound_of(score) {
                return Ok(score);
            }
        }

        // 3. List the moves, with the earlier best first.
        let mut picker = Picker::default();
        let unseen = if ply == 1 { self.unseen } else { W::NONE };
        picker.fill(self.grid, board, known.map(|entry| entry.best), unseen, self.tie_break);

        // 4. Search them until one is too good for the opponent to allow.
        let (mut best, mut best_score, mut tried) = (Step::PASS, -INFINITE, 0);
        while let Some(step) = picker.pick() {
            let child = Node {
                board: board.after(self.grid, step),
                depth: depth - 1,
                ply: ply + 1,
                window: Window { alpha: window.alpha.max(best_score), ..window },
            };
            let scout = (tried > 0).then(|| depth - 1 - reduction(depth, tried));
            let score = self.search_child(child, scout)?;
            tried += 1;
            if score > best_score {
                (best, best_score) = (step, score);
                if score >= window.beta {
                    break;
                }
            }
        }

        // 5. Remember the result.
        let (score, bound) = (score::closer(best_score, ply.into()), window.bound_of(best_score));
        self.table.put(key, Entry { best, score, depth, bound });
        Ok(best_score)
    }
}

fn reduction(depth: u8, tried: u32) -> u8 {
    if depth < REDUCE_FROM_DEPTH {
        return 0;
    }
    u8::from(tried >= REDUCE_AFTER_MOVES) + u8::from(tried >= REDUCE_MORE_AFTER_MOVES)
}
