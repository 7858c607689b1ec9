//! The stored games, their import and export, and the editor's drawing.

use ataxx_rules::{Colour, FenError, GameResult, NotText, PgnFault, Position, Side, Size, Tiling};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::board::{BoardView, Cell, PerColour};
use super::game::{Cast, Seat};
use super::notice::{SaveFault, SystemError};
use super::refusal::Refusal;

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum LibraryRequest {
    /// A page of games, the newest first. For a search the pages are longer.
    List {
        from: Option<String>,
        #[serde(default)]
        searching: bool,
    },
    /// Puts an unfinished game on the screen.
    Continue {
        game: String,
    },
    Delete {
        game: String,
    },
    /// Brings back a game that was deleted since the app started.
    Restore {
        game: String,
    },
    Export {
        what: Export,
    },
    /// A PGN or a FEN.
    Import {
        text: String,
    },
    ReviseImport {
        revision: Revision,
    },
    /// Stops the import, or forgets how it ended.
    DismissImport,
}

/// What can follow an import that is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Revision {
    /// Takes the changes into the games that are here.
    Update,
    /// Adds the changed games beside them.
    KeepBoth,
    /// Deletes the games that it added.
    Undo,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Export {
    Position {
        fen: String,
    },
    /// A `plain` one lacks the tags that only this app reads, and is the same on both devices of
    /// a nearby game.
    Game {
        game: String,
        #[serde(default)]
        plain: bool,
    },
    Games {
        games: Vec<String>,
    },
    /// A page of games, the newest first.
    All {
        from: Option<String>,
    },
}

/// How an export to a file went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ExportView {
    /// False if there was nothing to save, or if it is not whole and would have replaced something.
    pub saved: bool,
    pub left_out: Vec<String>,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Drawing {
    Cells { tiling: Tiling, width: u8, height: u8, cells: Vec<Cell>, turn: Colour },
    Fen { fen: String },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GameSummary {
    pub id: String,
    /// RFC 3339. For an imported game it is only a day, if that is known at all.
    pub date: Option<String>,
    pub players: Players,
    pub cast: Cast,
    /// The last position.
    pub board: BoardView,
    pub standing: Standing,
    pub can_continue: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Players {
    Seated {
        seats: PerColour<Seat>,
    },
    Imported {
        names: PerColour<Option<String>>,
    },
    /// Nobody played it: it began as the study of a position.
    Study,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Standing {
    Won { winner: Side },
    Drawn,
    Placed { places: PerColour<u8> },
    Unfinished,
    NoResult,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Tag {
    pub name: String,
    pub value: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct ImportView {
    pub done: bool,
    pub percent: u8,
    pub added: u32,
    /// Games that were there already.
    pub known: u32,
    /// Games that are here with other notes, until the player says what to do with them.
    pub changed: u32,
    pub updated: u32,
    pub bad: u32,
    #[ts(skip)]
    pub began: Option<Timestamp>,
    /// Those of the first bad games.
    pub faults: Vec<ImportFault>,
    /// The first good game.
    pub game: Option<String>,
    /// If it was a position.
    pub fen: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum ImportFault {
    Game { game: u32, line: u32, cause: PgnFault },
    Position { cause: FenError },
    SeveralPositions,
    NotText { kind: NotText },
    CantRead { cause: SystemError },
    CantSave { cause: SaveFault },
}

impl Drawing {
    pub(crate) fn position(&self) -> Result<Position, Refusal> {
        match self {
            Self::Fen { fen } => fen.parse().ok(),
            &Self::Cells { tiling, width, height, ref cells, turn } => {
                let size =
                    Size::tiled(tiling, width.into(), height.into()).or(Err(Refusal::BadSize))?;
                let cells: Vec<_> = cells.iter().map(|&cell| cell.into()).collect();
                turn.side().and_then(|turn| Position::from_cells(size, &cells, turn))
            }
        }
        .ok_or(Refusal::BadPosition)
    }
}

impl Standing {
    pub(crate) fn new(result: GameResult, unfinished: bool) -> Self {
        match result {
            GameResult::Won(winner) => Self::Won { winner },
            GameResult::Drawn => Self::Drawn,
            GameResult::Unknown if unfinished => Self::Unfinished,
            GameResult::Unknown => Self::NoResult,
        }
    }
}
