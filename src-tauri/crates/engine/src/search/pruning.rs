//! Which nodes and moves get less of the search, or none.

use super::tuning::*;
use crate::score::Score;

/// Reverse futility: whether a node's estimate is too far above beta to fall below it.
#[inline(always)]
pub(super) fn stands(estimate: Score, beta: Score, depth: i32) -> bool {
    depth <= STANDING_MAX_DEPTH
        && estimate - STANDING_MARGIN - STANDING_MARGIN_PER_PLY * depth >= beta
}

/// Where a move stands among its node's moves.
#[derive(Clone, Copy)]
pub(super) struct Rank {
    /// How many were tried before it.
    pub(super) tried: i32,
    /// How far its promise falls short of the best.
    pub(super) gap: i32,
}

impl Rank {
    #[inline(always)]
    pub(super) fn is_too_late(self, depth: i32) -> bool {
        self.tried >= LATE_MOVES + LATE_MOVES_GROWTH * depth * depth / 16
            || self.gap > MAX_GAP + MAX_GAP_PER_PLY * depth
    }

    /// The plies by which its first search is shortened.
    #[inline(always)]
    pub(super) fn reduction(self, depth: i32, off_the_line: bool) -> i32 {
        let lateness = log2_in_sixteenths(depth) * log2_in_sixteenths(self.tried + 1);
        let reduction = REDUCTION
            + REDUCTION_GROWTH * lateness / 256
            + REDUCTION_PER_GAP * self.gap
            + REDUCTION_OFF_THE_LINE * i32::from(off_the_line);
        (reduction / 1024).max(0)
    }
}

/// Straight between the powers of two. Floats might round differently on another system.
#[inline(always)]
fn log2_in_sixteenths(value: i32) -> i32 {
    let whole = value.max(1).ilog2();
    16 * whole as i32 + (value << 4 >> whole) - 16
}
