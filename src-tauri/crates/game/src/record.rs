use std::ops::Index;

use ataxx_rules::{AnyPosition, Colour, Ending, Move, MoveError, Outcome, Side};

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

/// A seat for each colour. Those of the colours that don't play are never asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seats([Seat; 4]);

impl Seats {
    pub const PEOPLE: Self = Self([Seat::Human; 4]);

    pub const fn of_two(red: Seat, blue: Seat) -> Self {
        Self([red, blue, Seat::Human, Seat::Human])
    }

    /// With `ours` for `side`.
    pub fn facing(side: Side, ours: Seat, theirs: Seat) -> Self {
        let as_red = Self::of_two(ours, theirs);
        if side == Side::Red { as_red } else { as_red.swapped() }
    }

    /// `None` if one of these colours has none.
    pub fn of(colours: &[Colour], seat: impl Fn(Colour) -> Option<Seat>) -> Option<Self> {
        let mut seats = Self::PEOPLE;
        for &colour in colours {
            seats.0[colour as usize] = seat(colour)?;
        }
        Some(seats)
    }

    /// Red's for blue's.
    #[must_use]
    pub fn swapped(mut self) -> Self {
        self.0.swap(0, 1);
        self
    }

    /// With every computer at this level.
    #[must_use]
    pub fn at_level(self, level: u8) -> Self {
        Self(self.0.map(|seat| if seat.is_computer() { Seat::Computer { level } } else { seat }))
    }
}

impl Seat {
    pub fn is_computer(self) -> bool {
        matches!(self, Self::Computer { .. })
    }
}

impl<C: Into<Colour>> Index<C> for Seats {
    type Output = Seat;

    fn index(&self, colour: C) -> &Seat {
        &self.0[colour.into() as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Played(Outcome),
    /// The only end of a party. Its last position has the places.
    Placed(Ending),
    Resigned(Side),
    OutOfTime(Side),
    DrawAgreed,
    /// Ended without a result.
    Abandoned,
}

impl Verdict {
    /// `None` while play goes on.
    pub fn on_the_board(position: &AnyPosition) -> Option<Self> {
        match position.of_two() {
            Some(position) => position.outcome().map(Self::Played),
            None => position.ending().map(Self::Placed),
        }
    }

    /// Of two players.
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Played(outcome) => outcome.winner,
            Self::Resigned(side) | Self::OutOfTime(side) => Some(!side),
            Self::Placed(_) | Self::DrawAgreed | Self::Abandoned => None,
        }
    }
}

/// All that must be kept of a game. It is unchecked until [`crate::Game::replay`] replays it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub start: AnyPosition,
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
