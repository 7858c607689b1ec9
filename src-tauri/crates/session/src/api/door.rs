//! The door for guests, as the host's front end sees it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::notice::SystemError;

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum DoorRequest {
    /// Shows an address for one guest, to play on the board that `Preview` gives for this seed.
    Invite {
        seed: u32,
        #[serde(default)]
        #[ts(optional)]
        port: Option<u16>,
    },
    /// Shows an address that moves the guest of the game on the screen to another browser.
    Reseat,
    /// The address stops working, unless a guest has taken the seat.
    Withdraw,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum DoorView {
    Opening,
    Open {
        /// One for each network, the likeliest first. Without any, it is this machine's own.
        addresses: Vec<String>,
        /// The first address as a QR code without its margin: rows of `1` for dark and `0` for light.
        picture: Vec<String>,
        #[serde(rename = "hasNetwork")]
        has_network: bool,
    },
    CantOpen {
        cause: SystemError,
    },
}
