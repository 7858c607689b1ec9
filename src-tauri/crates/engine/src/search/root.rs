//! Iterative deepening at the root.

use std::cmp::Reverse;

use ataxx_rules::Move;
use ataxx_rules::bitboard::{Board, Step, Word};
use fearless_simd::Simd;

use super::budget::OutOfBudget;
use super::claims::Taken;
use super::node::{Node, Searcher};
use super::pruning::Rank;
use super::window::Window;
use crate::limits::{Line, Report};
use crate::score::{self, INFINITE, LOGIT, Score, shifted};
use crate::table::Bound;

/// A move to choose from.
pub(crate) struct Candidate {
    pub(crate) mv: Move,
    /// Added to its estimates, so that games vary.
    pub(crate) bias: Score,
    /// Added to its estimates too. It also moves up the order, or a short search would miss it.
    pub(crate) liking: Score,
}

/// A candidate, with what the search has found out about it.
struct RootMove {
    step: Step,
    gap: i32,
    bias: Score,
    liking: Score,
    /// From the last time that it was the best.
    score: Score,
    replies: Vec<Step>,
    nodes: u64,
}

pub(super) struct Root<'a, S, W> {
    pub(super) searcher: Searcher<'a, S, W>,
    board: Board<W>,
    /// The best first.
    moves: Vec<RootMove>,
    lines: usize,
    completed: u8,
}

impl<'a, S: Simd, W: Word> Root<'a, S, W> {
    pub(super) fn new(
        mut searcher: Searcher<'a, S, W>,
        board: Board<W>,
        candidates: &[Candidate],
        lines: usize,
    ) -> Self {
        let grid = searcher.grid;
        let top = searcher.evaluate_root(&board);
        let to_root_move = |&Candidate { mv, bias, liking }| {
            let step = grid.to_step(mv);
            let gap = top - searcher.policy(step) - liking / 2;
            RootMove { step, gap, bias, liking, score: 0, replies: Vec::new(), nodes: 0 }
        };
        let mut moves: Vec<RootMove> = candidates.iter().map(to_root_move).collect();
        // Even the shallowest search must reach a move that wins at once, or has a large bias.
        moves.sort_by_cached_key(|root_move| {
            let after = board.after(grid, root_move.step);
            let end = after.ending(grid).map(|ending| score::of_ending(ending, after.lead(), 1));
            let wins = end.is_some_and(score::is_loss);
            (Reverse(wins), Reverse((root_move.bias + LOGIT / 2) / LOGIT), root_move.gap)
        });
        Self { searcher, board, lines: lines.clamp(1, moves.len()), moves, completed: 0 }
    }

    pub(super) fn deepen(&mut self, depth: u8) -> Result<(), OutOfBudget> {
        for line in 0..self.lines {
            self.aspire(line, depth.into())?;
            self.moves[..=line].sort_by_key(|root_move| Reverse(root_move.score));
        }
        self.completed = depth;
        Ok(())
    }

    /// Searches in a narrow window round the last score, and widens it until the score is inside.
    fn aspire(&mut self, line: usize, depth: i32) -> Result<(), OutOfBudget> {
        let tuning = self.searcher.tuning;
        let (mut window, mut margin) = (Window::FULL, tuning.aspiration_margin.max(2));
        let last = self.moves[line].score;
        if depth >= tuning.aspiration_from_depth && !score::is_decided(last) {
            window = Window { alpha: last - margin, beta: last + margin };
        }
        loop {
            let score = self.search_moves(line, depth, window)?;
            margin += margin / 2;
            match window.bound_of(score) {
                Bound::Exact => return Ok(()),
                Bound::Upper => window.alpha = (score - margin).max(-INFINITE),
                Bound::Lower => window.beta = (score + margin).min(INFINITE),
            }
        }
    }

    fn search_moves(
        &mut self,
        line: usize,
        depth: i32,
        mut window: Window,
    ) -> Result<Score, OutOfBudget> {
        let node = Node { board: self.board, depth, ply: 0, window };
        let (mut best, mut postponed) = (-INFINITE, Vec::new());
        for (tried, index) in (0..).zip(line..self.moves.len()) {
            let too_late =
                tried >= self.searcher.tuning.root_moves + depth * depth && !score::is_loss(best);
            if too_late || best >= window.beta {
                break;
            }
            let RootMove { step, gap, .. } = self.moves[index];
            let rank = Rank { tried, gap };
            match self.searcher.claim(&node, step, rank) {
                Ok(_claim) => {
                    best = best.max(self.try_move(line, step, rank, depth, &mut window)?)
                }
                Err(Taken) => postponed.push((step, rank)),
            }
        }
        for (step, rank) in postponed {
            if best < window.beta {
                best = best.max(self.try_move(line, step, rank, depth, &mut window)?);
            }
        }
        Ok(best)
    }

    /// Moves a new best move up to `line` at once, so that an unfinished depth still counts.
    fn try_move(
        &mut self,
        line: usize,
        step: Step,
        rank: Rank,
        depth: i32,
        window: &mut Window,
    ) -> Result<Score, OutOfBudget> {
        let index = self.moves.iter().position(|root_move| root_move.step == step).unwrap_or(line);
        let (root_move, searcher) = (&mut self.moves[index], &mut self.searcher);
        let bias = root_move.bias + root_move.liking;
        let child = Node {
            board: self.board.after(searcher.grid, step),
            depth: depth - 1,
            ply: 1,
            window: Window {
                alpha: shifted(window.alpha, -bias),
                beta: shifted(window.beta, -bias),
            },
        };
        let reduction =
            (rank.tried > 0).then(|| searcher.tuning.plies_to_reduce(rank, depth, false));
        let nodes_before = searcher.counter.nodes;
        let score = shifted(searcher.search_child(child, reduction)?, bias);
        root_move.nodes += searcher.counter.nodes - nodes_before;
        if score > window.alpha {
            (window.alpha, root_move.score) = (score, score);
            root_move.replies = searcher.variations[1].to_vec();
            self.moves[line..=index].rotate_right(1);
        }
        Ok(score)
    }

    /// Whether every line leads to an end that a deeper search is unlikely to move.
    pub(super) fn is_settled(&self) -> bool {
        self.moves[..self.lines].iter().all(|root_move| {
            score::plies_to_end(root_move.score)
                .is_some_and(|plies| 2 * plies - 1 <= self.completed.into())
        })
    }

    /// The best move's share of this thread's nodes.
    pub(super) fn best_move_share(&self) -> f64 {
        self.moves[0].nodes as f64 / self.searcher.counter.nodes as f64
    }

    pub(super) fn report(&mut self) -> Report {
        let grid = self.searcher.grid;
        let line = |root_move: &RootMove| {
            let steps = [&root_move.step].into_iter().chain(&root_move.replies);
            Line { score: root_move.score, moves: steps.map(|&step| grid.to_move(step)).collect() }
        };
        let mut lines: Vec<Line> = self.moves[..self.lines].iter().map(line).collect();
        lines[1..].sort_by_key(|line| Reverse(line.score));
        Report { lines, depth: self.completed, nodes: self.searcher.counter.total() }
    }
}
