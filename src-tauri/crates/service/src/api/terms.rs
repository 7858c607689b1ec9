//! The terms of the rules, as they are spelled for front ends and in game files.

use ataxx_engine::Level;
use ataxx_game::Verdict;
use ataxx_rules::Ending;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Side {
    Red,
    Blue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct PerSide<T> {
    pub red: T,
    pub blue: T,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Seat {
    Human,
    Computer { level: u8 },
    Remote { name: String },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Cell {
    Empty,
    Red,
    Blue,
    Barrier,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct ResultView {
    pub winner: Option<Side>,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Reason {
    WipeOut,
    BoardFull,
    NoMoves,
    NoClones,
    Resigned,
    OutOfTime,
    DrawAgreed,
    /// Not a draw: the game has no result.
    Abandoned,
}

impl From<ataxx_rules::Side> for Side {
    fn from(side: ataxx_rules::Side) -> Self {
        match side {
            ataxx_rules::Side::Red => Self::Red,
            ataxx_rules::Side::Blue => Self::Blue,
        }
    }
}

impl From<Side> for ataxx_rules::Side {
    fn from(side: Side) -> Self {
        match side {
            Side::Red => Self::Red,
            Side::Blue => Self::Blue,
        }
    }
}

impl From<ataxx_rules::Cell> for Cell {
    fn from(cell: ataxx_rules::Cell) -> Self {
        match cell {
            ataxx_rules::Cell::Empty => Self::Empty,
            ataxx_rules::Cell::Piece(ataxx_rules::Side::Red) => Self::Red,
            ataxx_rules::Cell::Piece(ataxx_rules::Side::Blue) => Self::Blue,
            ataxx_rules::Cell::Barrier => Self::Barrier,
        }
    }
}

impl From<Side> for Cell {
    fn from(side: Side) -> Self {
        ataxx_rules::Cell::Piece(side.into()).into()
    }
}

impl From<Cell> for ataxx_rules::Cell {
    fn from(cell: Cell) -> Self {
        match cell {
            Cell::Empty => Self::Empty,
            Cell::Red => Self::Piece(ataxx_rules::Side::Red),
            Cell::Blue => Self::Piece(ataxx_rules::Side::Blue),
            Cell::Barrier => Self::Barrier,
        }
    }
}

impl<T> PerSide<T> {
    pub(crate) fn each(of: impl Fn(ataxx_rules::Side) -> T) -> Self {
        Self { red: of(ataxx_rules::Side::Red), blue: of(ataxx_rules::Side::Blue) }
    }

    pub fn of(&self, side: Side) -> &T {
        match side {
            Side::Red => &self.red,
            Side::Blue => &self.blue,
        }
    }
}

impl PerSide<Seat> {
    /// `opponent` is the name for a remote seat.
    pub(crate) fn new(seats: ataxx_game::Seats, opponent: &str) -> Self {
        let view = |seat| match seat {
            ataxx_game::Seat::Human => Seat::Human,
            ataxx_game::Seat::Computer { level } => Seat::Computer { level },
            ataxx_game::Seat::Remote => Seat::Remote { name: opponent.into() },
        };
        Self { red: view(seats.red), blue: view(seats.blue) }
    }

    /// None if a level does not exist.
    pub(crate) fn checked(&self) -> Option<ataxx_game::Seats> {
        let check = |seat: &Seat| match *seat {
            Seat::Human => Some(ataxx_game::Seat::Human),
            Seat::Computer { level } => {
                Level::new(level).and(Some(ataxx_game::Seat::Computer { level }))
            }
            Seat::Remote { .. } => Some(ataxx_game::Seat::Remote),
        };
        Some(ataxx_game::Seats { red: check(&self.red)?, blue: check(&self.blue)? })
    }
}

impl From<Verdict> for ResultView {
    fn from(verdict: Verdict) -> Self {
        let reason = match verdict {
            Verdict::Resigned(_) => Reason::Resigned,
            Verdict::OutOfTime(_) => Reason::OutOfTime,
            Verdict::DrawAgreed => Reason::DrawAgreed,
            Verdict::Abandoned => Reason::Abandoned,
            Verdict::Played(outcome) => match outcome.ending {
                Ending::WipeOut => Reason::WipeOut,
                Ending::BoardFull => Reason::BoardFull,
                Ending::NoMoves => Reason::NoMoves,
                Ending::NoClones => Reason::NoClones,
            },
        };
        Self { winner: verdict.winner().map(Side::from), reason }
    }
}
