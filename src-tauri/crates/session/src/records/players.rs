//! Who played a stored game, and who won.

use std::collections::BTreeMap;

use ataxx_engine::Level;
use ataxx_game::{Game, Seat, Seats, Verdict};
use ataxx_rules::{AnyPosition, Colour, Ending, Outcome, Side};
use serde::{Deserialize, Serialize};

use super::occasion::{People, Person};

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub(super) enum Player {
    Human(Person),
    Computer { level: u8 },
    Remote { name: String },
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct ResultPart {
    /// Of two players. A party's places follow from its moves.
    winner: Option<Side>,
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

impl Player {
    /// `opponent` is the name for a remote seat.
    pub(super) fn seated(game: &Game, people: &People, opponent: &str) -> BTreeMap<Colour, Self> {
        let player = |colour: Colour| match game.seats()[colour] {
            Seat::Human => Self::Human(people[colour as usize].clone()),
            Seat::Computer { level } => Self::Computer { level },
            Seat::Remote => Self::Remote { name: opponent.into() },
        };
        game.start().colours().iter().map(|&colour| (colour, player(colour))).collect()
    }

    /// None if a seat is missing, or a level does not exist.
    pub(super) fn seats(players: &BTreeMap<Colour, Self>, start: &AnyPosition) -> Option<Seats> {
        Seats::of(start.colours(), |colour| match *players.get(&colour)? {
            Self::Human(_) => Some(Seat::Human),
            Self::Computer { level } => Level::new(level).and(Some(Seat::Computer { level })),
            Self::Remote { .. } => Some(Seat::Remote),
        })
    }

    pub(super) fn people(players: &BTreeMap<Colour, Self>) -> People {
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
        let loser = self.winner.map(|winner| !winner);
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
            Verdict::Played(Outcome { ending, .. }) | Verdict::Placed(ending) => match ending {
                Ending::WipeOut => Reason::WipeOut,
                Ending::BoardFull => Reason::BoardFull,
                Ending::NoMoves => Reason::NoMoves,
                Ending::NoClones => Reason::NoClones,
            },
        };
        Self { winner: verdict.winner(), reason }
    }
}
