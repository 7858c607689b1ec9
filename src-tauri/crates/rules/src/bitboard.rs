//! Hands a position to a search as bare words.
//!
//! A board whose frame fits 64 squares uses `u64`, and any other `u128`. [`run`](crate::bitboard::run)
//! makes that choice, and picks the CPU's instruction set, once for a whole job. The hot functions
//! are `inline(always)` because only inlined code is compiled for the instruction set that was picked.

use fearless_simd::{Level, Simd, dispatch};

pub use crate::bits::{Board, Grid, PartyBoard, Step, Word};
use crate::{AnyPosition, Colour};

impl<W: Word> Board<W> {
    /// The position must fit the grid.
    pub fn new(grid: &Grid<W>, position: &AnyPosition) -> Self {
        Self {
            us: grid.word(position.pieces(position.mover())),
            them: grid.word(position.enemies()),
            empty: grid.word(position.empty()),
            plies_since_clone: position.plies_since_clone(),
        }
    }
}

impl<W: Word> PartyBoard<W> {
    /// The position must fit the grid.
    pub fn new(grid: &Grid<W>, position: &AnyPosition) -> Self {
        Self {
            pieces: Colour::ALL.map(|colour| grid.word(position.pieces(colour))),
            empty: grid.word(position.empty()),
            mover: position.mover() as u8,
            plies_since_clone: position.plies_since_clone(),
        }
    }
}

/// Work to be done on a position in its fastest form.
pub trait Job {
    type Output;

    /// Each recursive function of the job must wrap its body in `simd.vectorize`.
    fn run<S: Simd, W: Word>(self, simd: S, grid: &Grid<W>, board: Board<W>) -> Self::Output;
}

pub fn run<J: Job>(position: &AnyPosition, job: J) -> J::Output {
    let size = position.size();
    if u32::from(size.width() * size.height()) <= u64::BITS {
        run_on(&Grid::<u64>::new(size.tiling(), size.width(), size.height()), position, job)
    } else {
        run_on(Grid::wide(size.tiling()), position, job)
    }
}

fn run_on<J: Job, W: Word>(grid: &Grid<W>, position: &AnyPosition, job: J) -> J::Output {
    let board = Board::new(grid, position);
    dispatch!(Level::new(), simd => job.run(simd, grid, board))
}
