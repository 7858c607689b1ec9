//! Scores are for the side to move. An estimate is the log of its odds, and a known end lies
//! beyond all estimates.

use ataxx_rules::Ending;

pub(crate) type Score = i32;

/// The score at which the odds are e to 1.
pub const LOGIT: Score = 256;
pub(crate) const MAX_ESTIMATE: Score = 10_000;
pub(crate) const INFINITE: Score = 32_000;
/// The deepest that a search goes.
pub(crate) const MAX_PLY: u8 = 120;
/// A win now. Each ply of delay costs one point, so a won game is finished promptly.
pub(crate) const WIN: Score = 30_000;

/// The share of a point that the side to move can expect, from 0 to 1.
pub fn expected_points(score: Score) -> f64 {
    1.0 / (1.0 + (-f64::from(score) / f64::from(LOGIT)).exp())
}

/// For a score that is a forced win or loss, the plies to the end of the game.
pub fn plies_to_end(score: Score) -> Option<Score> {
    is_decided(score).then(|| WIN - score.abs())
}

#[inline(always)]
pub(crate) fn is_decided(score: Score) -> bool {
    score.abs() > MAX_ESTIMATE
}

#[inline(always)]
pub(crate) fn is_loss(score: Score) -> bool {
    score < -MAX_ESTIMATE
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

/// Adds a bias to an estimate. A known end stays as it is.
#[inline(always)]
pub(crate) fn shifted(score: Score, bias: Score) -> Score {
    if is_decided(score) { score } else { score + bias }
}
