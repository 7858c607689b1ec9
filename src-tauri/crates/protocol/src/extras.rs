//! A game's extras as they are written, in an invitation and in a file.

use ataxx_game::{Extras, HeadStart, TimeControl};
use ataxx_rules::Position;
use serde::{Deserialize, Serialize};

/// Unchecked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct RawExtras {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    head_start: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<Clock>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Clock {
    seconds: u32,
    increment: u32,
}

impl RawExtras {
    pub fn new(Extras { head_start, time_control }: Extras) -> Self {
        let squares = head_start.into_iter().flat_map(|given| given.squares().iter());
        Self {
            head_start: squares.map(|square| square.to_string()).collect(),
            clock: time_control
                .map(|it| Clock { seconds: it.seconds(), increment: it.increment() }),
        }
    }

    /// `None` if they are out of range, or don't fit the start.
    pub fn check(&self, start: &Position) -> Option<Extras> {
        let mut extras = Extras::default();
        if !self.head_start.is_empty() {
            let squares = self.head_start.iter().map(|square| square.parse().ok());
            extras.head_start = Some(HeadStart::within(start, squares.collect::<Option<_>>()?)?);
        }
        if let Some(Clock { seconds, increment }) = self.clock {
            extras.time_control = Some(TimeControl::new(seconds, increment)?);
        }
        Some(extras)
    }
}
