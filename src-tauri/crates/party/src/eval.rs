//! What a board is worth to one colour. No opponent counts for more than its pieces make it.

use ataxx_rules::bitboard::{Grid, PartyBoard, Step, Word};

pub(crate) type Score = i32;

pub(crate) const PIECE: Score = 16;
/// What a piece loses while an opponent could take it.
const EXPOSURE: Score = 4;
/// What it gains once no empty square is left beside it.
const SHELTER: Score = 4;
const PLACE: Score = 6 * PIECE;

/// One of our moves, with what it is worth so far.
#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    pub(crate) step: Step,
    pub(crate) score: Score,
}

/// `None` while the game goes on for us.
#[inline(always)]
pub(crate) fn final_score<W: Word>(grid: &Grid<W>, board: &PartyBoard<W>, us: u8) -> Option<Score> {
    if board.pieces[usize::from(us)].any() && board.ending(grid).is_none() {
        return None;
    }
    let counts = board.pieces.map(|it| it.count() as Score);
    let own = counts[usize::from(us)];
    let ahead = counts.iter().filter(|&&it| it > own || own == 0).count() as Score;
    let level = counts.iter().filter(|&&it| it == own).count() as Score - 1;
    Some(standing(counts.map(|it| PIECE * it), us) + PLACE * (1 - ahead) - PLACE * level / 4)
}

#[inline(always)]
pub(crate) fn estimate<W: Word>(grid: &Grid<W>, board: &PartyBoard<W>, us: u8) -> Score {
    let all = board.pieces.iter().fold(W::NONE, |all, &it| all | it);
    let (mut worths, sheltered) = ([0; 4], !grid.grow(board.empty));
    for (worth, pieces) in worths.iter_mut().zip(board.pieces) {
        let exposed = grid.grow(grid.reach(all ^ pieces) & board.empty) & pieces;
        *worth = PIECE * pieces.count() as Score - EXPOSURE * exposed.count() as Score
            + SHELTER * (pieces & sheltered).count() as Score;
    }
    standing(worths, us)
}

/// Our worth, less a part of each opponent's and more of the strongest one's.
#[inline(always)]
fn standing(mut worths: [Score; 4], us: u8) -> Score {
    let own = std::mem::take(&mut worths[usize::from(us)]);
    own - worths.into_iter().sum::<Score>() / 8 - worths.into_iter().fold(0, Score::max) / 4
}
