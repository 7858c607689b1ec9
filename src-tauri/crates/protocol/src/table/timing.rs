//! The clocks of a nearby game. Each side times its own player, and writes that into the log.

use std::time::Duration;

use ataxx_game::Seat;
use ataxx_rules::Side;

use super::Table;
use crate::Act;

/// For how long in all a broken link stops a player's clock, and hides their board.
const MAX_PAUSE: Duration = Duration::from_secs(120);

/// What the log does not know yet, or never will.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Timing {
    /// What the side to move has spent. The opponent's is only a guess, to be shown.
    pub thinking: Duration,
    /// How much of the game's pause is used up.
    pub paused: Duration,
}

impl Table {
    /// A table that was just loaded has no link, so this also serves for the time it lay stored.
    pub fn pass_time(&mut self, mut time: Duration) {
        if self.game().running_clock().is_none() {
            return;
        }
        if !self.linked {
            let pause = time.min(self.pause_left().unwrap_or_default());
            self.timing.paused += pause;
            time -= pause;
        }
        self.timing.thinking = self.timing.thinking.saturating_add(time);
    }

    pub(crate) fn set_linked(&mut self, linked: bool) {
        self.linked = linked;
    }

    /// While the clocks are stopped and the board is hidden: for how much longer at most.
    pub fn pause_left(&self) -> Option<Duration> {
        let left = MAX_PAUSE.saturating_sub(self.timing.paused);
        (!self.linked && !left.is_zero() && self.game().running_clock().is_some()).then_some(left)
    }

    /// What the side to move has spent beyond what [`Self::game`] knows of.
    pub fn thinking(&self) -> Duration {
        self.timing.thinking
    }

    /// The entry that goes before our move.
    pub(super) fn spending(&self) -> Option<Act> {
        let left = self.own_running_clock()?;
        // Were it all spent, `out_of_time` would have ended the game, unless this is a computer.
        let most = left.saturating_sub(Duration::from_millis(1));
        Some(Act::Spend(milliseconds(self.timing.thinking.min(most))))
    }

    /// The entry that declares our loss, once it is due.
    pub(crate) fn out_of_time(&self) -> Option<Act> {
        let left = self.own_running_clock().filter(|_| self.terms.seat == Seat::Human)?;
        (self.timing.thinking >= left).then(|| Act::Spend(milliseconds(left)))
    }

    fn own_running_clock(&self) -> Option<Duration> {
        let ours = |&side: &Side| side == self.terms.side;
        self.game().time_left(self.game().running_clock().filter(ours)?)
    }
}

fn milliseconds(time: Duration) -> u32 {
    time.as_millis().try_into().unwrap_or(u32::MAX)
}
