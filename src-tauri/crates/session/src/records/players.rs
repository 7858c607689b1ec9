//! Who played a stored game, and who won. Seats go by colour, so a file has room for more than two.

use std::collections::BTreeMap;

use ataxx_engine::Level;
use ataxx_game::{Seat, Seats, Verdict};
use ataxx_rules::{Ending, Side};
use serde::{Deserialize, Serialize};

use super::occasion::Person;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Colour {
    Red,
    Blue,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub(super) enum Player {
    Human(Person),
    Computer { level: u8 },
    Remote { name: String },
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct ResultPart {
    winner: Option<Colour>,
    reason: Reason,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Reason {
    WipeOut,
    BoardFull,
    NoMoves,
    NoClones,
    Resigned,
    OutOfTime,
    DrawAgreed,
    Abandoned,
}

impl Colour {
    pub(super) const ALL: [Self; 2] = [Self::Red, Self::Blue];

    fn side(self) -> Side {
        match self {
            Self::Red => Side::Red,
            Self::Blue => Side::Blue,
        }
    }
}

impl Player {
    /// `opponent` is the name for a remote seat.
    pub(super) fn seated(
        seats: Seats,
        people: &[Person; 2],
        opponent: &str,
    ) -> BTreeMap<Colour, Self> {
        let player = |colour: Colour| match seats[colour.side()] {
            Seat::Human => Self::Human(people[colour as usize].clone()),
            Seat::Computer { level } => Self::Computer { level },
            Seat::Remote => Self::Remote { name: opponent.into() },
        };
        Colour::ALL.map(|colour| (colour, player(colour))).into()
    }

    /// None if a seat is missing, or a level does not exist.
    pub(super) fn seats(players: &BTreeMap<Colour, Self>) -> Option<Seats> {
        let seat = |colour| match *players.get(&colour)? {
            Self::Human(_) => Some(Seat::Human),
            Self::Computer { level } => Level::new(level).and(Some(Seat::Computer { level })),
            Self::Remote { .. } => Some(Seat::Remote),
        };
        Some(Seats { red: seat(Colour::Red)?, blue: seat(Colour::Blue)? })
    }

    pub(super) fn people(players: &BTreeMap<Colour, Self>) -> [Person; 2] {
        Colour::ALL.map(|colour| match players.get(&colour) {
            Some(Self::Human(person)) => person.clone(),
            _ => Person::default(),
        })
    }

    pub(super) fn remote_name(&self) -> Option<&str> {
        if let Self::Remote { name } = self { Some(name) } else { None }
    }
}

impl ResultPart {
    /// An ending that does not follow from the moves.
    pub(super) fn cut_short(self) -> Option<Verdict> {
        let loser = self.winner.map(|winner| !winner.side());
        match self.reason {
            Reason::Resigned => loser.map(Verdict::Resigned),
            Reason::OutOfTime => loser.map(Verdict::OutOfTime),
            Reason::DrawAgreed => Some(Verdict::DrawAgreed),
            Reason::Abandoned => Some(Verdict::Abandoned),
            Reason::WipeOut | Reason::BoardFull | Reason::NoMoves | Reason::NoClones => None,
        }
    }
}

impl From<Verdict> for ResultPart {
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
        let winner = Colour::ALL.into_iter().find(|colour| Some(colour.side()) == verdict.winner());
        Self { winner, reason }
    }
}
