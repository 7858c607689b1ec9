//! Nearby play as a front end sees it.

use ataxx_protocol::{Fault, Offer, Score, Whereabouts};
use ataxx_rules::Side;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::board::BoardView;
use super::extras::{ClockView, ExtrasView};
use super::notice::SystemError;
use super::phone::Access;
use crate::records::Setup;

/// One that does not apply any more is dropped.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum NearbyRequest {
    /// Opens or closes the list. A game that comes on the screen closes it too.
    Look {
        looking: bool,
    },
    Rename {
        name: String,
    },
    /// The generated name in the page's language. It is dropped once the player has chosen a name.
    SuggestName {
        name: String,
    },
    SetHidden {
        hidden: bool,
    },
    /// The board and the colour for invitations. New game shares them.
    SetBoard {
        setup: Setup,
    },
    /// On the board that `Preview` gives for this seed.
    Invite {
        player: String,
        seed: u32,
    },
    /// Invites by a join code, an address, a machine's name or a player's name.
    Join {
        text: String,
        seed: u32,
    },
    /// Withdraws our invitation, or forgets why it failed.
    Cancel,
    Answer {
        invitation: String,
        accept: bool,
    },
    Continue {
        game: String,
    },
    /// Takes the win from a friend whose time is gone.
    ClaimWin {
        game: String,
    },
    /// Drops the news that this game has ended.
    DismissEnded {
        game: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct NearbyView {
    pub name: String,
    /// Until the player chooses a name: the numbers that pick the words of the generated one.
    pub name_draws: Option<[u8; 2]>,
    /// What the others see beside our name, if someone else has it too.
    pub tag: Option<String>,
    pub hidden: bool,
    pub looking: bool,
    pub access: Access,
    /// Empty unless the list is open.
    pub players: Vec<PlayerView>,
    pub friend_here: bool,
    pub outgoing: Option<OutgoingView>,
    pub incoming: Option<IncomingView>,
    /// The friend sits at it.
    pub waiting: Option<OtherGameView>,
    /// Its end has not been shown.
    pub ended: Option<OtherGameView>,
    pub ticking: Option<TickingView>,
    /// Empty unless the list is open. The code stands for the first address, if that is IPv4.
    pub addresses: Vec<String>,
    pub join_code: Option<String>,
    pub port: Option<u16>,
    pub trouble: Option<Trouble>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct PlayerView {
    pub id: String,
    pub name: String,
    /// Tells players of the same name apart.
    pub tag: Option<String>,
    pub friend: bool,
    pub status: PlayerStatus,
    /// The game to continue.
    pub unfinished: Option<String>,
    pub address: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum PlayerStatus {
    Free,
    Busy,
    /// Their app needs an update.
    Older,
    /// Ours does.
    Newer,
    Absent,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct OutgoingView {
    pub name: Option<String>,
    pub board: BoardView,
    /// Ours.
    pub side: Side,
    pub extras: ExtrasView,
    /// Whether it has reached the player.
    pub sent: bool,
    pub setback: Option<Setback>,
}

/// Why our invitation failed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Setback {
    Declined,
    Busy,
    NotLooking,
    /// The limit on invitations held it back.
    TooSoon,
    Older,
    Newer,
    /// Their app has only square boards.
    NoHexagons,
    NoAnswer,
    Unreachable,
    NotFound,
    Yourself,
    Ambiguous {
        matches: Vec<PlayerView>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct IncomingView {
    pub id: String,
    pub name: String,
    pub friend: bool,
    pub rematch: bool,
    pub board: BoardView,
    /// Ours.
    pub side: Side,
    pub extras: ExtrasView,
}

/// A nearby game that is not on the screen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct OtherGameView {
    pub game: String,
    pub name: String,
}

/// A nearby game that is not on the screen, and in which time counts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TickingView {
    pub game: String,
    pub name: String,
    pub clock: ClockView,
    pub turn: Side,
    pub our_turn: bool,
    pub can_claim: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Trouble {
    CantListen { cause: SystemError },
    CantDiscover { cause: SystemError },
}

/// What a nearby game has that a local one has not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RemoteView {
    pub name: String,
    pub whereabouts: Whereabouts,
    /// Gone long enough to offer a game against the computer.
    pub long_gone: bool,
    pub safety_code: Option<String>,
    pub address: Option<String>,
    pub their_offer: Option<Offer>,
    pub our_offer: Option<Offer>,
    /// Our offer that was just declined.
    pub declined: Option<Offer>,
    pub offer_news: Option<OfferNews>,
    /// It came on the screen in place of the new game that was asked for.
    pub resumed: bool,
    /// The friend's time is gone, and their device has not said so.
    pub can_claim: bool,
    pub can_offer_draw: bool,
    pub can_ask_takeback: bool,
    /// Over the rematches, this game included.
    pub score: Score,
    pub stop: Option<Fault>,
    /// Over, and the opponent knows.
    pub settled: bool,
    /// One of the two plays in a browser.
    pub with_guest: bool,
}

impl RemoteView {
    pub(crate) fn of_guest_game(self) -> Self {
        Self { with_guest: true, safety_code: None, ..self }
    }
}

/// What has just become of an offer that was not declined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum OfferNews {
    DrawPassedOver,
    TakebackPassedOver,
    /// The one who asked for a takeback moved on.
    Withdrawn,
    TakenBack,
}
