//! What a person does in a game, and the one place that says what that means.

use ataxx_game::{Event, Game, Seat};
use ataxx_protocol::Offer;
use serde::Deserialize;
use ts_rs::TS;

use super::refusal::Refusal;

/// One that does not apply any more is dropped.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Action {
    /// `request` names the state that the move was made on. A clone's `from` is any of its parents.
    Move {
        request: u32,
        from: String,
        to: String,
    },
    /// In a nearby game, asks for a takeback. In a lesson or a puzzle, takes back a wrong move.
    Undo,
    Redo,
    /// In a nearby game whose opponent is out of reach, it abandons.
    Resign,
    Finish,
    SetPaused {
        paused: bool,
    },
    /// The same board and seats.
    PlayAgain,
    /// The same board with colours swapped, or in a party with the next colour to begin. A stage is tried again as it is.
    Rematch,
    /// The same board against the next level.
    NextLevel,
    EasierLevel,
    /// The first shows the piece, and the second the move. Never in a nearby game.
    Hint,
    OfferDraw,
    Answer {
        offer: Offer,
        accept: bool,
    },
    /// Ends a nearby game without a result, unless the opponent is there.
    Abandon,
    /// Leaves a nearby game as it is, for the game on this device.
    Leave,
    /// The same, for a game against the computer.
    Meanwhile,
}

impl Action {
    /// What it comes to in any game, be that local, nearby or a study. `shown` is the `request` of
    /// the game's view. A move on an earlier state, or out of turn, comes to nothing.
    pub(crate) fn event(&self, game: &Game, shown: u32) -> Result<Option<Event>, Refusal> {
        Ok(match *self {
            Self::Move { request, ref from, ref to }
                if request == shown && game.asked() == Some(Seat::Human) =>
            {
                let mv = game.position().parse_move(&format!("{from}{to}"));
                Some(Event::Answer {
                    request: game.request(),
                    mv: mv.or(Err(Refusal::IllegalMove))?,
                })
            }
            Self::Undo => Some(Event::Undo),
            Self::Redo => Some(Event::Redo),
            Self::Finish => Some(Event::Finish),
            Self::Resign => game.resigner().map(Event::Resign),
            Self::SetPaused { paused } => Some(Event::SetPaused(paused)),
            _ => None,
        })
    }
}
