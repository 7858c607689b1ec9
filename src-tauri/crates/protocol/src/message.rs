//! What two players say to each other. Unknown fields and unknown messages are ignored.

use std::ops::Not;

use ataxx_rules::Side;
use serde::{Deserialize, Serialize};

use crate::{Check, Entry, Fault, MatchId, Name, PlayerId, RawExtras, Salt};

/// What we can do beyond our version: `hello` offers these, and an invitation may need them.
pub(crate) const FEATURES: [&str; 3] = [CLOCK, ENDINGS, HEXAGONS];
pub(crate) const CLOCK: &str = "clock";
/// The feature of knowing `unsaved`, and a resignation that follows an abandonment.
pub(crate) const ENDINGS: &str = "endings";
pub(crate) const HEXAGONS: &str = "hex";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Message {
    Hello(Hello),
    Presence(Presence),
    /// The sender is leaving the network.
    Bye,
    /// Says why the sender closes the link.
    Error {
        reason: String,
    },
    Invite {
        game: MatchId,
        fen: String,
        /// The sender's.
        side: Side,
        #[serde(default)]
        needs: Vec<String>,
        /// The game that this is a rematch of.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        after: Option<MatchId>,
        #[serde(flatten)]
        extras: RawExtras,
    },
    /// An invitation of which only the game could be read.
    #[serde(skip)]
    UnreadableInvite {
        game: MatchId,
    },
    Cancel {
        game: MatchId,
    },
    Decline {
        game: MatchId,
        reason: Refusal,
    },
    /// How much of the log the sender has. It also accepts an invitation.
    Sync {
        game: MatchId,
        length: usize,
        check: Check,
        /// The sender could not store it all, so this confirms nothing.
        #[serde(default, skip_serializing_if = "Not::not")]
        unsaved: bool,
    },
    Entries {
        game: MatchId,
        /// The number of the first. A log's entries count from 0.
        from: usize,
        entries: Vec<Entry>,
        #[serde(default, skip_serializing_if = "Not::not")]
        unsaved: bool,
    },
    /// Asks the side to move to write this entry.
    Wish {
        game: MatchId,
        number: usize,
        entry: Entry,
    },
    /// The sender's account of the side to move after `length` entries, in milliseconds.
    Clock {
        game: MatchId,
        length: usize,
        thinking: u32,
        paused: u32,
    },
    /// The game can't go on.
    Stop {
        game: MatchId,
        reason: Fault,
    },
    #[serde(other)]
    Unknown,
}

impl Message {
    /// A later version may reshape an invitation along with its needs, and must get an answer.
    pub fn from_json(json: &[u8]) -> serde_json::Result<Self> {
        #[derive(Deserialize)]
        #[serde(tag = "type", rename_all = "camelCase")]
        enum Outline {
            Invite { game: MatchId },
        }
        serde_json::from_slice(json).or_else(|error| match serde_json::from_slice(json) {
            Ok(Outline::Invite { game }) => Ok(Self::UnreadableInvite { game }),
            Err(_) => Err(error),
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    #[serde(flatten)]
    pub versions: Versions,
    #[serde(default)]
    pub features: Vec<String>,
    pub salt: Salt,
    /// Where the sender listens, or 0.
    #[serde(default)]
    pub port: u16,
    #[serde(flatten)]
    pub presence: Presence,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Presence {
    pub name: Name,
    /// Has the list of players open.
    #[serde(default)]
    pub looking: bool,
    #[serde(default)]
    pub busy: bool,
    /// The game on the sender's screen, if it is with the receiver.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub watching: Option<MatchId>,
}

/// What discovery tells of a player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advert {
    pub id: PlayerId,
    /// None while the list is closed. The network then hides the id too.
    pub name: Option<Name>,
    pub versions: Versions,
    pub busy: bool,
    pub port: u16,
}

/// Why an invitation is declined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Refusal {
    Busy,
    NotLooking,
    /// Nobody saw it: the limit on invitations held it back.
    TooSoon,
    Unsupported,
    #[serde(other)]
    Declined,
}

/// The versions of the protocol that a player speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Versions {
    pub version: u32,
    /// Left out, it is `version`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub oldest: Option<u32>,
}

/// Who needs an update.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mismatch {
    TheyAreOlder,
    TheyAreNewer,
}

impl Versions {
    pub const OURS: Self = Self { version: 1, oldest: None };

    fn lowest(self) -> u32 {
        self.oldest.unwrap_or(self.version)
    }

    pub(crate) fn mismatch(self) -> Option<Mismatch> {
        if self.version < Self::OURS.lowest() {
            Some(Mismatch::TheyAreOlder)
        } else {
            (self.lowest() > Self::OURS.version).then_some(Mismatch::TheyAreNewer)
        }
    }
}
