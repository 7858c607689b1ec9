//! Counting the move tree, which checks and times the move generator.

use fearless_simd::Simd;

use crate::Position;
use crate::bitboard::{self, Board, Grid, Job, Step, Word};

/// The number of move sequences of exactly `depth` plies. A forced pass is a move.
pub fn perft(position: &Position, depth: u8) -> u64 {
    if depth == 0 { 1 } else { bitboard::run(position, Perft { depth }) }
}

struct Perft {
    depth: u8,
}

impl Job for Perft {
    type Output = u64;

    fn run<S: Simd, W: Word>(self, simd: S, grid: &Grid<W>, board: Board<W>) -> u64 {
        leaves(simd, grid, &board, self.depth)
    }
}

/// Inlined into [`branches`], so that the last ply is counted without a call or a move made.
#[inline(always)]
fn leaves<S: Simd, W: Word>(simd: S, grid: &Grid<W>, board: &Board<W>, depth: u8) -> u64 {
    if board.ending(grid).is_some() {
        0
    } else if depth == 1 {
        u64::from(board.count_steps(grid).max(1))
    } else {
        branches(simd, grid, board, depth - 1)
    }
}

fn branches<S: Simd, W: Word>(simd: S, grid: &Grid<W>, board: &Board<W>, depth: u8) -> u64 {
    simd.vectorize(
        #[inline(always)]
        || {
            if !board.targets(grid).any() {
                return leaves(simd, grid, &board.after(grid, Step::PASS), depth);
            }
            let mut count = 0;
            board.for_each_step(
                grid,
                #[inline(always)]
                |step| count += leaves(simd, grid, &board.after(grid, step), depth),
            );
            count
        },
    )
}
