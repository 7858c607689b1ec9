//! What passes between the session and a phone's own code.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::records::Theme;

/// Each `type` is the name of a command in the Kotlin and the Swift.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Order {
    /// Sent by the session alone, whenever its needs change.
    #[serde(skip_deserializing)]
    #[ts(skip)]
    Provide(Needs),
    AskForNetwork,
    OpenSettings,
    Vibrate {
        haptic: Haptic,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Needs {
    /// Calls should go over the Wi-Fi, even if it has no internet.
    pub wifi: bool,
    /// Hearing multicast costs battery.
    pub multicast: bool,
    pub screen_on: bool,
    /// For the status bar, and for what shows before the page does.
    pub theme: Theme,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Haptic {
    Move,
    Capture,
}

/// Whether the system lets the app use the local network.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Access {
    Allowed,
    /// Only on Android. Apple's systems ask by themselves.
    Unasked,
    Refused,
}

/// How much of each edge of the page is covered, in CSS pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Insets {
    pub top: u16,
    pub right: u16,
    pub bottom: u16,
    pub left: u16,
    /// From the bottom edge too.
    pub keyboard: u16,
}
