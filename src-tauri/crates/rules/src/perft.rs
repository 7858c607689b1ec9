//! Counting the move tree, which checks and times the move generator.

use fearless_simd::Simd;

use crate::bitboard::{self, Board, Grid, Job, PartyBoard, Step, Word};
use crate::{AnyPosition, NO_CLONE_LIMIT};

/// The number of move sequences of exactly `depth` plies. A forced pass is a move.
pub fn perft(position: &AnyPosition, depth: u8) -> u64 {
    match depth {
        0 => 1,
        _ if position.is_party() => {
            let grid = Grid::wide(position.tiling());
            party_leaves(grid, &PartyBoard::new(grid, position), depth)
        }
        _ => bitboard::run(position, Perft { depth }),
    }
}

fn party_leaves(grid: &Grid<u128>, board: &PartyBoard<u128>, depth: u8) -> u64 {
    let (mover, mut count) = (board.for_mover(), 0);
    match board.ending(grid) {
        Some(_) => {}
        None if depth == 1 => count = mover.count_steps(grid).into(),
        None => mover.for_each_step(grid, |step| {
            count += party_leaves(grid, &board.after(grid, step), depth - 1);
        }),
    }
    count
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
    if depth > 1 {
        let is_over = board.ending(grid).is_some();
        return if is_over { 0 } else { branches(simd, grid, board, depth - 1) };
    }
    match board.count_steps(grid) {
        0 => u64::from(board.ending(grid).is_none()),
        // With a step to make, only these two can have ended the game.
        _ if !board.them.any() || board.plies_since_clone >= NO_CLONE_LIMIT => 0,
        steps => steps.into(),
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
