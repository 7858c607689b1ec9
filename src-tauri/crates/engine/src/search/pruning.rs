//! Which nodes and moves get more of the search, and which less or none.

use super::tuning::Tuning;
use super::window::Window;
use crate::eval::Estimate;
use crate::score::Score;

/// Where a move stands among its node's moves.
#[derive(Clone, Copy)]
pub(super) struct Rank {
    /// How many were tried before it.
    pub(super) tried: i32,
    /// How far its policy falls short of the best.
    pub(super) gap: i32,
}

impl Tuning {
    /// Reverse futility: whether a node's estimate is too far above beta to fall below it.
    #[inline(always)]
    pub(super) fn stays_above(&self, estimate: Estimate, beta: Score, depth: i32) -> bool {
        let share = self.futility_share + self.futility_share_per_ply * depth;
        let margin = self.futility_margin_per_ply * depth + estimate.uncertainty * share / 64;
        (1..=self.futility_max_depth).contains(&depth) && estimate.score - margin.max(0) >= beta
    }

    /// Whether a leaf's estimate is too uncertain to tell on which side of the window it lies.
    /// `depth` is 0 at the horizon, and negative beyond it.
    #[inline(always)]
    pub(super) fn is_unclear(&self, estimate: Estimate, window: Window, depth: i32) -> bool {
        let outside = (window.alpha - estimate.score).max(estimate.score - window.beta).max(0);
        let floor = self.extend_floor - self.extend_floor_per_ply * depth;
        64 * outside < (estimate.uncertainty - floor) * self.extend_share
    }

    #[inline(always)]
    pub(super) fn is_too_late(&self, rank: Rank, depth: i32) -> bool {
        let depth = depth.max(0);
        rank.tried >= (self.late_moves + self.late_moves_growth * depth * depth) / 16
            || rank.gap > self.max_gap + self.max_gap_per_ply * depth
    }

    /// The plies by which a move's first search is shortened.
    #[inline(always)]
    pub(super) fn plies_to_reduce(&self, rank: Rank, depth: i32, off_pv: bool) -> i32 {
        let lateness = log2_in_sixteenths(depth.max(1)) * log2_in_sixteenths(rank.tried + 1);
        let reduction = self.reduction
            + self.reduction_growth * lateness / 256
            + self.reduction_per_gap * rank.gap / 64
            + self.reduction_off_pv * i32::from(off_pv);
        (reduction / 1024).max(0)
    }
}

/// Straight between the powers of two. Floats might round differently on another system.
#[inline(always)]
fn log2_in_sixteenths(value: i32) -> i32 {
    let whole = value.max(1).ilog2();
    16 * whole as i32 + (value << 4 >> whole) - 16
}
