//! Iterative deepening at the root.

mod budget;
mod node;
mod order;

use std::sync::atomic::AtomicBool;

use ataxx_rules::bitboard::{Board, Grid, Job, Step, Word};
use ataxx_rules::{Move, SquareSet};
use budget::{Budget, Spent};
use fearless_simd::Simd;
use node::{Node, Searcher, Window};

use crate::score::{self, INFINITE, MAX_PLY, Score};
use crate::table::Table;
use crate::{Limits, Report};

pub(crate) struct Search<'a> {
    /// The moves to choose from. The first of equal moves wins.
    pub(crate) moves: Vec<Move>,
    /// Squares on which the opponent's first reply is overlooked.
    pub(crate) unseen: SquareSet,
    /// Orders equally promising moves in the tree. Were it fixed, reductions would always favour
    /// the same one of two mirror-image moves.
    pub(crate) tie_break: u8,
    pub(crate) limits: Limits,
    pub(crate) table: &'a Table,
    pub(crate) stop: &'a AtomicBool,
}

impl Job for Search<'_> {
    type Output = Option<Report>;

    fn run<S: Simd, W: Word>(self, simd: S, grid: &Grid<W>, board: Board<W>) -> Option<Report> {
        let mut steps: Vec<Step> = self.moves.iter().map(|&mv| grid.to_step(mv)).collect();
        steps.first()?;
        steps.sort_by_key(|&step| -order::promise(grid, &board, step));

        let budget = Budget::new(self.limits, self.stop);
        let (unseen, tie_break) = (grid.word(self.unseen), self.tie_break);
        let mut searcher = Searcher { simd, grid, table: self.table, unseen, tie_break, budget };
        let (mut score, mut completed) = (0, 0);
        for depth in 1..=self.limits.depth.unwrap_or(MAX_PLY).clamp(1, MAX_PLY) {
            let Ok(best) = search_root(&mut searcher, &board, &mut steps, depth) else { break };
            (score, completed) = (best, depth);
            let proven = score::is_decided(score) && score::plies_to_end(score) <= depth.into();
            if proven || searcher.budget.check().is_err() {
                break;
            }
        }
        let nodes = searcher.budget.nodes();
        Some(Report { best: grid.to_move(steps[0]), score, depth: completed, nodes })
    }
}

/// Moves each new best step to the front at once, so that an unfinished iteration still counts.
fn search_root<S: Simd, W: Word>(
    searcher: &mut Searcher<'_, S, W>,
    board: &Board<W>,
    steps: &mut [Step],
    depth: u8,
) -> Result<Score, Spent> {
    let mut window = Window { alpha: -INFINITE, beta: INFINITE };
    for index in 0..steps.len() {
        let board = board.after(searcher.grid, steps[index]);
        let scout = (index > 0).then_some(depth - 1);
        let score =
            searcher.search_child(Node { board, depth: depth - 1, ply: 1, window }, scout)?;
        if score > window.alpha {
            window.alpha = score;
            steps[..=index].rotate_right(1);
        }
    }
    Ok(window.alpha)
}
