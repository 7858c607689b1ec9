//! How the levels resemble people: they miss things, and they lose with grace.

use ataxx_rules::{Move, Position, SquareSet};
use rand::{Rng, RngExt};

use crate::score::{LOGIT, Score};
use crate::taste::Taste;

/// After this many plies without a clone, a trailing side stops making jumps that take nothing.
const IDLE_JUMP_PATIENCE: u32 = 2;
/// After this many it stops jumping altogether.
const JUMP_PATIENCE: u32 = 16;

/// From the first score to the second, a game goes from open to settled.
const SETTLED: [Score; 2] = [3 * LOGIT, 5 * LOGIT];
const MAX_PIECE_BONUS: Score = LOGIT;

/// What a piece gained at once adds to a move's score. In a settled game all moves look alike to
/// the network, and without this it would dawdle.
pub(crate) fn piece_bonus(position: &Position, estimate: Score) -> Score {
    let [open, settled] = SETTLED;
    let unopposed = position.targets(!position.turn()).is_empty() && estimate > 0;
    let certainty = if unopposed { settled } else { estimate.abs().clamp(open, settled) };
    MAX_PIECE_BONUS * (certainty - open) / (settled - open)
}

/// A side that is not behind one that can't move wins by cloning, as only a jump could let it out.
pub(crate) fn drop_needless_jumps(position: &Position, moves: &mut Vec<Move>) {
    let us = position.turn();
    let safe = position.pieces(us).len() >= position.pieces(!us).len();
    if safe && position.targets(!us).is_empty() && moves.iter().any(|mv| mv.is_clone()) {
        moves.retain(|mv| mv.is_clone());
    }
}

/// Keeps a side that is behind from jumping to and fro for the no-clone draw.
pub(crate) fn drop_stalling(position: &Position, moves: &mut Vec<Move>) {
    let (us, plies) = (position.turn(), position.plies_since_clone());
    let behind = position.pieces(us).len() < position.pieces(!us).len();
    if !behind || !moves.iter().any(|mv| mv.is_clone()) {
        return;
    }
    if plies >= JUMP_PATIENCE || position.targets(!us).is_empty() {
        moves.retain(|mv| mv.is_clone());
    } else if plies >= IDLE_JUMP_PATIENCE {
        moves.retain(|&mv| position.gain(mv) > 0);
    }
}

/// With a chance of `percent` it looks for no capture at all, and makes the quieter of the first
/// two clones of the shuffled `moves`. Otherwise it still misses each jump's square with that chance.
pub(crate) fn overlook_captures(
    position: &Position,
    moves: &mut Vec<Move>,
    percent: u32,
    taste: Option<&Taste>,
    rng: &mut impl Rng,
) {
    let clones = moves.iter().copied().filter(|mv| mv.is_clone());
    let Some(clone) = clones.take(2).min_by_key(|&mv| position.gain(mv)) else { return };
    if rng.random_ratio(percent, 100) {
        *moves = vec![taste.map_or(clone, |taste| taste.instead_of(clone, moves))];
    } else {
        let unseen = unseen_squares(position, percent, rng);
        moves.retain(|mv| !matches!(*mv, Move::Jump { to, .. } if unseen.contains(to)));
    }
}

/// Each square with a chance of `percent`, occupied ones too: a jump may leave them empty.
pub(crate) fn unseen_squares(position: &Position, percent: u32, rng: &mut impl Rng) -> SquareSet {
    position.size().squares().filter(|_| rng.random_ratio(percent, 100)).collect()
}
