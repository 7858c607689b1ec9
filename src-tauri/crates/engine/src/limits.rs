//! What a search is asked for, and what it gives.

use std::time::Duration;

use ataxx_rules::{Move, Position};
use serde::{Deserialize, Serialize};

use crate::Character;

/// A search ends at the first limit that it reaches, but always completes depth 1.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Limits {
    pub depth: Option<u8>,
    pub nodes: Option<u64>,
    /// After this many nodes the search finishes its depth and starts no other.
    pub soft_nodes: Option<u64>,
    pub time: Option<Duration>,
    /// The engine decides how much of its clock to spend.
    pub clock: Option<Clock>,
    /// What each move loses on its way to the referee. It comes off `time` and the clock.
    pub move_overhead: Duration,
    /// Counts each node as this long, and never reads the time. A game on a clock then repeats
    /// exactly, however busy the machine is.
    pub node_time: Option<Duration>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Clock {
    pub remaining: Duration,
    pub increment: Duration,
    /// The moves until the clock is refilled, if it ever is.
    pub moves_to_go: Option<u32>,
}

#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Query {
    pub limits: Limits,
    /// How many of the best moves get a line of their own. 0 counts as 1.
    pub lines: usize,
    /// The moves to choose from. If none of them is legal, all legal moves are.
    pub moves: Vec<Move>,
    /// Whose taste in moves to follow. Only a move that is played has one, never an analysis.
    pub character: Option<Character>,
}

impl Query {
    pub(crate) fn choices(&self, position: &Position) -> Vec<Move> {
        let mut moves = position.legal_moves();
        if moves.iter().any(|mv| self.moves.contains(mv)) {
            moves.retain(|mv| self.moves.contains(mv));
        }
        moves
    }
}

impl From<Limits> for Query {
    fn from(limits: Limits) -> Self {
        Self { limits, ..Self::default() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Line {
    /// For the side to move. [`crate::expected_points`] and [`crate::plies_to_end`] read it.
    pub score: i32,
    /// The play that is expected. Never empty.
    pub moves: Vec<Move>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// The best first. Never empty.
    pub lines: Vec<Line>,
    /// The deepest iteration that was completed.
    pub depth: u8,
    pub nodes: u64,
}

impl Report {
    pub fn best(&self) -> Move {
        self.lines[0].moves[0]
    }

    pub fn score(&self) -> i32 {
        self.lines[0].score
    }
}
