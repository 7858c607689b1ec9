//! The entries of a game's log, and how they are written.

use std::fmt;
use std::str::FromStr;

use ataxx_rules::{Move, Side};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Check, Seal};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Offer {
    Draw,
    /// Go back to the asker's last move.
    Takeback,
}

/// What the last entry did to an offer, other than to decline it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OfferNews {
    /// The opponent moved, and left ours unanswered.
    PassedOver(Offer),
    /// The one who asked for a takeback moved on.
    Withdrawn,
    TakenBack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    /// Never a pass: a forced pass follows by itself.
    Move(Move),
    /// The milliseconds that the side to move has thought. With none left, it has lost.
    Spend(u32),
    Offer(Offer),
    Accept(Offer),
    Decline(Offer),
    Resign,
    Abandon,
}

/// Why a game can't go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Fault {
    Illegal,
    /// The other side has no such game.
    Unknown,
    #[serde(other)]
    Conflict,
}

const SPEND: &str = "spend-";
const WORDS: [(&str, Act); 8] = [
    ("offer-draw", Act::Offer(Offer::Draw)),
    ("accept-draw", Act::Accept(Offer::Draw)),
    ("decline-draw", Act::Decline(Offer::Draw)),
    ("offer-takeback", Act::Offer(Offer::Takeback)),
    ("accept-takeback", Act::Accept(Offer::Takeback)),
    ("decline-takeback", Act::Decline(Offer::Takeback)),
    ("resign", Act::Resign),
    ("abandon", Act::Abandon),
];

/// An entry as it travels, unchecked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub by: Side,
    pub act: String,
    pub check: Check,
    pub seal: Seal,
}

/// An entry as it is kept: `red:a7c5:SEAL`. Its check follows from the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StoredEntry {
    pub by: Side,
    pub act: Act,
    pub seal: Seal,
}

pub(crate) fn side_name(side: Side) -> &'static str {
    match side {
        Side::Red => "red",
        Side::Blue => "blue",
    }
}

impl fmt::Display for Act {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(mv) => mv.fmt(f),
            Self::Spend(milliseconds) => write!(f, "{SPEND}{milliseconds}"),
            _ => f.write_str(WORDS.iter().find(|(_, act)| act == self).ok_or(fmt::Error)?.0),
        }
    }
}

impl FromStr for Act {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let named = WORDS.iter().find(|(word, _)| *word == text).map(|&(_, act)| act);
        let spend = || text.strip_prefix(SPEND)?.parse().ok().map(Self::Spend);
        named.or_else(spend).or_else(|| text.parse().ok().map(Self::Move)).ok_or(Fault::Illegal)
    }
}

impl fmt::Display for StoredEntry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", side_name(self.by), self.act, self.seal)
    }
}

impl StoredEntry {
    pub fn parse(text: &str) -> Option<Self> {
        let (by, rest) = text.split_once(':')?;
        let (act, seal) = rest.split_once(':')?;
        let by = Side::BOTH.into_iter().find(|&side| side_name(side) == by)?;
        Some(Self { by, act: act.parse().ok()?, seal: seal.parse().ok()? })
    }
}
