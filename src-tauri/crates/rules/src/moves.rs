//! Moves and their notation.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Square;
use crate::bits::{Grid, Step, Word};
use crate::excerpt::excerpt;

const PASSES: [&str; 6] = ["0000", "pass", "null", "none", "--", "@@@@"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Clone { to: Square },
    Jump { from: Square, to: Square },
    Pass,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize, TS)]
#[serde(tag = "type", content = "detail", rename_all = "camelCase")]
pub enum MoveError {
    #[error("{0:?} is not a move: write a clone as g2, a jump as a7c5 and a pass as 0000")]
    Unreadable(String),
    #[error("{0} is not legal in this position")]
    Illegal(#[ts(type = "string")] Move),
    #[error("no such piece can jump to {0}")]
    NoJumper(Square),
    #[error("both {} and {} can jump to {to}, and the move does not say which", from[0], from[1])]
    Ambiguous { to: Square, from: [Square; 2] },
    #[error("the game is already over")]
    GameOver,
}

impl Move {
    pub fn to(self) -> Option<Square> {
        match self {
            Self::Clone { to } | Self::Jump { to, .. } => Some(to),
            Self::Pass => None,
        }
    }

    pub fn is_clone(self) -> bool {
        matches!(self, Self::Clone { .. })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Clone { to } => write!(f, "{to}"),
            Self::Jump { from, to } => write!(f, "{from}{to}"),
            Self::Pass => f.write_str("0000"),
        }
    }
}

/// Reads the notation alone. [`crate::AnyPosition::parse_move`] also checks that the move is legal.
impl FromStr for Move {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<Self, MoveError> {
        if PASSES.iter().any(|word| text.eq_ignore_ascii_case(word)) {
            return Ok(Self::Pass);
        }
        let square = |part: &str| part.parse().map_err(|_| MoveError::Unreadable(excerpt(text)));
        if let Some(("P" | "p" | "", to)) = text.split_once('@') {
            return Ok(Self::Clone { to: square(to)? });
        }
        match text.rfind(|c: char| c.is_ascii_alphabetic()) {
            None | Some(0) => Ok(Self::Clone { to: square(text)? }),
            Some(last_letter) => {
                let (from, to) = text.split_at(last_letter);
                let from = from.strip_suffix('-').unwrap_or(from);
                Ok(Self::Jump { from: square(from)?, to: square(to)? })
            }
        }
    }
}

impl<W: Word> Grid<W> {
    pub fn to_move(&self, step: Step) -> Move {
        match step {
            Step::PASS => Move::Pass,
            _ if step.is_clone() => Move::Clone { to: self.square(step.to) },
            _ => Move::Jump { from: self.square(step.from), to: self.square(step.to) },
        }
    }

    pub fn to_step(&self, mv: Move) -> Step {
        match mv {
            Move::Pass => Step::PASS,
            Move::Clone { to } => Step::clone_to(self.index(to)),
            Move::Jump { from, to } => Step { from: self.index(from), to: self.index(to) },
        }
    }
}
