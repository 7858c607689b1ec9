//! The clocks of a nearby game. Each side times its own player, and writes that into the log.

use std::time::Duration;

use ataxx_game::Seat;
use ataxx_rules::Side;

use super::Table;
use crate::{Act, Message};

/// For how long in all a broken link stops a player's clock, and hides the board.
const MAX_PAUSE: Duration = Duration::from_secs(120);
/// The opponent's device may have noticed a broken link this much sooner than ours.
const GRACE: Duration = Duration::from_secs(5);
/// A smaller difference between the two accounts is only the network's delay.
const NOTICEABLE: Duration = Duration::from_millis(200);

/// What the log does not know yet, or never will.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Timing {
    /// What the side to move has spent. The opponent's is a guess, until their device says.
    pub thinking: Duration,
    /// How much of each player's pause is used up. Only the side to move uses theirs.
    pub our_pause: Duration,
    pub their_pause: Duration,
    /// For how long this program was off the network since our last move, while we took it for the
    /// opponent's turn. They may have moved meanwhile.
    pub away: Duration,
    /// We have claimed the win on time.
    pub claimed: bool,
}

impl Timing {
    pub(super) fn seconds(self) -> u64 {
        (self.thinking + self.our_pause + self.their_pause).as_secs()
    }

    pub(super) fn end_turn(&mut self, ours: bool) {
        (self.thinking, self.claimed) = (Duration::ZERO, false);
        if ours {
            self.away = Duration::ZERO;
        }
    }
}

impl Table {
    pub(crate) fn pass_time(&mut self, time: Duration) {
        self.charge(time, self.linked);
    }

    /// Time in which this program was off the network, frozen, or not running.
    pub fn miss_time(&mut self, time: Duration) {
        self.linked = false;
        if self.game().running_clock() == Some(!self.terms.side) {
            self.timing.away = self.timing.away.saturating_add(time);
        }
        self.charge(time, false);
    }

    fn charge(&mut self, mut time: Duration, linked: bool) {
        let Some(side) = self.game().running_clock() else { return };
        if !linked {
            let pause = time.min(MAX_PAUSE.saturating_sub(self.paused(side)));
            self.set_paused(side, self.paused(side) + pause);
            time -= pause;
        }
        self.timing.thinking = self.timing.thinking.saturating_add(time).min(self.overdue(side));
    }

    fn paused(&self, side: Side) -> Duration {
        if side == self.terms.side { self.timing.our_pause } else { self.timing.their_pause }
    }

    fn set_paused(&mut self, side: Side, paused: Duration) {
        let Timing { our_pause, their_pause, .. } = &mut self.timing;
        *if side == self.terms.side { our_pause } else { their_pause } = paused.min(MAX_PAUSE);
    }

    /// The thinking after which the win can be claimed. No more is counted.
    fn overdue(&self, side: Side) -> Duration {
        self.game().time_left(side).unwrap_or_default() + GRACE
    }

    /// The side whose clock runs according to the log, whatever ending we foresee.
    pub(super) fn timed_side(&self) -> Option<Side> {
        Some(self.log.writer()).filter(|&side| self.log.allows(side, Act::Spend(u32::MAX)))
    }

    pub(crate) fn is_linked(&self) -> bool {
        self.linked
    }

    pub(crate) fn set_linked(&mut self, linked: bool) {
        self.linked = linked;
    }

    /// While the clocks are stopped and the board is hidden: for how much longer at most.
    pub fn pause_left(&self) -> Option<Duration> {
        let side = if self.linked { None } else { self.game().running_clock() }?;
        Some(MAX_PAUSE.saturating_sub(self.paused(side))).filter(|left| !left.is_zero())
    }

    /// Our account of the side to move.
    pub(super) fn clock(&self) -> Option<Message> {
        let [thinking, paused] =
            [self.timing.thinking, self.paused(self.timed_side()?)].map(milliseconds);
        Some(Message::Clock { game: self.terms.id, length: self.log.len(), thinking, paused })
    }

    /// The side to move has the last word on its own clock, but it answers for the time that it
    /// was away and did not know that the turn had come.
    pub(super) fn take_clock(&mut self, thinking: u32, paused: u32) -> Option<Message> {
        let [thinking, paused] = [thinking, paused].map(|it| Duration::from_millis(it.into()));
        let (side, before) = (self.timed_side()?, self.timing.thinking);
        let (ours, away) = (side == self.terms.side, std::mem::take(&mut self.timing.away));
        if ours {
            let missed = (thinking + paused).saturating_sub(before + self.paused(side));
            self.charge(missed.min(away), false);
        } else {
            self.timing.thinking = thinking.min(self.overdue(side));
            self.set_paused(side, paused);
            self.timing.claimed &= Some(thinking) >= self.game().time_left(side);
            self.review_wishes();
        }
        if before.abs_diff(self.timing.thinking) >= NOTICEABLE {
            self.corrections = self.corrections.wrapping_add(1);
        }
        self.clock().filter(|_| ours)
    }

    /// Changes whenever the running clock has jumped to agree with the opponent's device.
    pub fn corrections(&self) -> u32 {
        self.corrections
    }

    pub fn may_claim(&self) -> bool {
        let them = !self.terms.side;
        self.game().running_clock() == Some(them)
            && !self.is_behind()
            && self.timing.thinking >= self.overdue(them)
    }

    /// The opponent's device writes the loss when we next meet, or shows that they were in time.
    pub(crate) fn claim(&mut self) -> Vec<Message> {
        self.timing.claimed |= self.may_claim();
        self.review_wishes();
        Vec::new()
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
