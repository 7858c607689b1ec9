//! Head starts and clocks as a front end sees them.

use std::time::Duration;

use ataxx_game::{Extras, Game, Verdict};
use ataxx_rules::Side;
use serde::Serialize;
use ts_rs::TS;

use super::board::PerSide;
use crate::records::TimeControl;
use crate::time::milliseconds;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ExtrasView {
    pub head_start: Option<HeadStartView>,
    pub time_control: Option<TimeControl>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct HeadStartView {
    pub side: Side,
    pub pieces: u32,
}

/// In milliseconds, at the moment of the update. The front end counts down from there.
#[derive(Clone, Copy, Debug, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ClockView {
    pub left: PerSide<u32>,
    pub running: Option<Side>,
    /// While a broken link stops the clocks and hides the board: for how much longer at most.
    pub pause_left: Option<u32>,
    /// Changes when the running clock jumps.
    #[serde(skip)]
    pub(crate) corrections: u32,
}

/// Time that only passes is no news, and needs no update.
impl PartialEq for ClockView {
    fn eq(&self, other: &Self) -> bool {
        let same = |side| self.running == Some(side) || self.left.of(side) == other.left.of(side);
        (self.running, self.pause_left.is_some()) == (other.running, other.pause_left.is_some())
            && self.corrections == other.corrections
            && same(Side::Red)
            && same(Side::Blue)
    }
}

impl ClockView {
    /// `thinking` is what the side to move has spent beyond what the game knows of.
    pub(crate) fn new(game: &Game, thinking: Duration, stopped: bool) -> Option<Self> {
        let running = game.running_clock();
        let left = |side| {
            let spent = match game.verdict() {
                Some(Verdict::OutOfTime(loser)) if loser == side => Duration::MAX,
                _ if running == Some(side) => thinking,
                _ => Duration::ZERO,
            };
            milliseconds(game.time_left(side).unwrap_or_default().saturating_sub(spent))
        };
        let running = running.filter(|_| !stopped);
        game.extras().time_control.map(|_| Self {
            left: PerSide::each(left),
            running,
            pause_left: None,
            corrections: 0,
        })
    }
}

impl From<Extras> for ExtrasView {
    fn from(Extras { head_start, time_control }: Extras) -> Self {
        Self {
            head_start: head_start
                .map(|given| HeadStartView { side: given.side(), pieces: given.squares().len() }),
            time_control: time_control
                .map(|it| TimeControl { seconds: it.seconds(), increment: it.increment() }),
        }
    }
}
