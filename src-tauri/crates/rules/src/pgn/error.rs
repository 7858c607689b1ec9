use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{FenError, MoveError};

pub(super) const MAX_GAME_BYTES: u64 = 4 << 20;
pub(super) const MAX_VARIATION_DEPTH: usize = 64;

/// Games and lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("game {game}, line {line}: {fault}")]
pub struct PgnError {
    pub game: u64,
    pub line: u64,
    pub fault: PgnFault,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize, TS)]
#[serde(tag = "type", content = "detail", rename_all = "camelCase")]
pub enum PgnFault {
    #[error("move {number}: {cause}")]
    Move { number: u32, cause: MoveError },
    #[error("in the FEN tag, {0}")]
    Fen(FenError),
    #[error("a tag must be written [Name \"value\"]")]
    Tag,
    #[error("the Result tag says {tag}, but the moves end with {moves}")]
    TwoResults { tag: String, moves: String },
    #[error("a comment has no closing }}")]
    OpenComment,
    #[error("a variation has no closing )")]
    OpenVariation,
    #[error("{0:?} is out of place")]
    Stray(char),
    #[error("{0:?} is neither a tag nor a move")]
    Text(String),
    #[error("variations are nested deeper than the limit of {MAX_VARIATION_DEPTH}")]
    TooDeep,
    #[error("the game is longer than the limit of 4 MB")]
    TooLong,
    #[error("the rest can't be read: {0}")]
    Unreadable(#[serde(skip)] String),
}
