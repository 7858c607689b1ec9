use std::ops::Index;

use ataxx_rules::{Move, MoveError, Outcome, Position, Side};

use crate::{Extras, Times};

/// Who answers when a side is asked for a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Human,
    Computer {
        level: u8,
    },
    /// Someone on another device.
    Remote,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seats {
    pub red: Seat,
    pub blue: Seat,
}

impl Seats {
    #[must_use]
    pub fn swapped(self) -> Self {
        Self { red: self.blue, blue: self.red }
    }
}

impl Index<Side> for Seats {
    type Output = Seat;

    fn index(&self, side: Side) -> &Seat {
        match side {
            Side::Red => &self.red,
            Side::Blue => &self.blue,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Played(Outcome),
    Resigned(Side),
    OutOfTime(Side),
    DrawAgreed,
    /// Ended without a result.
    Abandoned,
}

impl Verdict {
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Played(outcome) => outcome.winner,
            Self::Resigned(side) | Self::OutOfTime(side) => Some(!side),
            Self::DrawAgreed | Self::Abandoned => None,
        }
    }
}

/// All that must be kept of a game. It is unchecked until [`crate::Game::replay`] replays it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub start: Position,
    pub seats: Seats,
    pub extras: Extras,
    /// Empty without a time control.
    pub times: Times,
    /// Passes too.
    pub moves: Vec<Move>,
    /// The index of the first move that Finish played.
    pub finish_from: Option<usize>,
    /// An ending that did not come about on the board.
    pub cut_short: Option<Verdict>,
    /// Whether anything was ever taken back, or a hint given.
    pub helped: bool,
    pub paused: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("ply {}: {cause}", index + 1)]
pub struct RecordError {
    /// The moves before this index are good.
    pub index: usize,
    pub cause: MoveError,
}
