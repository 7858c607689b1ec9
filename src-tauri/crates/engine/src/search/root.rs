//! Iterative deepening at the root.

use std::cmp::Reverse;

use ataxx_rules::bitboard::{Board, Step, Word};
use fearless_simd::Simd;

use super::budget::Spent;
use super::claims::Taken;
use super::node::{Node, Searcher};
use super::pruning::Rank;
use super::tuning::{ASPIRATION_FROM_DEPTH, ASPIRATION_MARGIN, ROOT_MOVES};
use super::window::Window;
use crate::score::{self, INFINITE, LOGIT, Score};
use crate::table::Bound;
use crate::{Line, Report};

/// A move to choose from.
struct Choice {
    step: Step,
    gap: i32,
    /// Added to its estimates, so that games vary.
    whim: Score,
    /// From the last time that it was the best.
    score: Score,
    replies: Vec<Step>,
    nodes: u64,
}

pub(super) struct Root<'a, S, W> {
    pub(super) searcher: Searcher<'a, S, W>,
    board: Board<W>,
    /// The best first.
    choices: Vec<Choice>,
    lines: usize,
    completed: u8,
}

impl<'a, S: Simd, W: Word> Root<'a, S, W> {
    /// `whims` lists the legal steps to choose from, at least one.
    pub(super) fn new(
        mut searcher: Searcher<'a, S, W>,
        board: Board<W>,
        whims: &[(Step, Score)],
        lines: usize,
    ) -> Self {
        let ranked = searcher.ranked_steps(&board);
        let choice = |&(step, promise): &(Step, i32)| {
            let whim = whims.iter().find(|(allowed, _)| *allowed == step)?.1;
            let gap = ranked[0].1 - promise;
            Some(Choice { step, gap, whim, score: 0, replies: Vec::new(), nodes: 0 })
        };
        let mut choices: Vec<Choice> = ranked.iter().filter_map(choice).collect();
        // Even the shallowest search must reach a move that wins at once, or has a great whim.
        choices.sort_by_key(|choice| Reverse((choice.whim + LOGIT / 2) / LOGIT));
        let grid = searcher.grid;
        choices.sort_by_key(|choice| {
            let after = board.after(grid, choice.step);
            after.ending(grid).is_none_or(|ending| score::of_ending(ending, after.lead(), 1) >= 0)
        });
        Self { searcher, board, lines: lines.clamp(1, choices.len()), choices, completed: 0 }
    }

    pub(super) fn deepen(&mut self, depth: u8) -> Result<(), Spent> {
        for line in 0..self.lines {
            self.aspire(line, depth.into())?;
            self.choices[..=line].sort_by_key(|choice| Reverse(choice.score));
        }
        self.completed = depth;
        Ok(())
    }

    /// Searches in a narrow window round the last score, and widens it until the score is inside.
    fn aspire(&mut self, line: usize, depth: i32) -> Result<(), Spent> {
        let (mut window, mut margin) = (Window::FULL, ASPIRATION_MARGIN);
        let last = self.choices[line].score;
        if depth >= ASPIRATION_FROM_DEPTH && !score::is_decided(last) {
            window = Window { alpha: last - margin, beta: last + margin };
        }
        loop {
            let score = self.search_choices(line, depth, window)?;
            margin += margin / 2;
            match window.bound_of(score) {
                Bound::Exact => return Ok(()),
                Bound::Upper => window.alpha = (score - margin).max(-INFINITE),
                Bound::Lower => window.beta = (score + margin).min(INFINITE),
            }
        }
    }

    fn search_choices(
        &mut self,
        line: usize,
        depth: i32,
        mut window: Window,
    ) -> Result<Score, Spent> {
        let node = Node { board: self.board, depth, ply: 0, window };
        let (mut best, mut postponed) = (-INFINITE, Vec::new());
        for (tried, index) in (0..).zip(line..self.choices.len()) {
            let too_late = tried >= ROOT_MOVES + depth * depth && !score::is_loss(best);
            if too_late || best >= window.beta {
                break;
            }
            let Choice { step, gap, .. } = self.choices[index];
            let rank = Rank { tried, gap };
            match self.searcher.claim(&node, step, rank) {
                Ok(_claim) => {
                    best = best.max(self.try_choice(line, step, rank, depth, &mut window)?)
                }
                Err(Taken) => postponed.push((step, rank)),
            }
        }
        for (step, rank) in postponed {
            if best < window.beta {
                best = best.max(self.try_choice(line, step, rank, depth, &mut window)?);
            }
        }
        Ok(best)
    }

    /// Moves a new best choice up to `line` at once, so that an unfinished depth still counts.
    fn try_choice(
        &mut self,
        line: usize,
        step: Step,
        rank: Rank,
        depth: i32,
        window: &mut Window,
    ) -> Result<Score, Spent> {
        let index = self.choices.iter().position(|choice| choice.step == step).unwrap_or(line);
        let (choice, searcher) = (&mut self.choices[index], &mut self.searcher);
        let whim = choice.whim;
        let shifted = |score, by| if score::is_decided(score) { score } else { score + by };
        let child = Node {
            board: self.board.after(searcher.grid, step),
            depth: depth - 1,
            ply: 1,
            window: Window {
                alpha: shifted(window.alpha, -whim),
                beta: shifted(window.beta, -whim),
            },
        };
        let reduction = (rank.tried > 0).then(|| rank.reduction(depth, false));
        let nodes_before = searcher.meter.nodes;
        let score = shifted(searcher.search_child(child, reduction)?, whim);
        choice.nodes += searcher.meter.nodes - nodes_before;
        if score > window.alpha {
            (window.alpha, choice.score) = (score, score);
            choice.replies = searcher.variations[1].to_vec();
            self.choices[line..=index].rotate_right(1);
        }
        Ok(score)
    }

    /// Whether every line leads to an end that a deeper search is unlikely to move.
    pub(super) fn is_settled(&self) -> bool {
        self.choices[..self.lines].iter().all(|choice| {
            score::plies_to_end(choice.score)
                .is_some_and(|plies| 2 * plies - 1 <= self.completed.into())
        })
    }

    /// The best move's share of this thread's nodes.
    pub(super) fn sureness(&self) -> f64 {
        self.choices[0].nodes as f64 / self.searcher.meter.nodes as f64
    }

    pub(super) fn report(&mut self) -> Report {
        let grid = self.searcher.grid;
        let line = |choice: &Choice| {
            let steps = [&choice.step].into_iter().chain(&choice.replies);
            Line { score: choice.score, moves: steps.map(|&step| grid.to_move(step)).collect() }
        };
        let mut lines: Vec<Line> = self.choices[..self.lines].iter().map(line).collect();
        lines[1..].sort_by_key(|line| Reverse(line.score));
        Report { lines, depth: self.completed, nodes: self.searcher.meter.total() }
    }
}
