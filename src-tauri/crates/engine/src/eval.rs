//! The static evaluation. Nothing in it depends on the size of the board.

use ataxx_rules::bitboard::{Board, Grid, Word};

use crate::score::{PIECE, Score};

/// A piece that the other side could convert with its next move is worth this much less.
const EXPOSED: Score = 30;
/// About half of what a move gains, so that odd and even depths agree.
const TEMPO: Score = 200;

#[inline(always)]
pub(crate) fn evaluate<W: Word>(grid: &Grid<W>, board: &Board<W>) -> Score {
    let our_exposed = grid.grow(grid.reach(board.them) & board.empty) & board.us;
    let their_exposed = grid.grow(board.targets(grid)) & board.them;
    let exposure = our_exposed.count() as Score - their_exposed.count() as Score;
    PIECE * board.lead() - EXPOSED * exposure + TEMPO
}
