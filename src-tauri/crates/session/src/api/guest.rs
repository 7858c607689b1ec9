//! All that passes between the session and a guest's page.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::action::Action;
use super::refusal::Refusal;
use super::state::Update;

/// Each gets one [`GuestNews::Reply`], in order. One that does not apply is dropped.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum GuestRequest {
    /// Asks the host for the game that they have offered.
    Join {
        name: String,
    },
    /// Withdraws the guest's invitation, or forgets why it failed.
    Cancel,
    Answer {
        invitation: String,
        accept: bool,
    },
    Act {
        game: String,
        action: Action,
    },
    ClaimWin,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum GuestNews {
    /// With what the page needs once it can't reach the host.
    #[serde(rename_all = "camelCase")]
    Update {
        update: Box<Update>,
        pgn: Option<String>,
        /// For how many milliseconds a broken link would stop the clocks.
        pause_left: Option<u32>,
    },
    Reply {
        refusal: Option<Refusal>,
    },
    /// The last news of a visit.
    Dismissed {
        reason: Dismissal,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Dismissal {
    /// The host's app has gone to the background, or was closed.
    Away,
    /// The host has withdrawn the address, or put the finished game away.
    Closed,
    /// Another browser has the seat.
    Taken,
    /// Another page of the same browser has it.
    Replaced,
}
