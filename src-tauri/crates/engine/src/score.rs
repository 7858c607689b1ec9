//! Scores are for the side to move, in hundredths of a piece.

use ataxx_rules::Ending;

pub(crate) type Score = i32;

pub(crate) const PIECE: Score = 100;
pub(crate) const INFINITE: Score = 32_000;
/// The deepest that a search goes.
pub(crate) const MAX_PLY: u8 = 100;
/// A win now. Each ply of delay costs one point, so a won game is finished promptly.
const WIN: Score = 30_000;

pub(crate) fn is_decided(score: Score) -> bool {
    score.abs() >= WIN - 2 * Score::from(MAX_PLY)
}

/// For a decided score, the plies from the root to the end of the game.
pub(crate) fn plies_to_end(score: Score) -> Score {
    WIN - score.abs()
}

/// The score of a game that ends `ply` plies from the root.
#[inline(always)]
pub(crate) fn of_ending(ending: Ending, lead: i32, ply: u8) -> Score {
    match ending {
        Ending::NoClones => 0,
        _ => lead.signum() * (WIN - Score::from(ply)),
    }
}

/// Brings a decided score `plies` closer to its end. The table counts from a node, not the root.
#[inline(always)]
pub(crate) fn closer(score: Score, plies: Score) -> Score {
    if is_decided(score) { score + score.signum() * plies } else { score }
}
