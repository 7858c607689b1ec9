//! What two players have agreed to play.

use ataxx_game::{Extras, Seat};
use ataxx_rules::{Position, Side};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Key, MatchId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub id: MatchId,
    pub start: Position,
    pub extras: Extras,
    pub opponent: Key,
    /// Our colour.
    pub side: Side,
    /// Who moves for us.
    pub seat: Seat,
    /// Of the games that led to this one by rematches.
    pub score: Score,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Score {
    pub won: u32,
    pub lost: u32,
    pub drawn: u32,
}
