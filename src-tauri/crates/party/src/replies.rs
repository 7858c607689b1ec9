//! A best-reply search that keeps the order of play. Between two of our moves every opponent makes
//! its likeliest move, but for one, whoever that is, who may make the move that suits us least.

use std::cmp::Reverse;

use arrayvec::ArrayVec;
use ataxx_rules::bitboard::{Board, Grid, PartyBoard, Step, Word};
use fearless_simd::Simd;

use crate::budget::Budget;
use crate::eval::{Candidate, PIECE, Score, estimate, final_score};

pub(crate) const MAX_ROUNDS: u8 = 32;
/// A move is safe if it falls short of the best by less than this.
const MARGIN: Score = 5 * PIECE;
/// How many of our later moves are tried, and how many replies.
const OWN_WIDTH: usize = 8;
const REPLY_WIDTH: usize = 5;
/// A round costs many times the one before. What is left of the budget goes to the playouts.
const LATEST_START_PERCENT: u32 = 10;
const LATEST_END_PERCENT: u32 = 80;
/// The clock is slow to read. This many nodes take well under a millisecond.
const NODES_BETWEEN_CHECKS: u64 = 512;

/// The best first. Equals keep their order.
pub(crate) fn safe_steps<S: Simd, W: Word>(
    simd: S,
    grid: &Grid<W>,
    board: &PartyBoard<W>,
    steps: impl Iterator<Item = Step>,
    most_rounds: u8,
    budget: &mut Budget,
) -> Vec<Candidate> {
    let mut ranked: Vec<_> = steps.map(|step| Candidate { step, score: 0 }).collect();
    let mut searcher =
        Searcher { simd, grid, us: board.mover, budget, may_stop: false, is_exact: false };
    for rounds in 1..=most_rounds {
        searcher.is_exact = true;
        let Some(deeper) = searcher.rank(board, &ranked, rounds) else { break };
        (ranked, searcher.may_stop) = (deeper, true);
        if searcher.is_exact || ranked.len() == 1 || searcher.budget.has_spent(LATEST_START_PERCENT)
        {
            break;
        }
    }
    let best = ranked.first().map_or(0, |it| it.score);
    ranked.retain(|it| it.score > best - MARGIN);
    ranked
}

struct Searcher<'a, 'b, S, W> {
    simd: S,
    grid: &'a Grid<W>,
    us: u8,
    budget: &'a mut Budget<'b>,
    /// Not before the first round is complete.
    may_stop: bool,
    /// Whether every line has reached the end of the game.
    is_exact: bool,
}

/// How much of a line is left.
#[derive(Clone, Copy)]
struct Depth {
    rounds: u8,
    /// Whether an opponent may still choose in this round.
    has_reply: bool,
}

impl<S: Simd, W: Word> Searcher<'_, '_, S, W> {
    /// `None` if the budget ran out.
    fn rank(
        &mut self,
        board: &PartyBoard<W>,
        all: &[Candidate],
        rounds: u8,
    ) -> Option<Vec<Candidate>> {
        let (depth, mut floor) = (Depth { rounds, has_reply: true }, -Score::MAX);
        let mut ranked = Vec::new();
        for &Candidate { step, .. } in all {
            let score = self.score(board, step, depth, floor, Score::MAX)?;
            floor = floor.max(score - MARGIN);
            ranked.push(Candidate { step, score });
        }
        ranked.sort_by_key(|it| Reverse(it.score));
        Some(ranked)
    }

    /// What the step is worth to us, whoever makes it.
    fn score(
        &mut self,
        before: &PartyBoard<W>,
        step: Step,
        mut depth: Depth,
        mut alpha: Score,
        mut beta: Score,
    ) -> Option<Score> {
        let (simd, grid, us) = (self.simd, self.grid, self.us);
        simd.vectorize(
            #[inline(always)]
            || {
                self.count_node()?;
                let board = before.after(grid, step);
                if let Some(score) = final_score(grid, &board, us) {
                    return Some(score);
                }
                // A round ends at our seat, also when we are skipped.
                let seat = |colour: u8| colour.wrapping_sub(us) % 4;
                if seat(board.mover) <= seat(before.mover) {
                    depth = Depth { rounds: depth.rounds - 1, has_reply: true };
                    if depth.rounds == 0 {
                        self.is_exact = false;
                        return Some(estimate(grid, &board, us));
                    }
                }
                let is_ours = board.mover == us;
                let width = match depth.has_reply {
                    _ if is_ours => OWN_WIDTH,
                    true => REPLY_WIDTH,
                    false => 1,
                };
                let mut targets = Targets::new(grid, &board, us);
                for index in 0..width {
                    let Some(step) = targets.take_best(grid) else { break };
                    let has_reply = depth.has_reply && (is_ours || index == 0);
                    let score =
                        self.score(&board, step, Depth { has_reply, ..depth }, alpha, beta)?;
                    if is_ours {
                        alpha = alpha.max(score);
                    } else {
                        beta = beta.min(score);
                    }
                    if alpha >= beta {
                        break;
                    }
                }
                Some(if is_ours { alpha } else { beta })
            },
        )
    }

    #[inline(always)]
    fn count_node(&mut self) -> Option<()> {
        self.budget.nodes += 1;
        let is_due = self.may_stop && self.budget.nodes.is_multiple_of(NODES_BETWEEN_CHECKS);
        (!(is_due && self.budget.has_spent(LATEST_END_PERCENT))).then_some(())
    }
}

/// The squares that the mover can reach.
struct Targets<W> {
    mover: Board<W>,
    /// Each with its appeal in the high byte.
    squares: ArrayVec<u16, 100>,
}

impl<W: Word> Targets<W> {
    #[inline(always)]
    fn new(grid: &Grid<W>, board: &PartyBoard<W>, us: u8) -> Self {
        let (mover, mut squares) = (board.for_mover(), ArrayVec::new());
        let (clones, ours) = (mover.clone_targets(grid), board.pieces[usize::from(us)]);
        // Beside our pieces we close a gap, and an opponent does us harm.
        let near_us = if board.mover == us { 3 } else { 7 };
        for to in mover.targets(grid).bits() {
            let gain = mover.captures(grid, to).count() + u32::from(clones.has(to));
            let appeal = (8 * gain + near_us * (grid.neighbours(to) & ours).count()) as u16;
            squares.push(appeal << 8 | u16::from(to));
        }
        Self { mover, squares }
    }

    #[inline(always)]
    fn take_best(&mut self, grid: &Grid<W>) -> Option<Step> {
        let (index, _) = self.squares.iter().enumerate().max_by_key(|&(_, square)| square)?;
        careful_step(grid, self.mover.us, self.squares.swap_remove(index) as u8)
    }
}

/// A clone if that is possible, and otherwise the jump that leaves the smallest gap.
#[inline(always)]
pub(crate) fn careful_step<W: Word>(grid: &Grid<W>, own: W, to: u8) -> Option<Step> {
    if (grid.neighbours(to) & own).any() {
        return Some(Step::clone_to(to));
    }
    let gap = |&from: &u8| (grid.neighbours(from) & own).count();
    Some(Step { from: (grid.jumps(to) & own).bits().min_by_key(gap)?, to })
}
