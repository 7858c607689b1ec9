//! The numbers that shape the search. Change one only if that wins a match.
//!
//! Scores are 256 to a logit, and the network's promise for a move is 64 to a logit. A move's
//! gap is how far its promise falls short of the best one's. Reductions are in 1024ths of a ply.

pub(super) const ASPIRATION_FROM_DEPTH: i32 = 4;
pub(super) const ASPIRATION_MARGIN: i32 = 40;

/// The root tries this many moves, and more as the square of the depth.
pub(super) const ROOT_MOVES: i32 = 10;

/// A node this far above beta is trusted to stay there.
pub(super) const STANDING_MARGIN: i32 = 0;
pub(super) const STANDING_MARGIN_PER_PLY: i32 = 60;
pub(super) const STANDING_MAX_DEPTH: i32 = 8;

/// A node without a move from the table is searched a ply less deeply.
pub(super) const UNKNOWN_FROM_DEPTH: i32 = 3;

/// A node tries this many moves, and more as the square of the depth, in sixteenths.
pub(super) const LATE_MOVES: i32 = 5;
pub(super) const LATE_MOVES_GROWTH: i32 = 10;
pub(super) const MAX_GAP: i32 = 100;
pub(super) const MAX_GAP_PER_PLY: i32 = 60;

pub(super) const REDUCTION: i32 = -200;
/// Times the binary logarithms of the depth and of the move's place.
pub(super) const REDUCTION_GROWTH: i32 = 260;
pub(super) const REDUCTION_PER_GAP: i32 = 8;
pub(super) const REDUCTION_OFF_THE_LINE: i32 = 550;

/// Threads share out the moves of nodes at least this deep.
pub(super) const SHARED_FROM_DEPTH: i32 = 4;

/// A side expects this many more moves, and more by the empty squares, in hundredths.
pub(super) const MOVES_LEFT: i32 = 10;
pub(super) const MOVES_LEFT_PER_EMPTY: i32 = 60;
/// The percentage of a move's share of the clock after which no new depth starts: the most, less
/// a part that grows with the best move's share of the nodes.
pub(super) const TIME_WHEN_UNSURE: i32 = 150;
pub(super) const TIME_SAVED_WHEN_SURE: i32 = 115;
