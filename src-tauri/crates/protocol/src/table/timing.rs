//! The clocks of a nearby game. Each side times its own player, and writes that into the log.

use std::time::Duration;

use ataxx_game::Game;
use ataxx_rules::Side;

use crate::{Act, MatchId, Message};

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

pub(super) struct Clocks {
    ours: Side,
    timing: Timing,
    linked: bool,
    corrections: u32,
}

impl Clocks {
    pub(super) fn new(ours: Side, timing: Timing) -> Self {
        Self { ours, timing, linked: false, corrections: 0 }
    }

    pub(super) fn timing(&self) -> Timing {
        self.timing
    }

    pub(super) fn corrections(&self) -> u32 {
        self.corrections
    }

    pub(super) fn set_linked(&mut self, linked: bool) {
        self.linked = linked;
    }

    pub(super) fn end_turn(&mut self, by: Side) {
        (self.timing.thinking, self.timing.claimed) = (Duration::ZERO, false);
        if by == self.ours {
            self.timing.away = Duration::ZERO;
        }
    }

    pub(super) fn pass_time(&mut self, game: &Game, time: Duration) {
        self.charge(game, time, self.linked);
    }

    pub(super) fn miss_time(&mut self, game: &Game, time: Duration) {
        self.linked = false;
        if game.running_clock() == Some(!self.ours) {
            self.timing.away = self.timing.away.saturating_add(time);
        }
        self.charge(game, time, false);
    }

    fn charge(&mut self, game: &Game, mut time: Duration, linked: bool) {
        let Some(side) = game.running_clock() else { return };
        if !linked {
            let pause = time.min(MAX_PAUSE.saturating_sub(self.paused(side)));
            self.set_paused(side, self.paused(side) + pause);
            time -= pause;
        }
        self.timing.thinking = self.timing.thinking.saturating_add(time).min(overdue(game, side));
    }

    fn paused(&self, side: Side) -> Duration {
        if side == self.ours { self.timing.our_pause } else { self.timing.their_pause }
    }

    fn set_paused(&mut self, side: Side, paused: Duration) {
        let Timing { our_pause, their_pause, .. } = &mut self.timing;
        *if side == self.ours { our_pause } else { their_pause } = paused.min(MAX_PAUSE);
    }

    pub(super) fn pause_left(&self, game: &Game) -> Option<Duration> {
        let side = game.running_clock().filter(|_| !self.linked)?;
        Some(MAX_PAUSE.saturating_sub(self.paused(side))).filter(|left| !left.is_zero())
    }

    /// Our account of the side to move.
    pub(super) fn account(&self, game: MatchId, length: usize, side: Side) -> Message {
        let [thinking, paused] = [self.timing.thinking, self.paused(side)].map(milliseconds);
        Message::Clock { game, length, thinking, paused }
    }

    /// The side to move has the last word on its own clock, but it answers for the time that it
    /// was away and did not know that the turn had come.
    pub(super) fn take_account(&mut self, game: &Game, side: Side, thinking: u32, paused: u32) {
        let [thinking, paused] = [thinking, paused].map(|it| Duration::from_millis(it.into()));
        let (before, away) = (self.timing.thinking, std::mem::take(&mut self.timing.away));
        if side == self.ours {
            let missed = (thinking + paused).saturating_sub(before + self.paused(side));
            self.charge(game, missed.min(away), false);
        } else {
            self.timing.thinking = thinking.min(overdue(game, side));
            self.set_paused(side, paused);
            self.keep_claim_if(Some(thinking) >= game.time_left(side));
        }
        if before.abs_diff(self.timing.thinking) >= NOTICEABLE {
            self.corrections = self.corrections.wrapping_add(1);
        }
    }

    pub(super) fn is_opponent_overdue(&self, game: &Game) -> bool {
        let them = !self.ours;
        game.running_clock() == Some(them) && self.timing.thinking >= overdue(game, them)
    }

    pub(super) fn claim(&mut self) {
        self.timing.claimed = true;
    }

    /// Says whether a claim still stands.
    pub(super) fn keep_claim_if(&mut self, holds: bool) -> bool {
        self.timing.claimed &= holds;
        self.timing.claimed
    }

    /// The entry that goes before our move.
    pub(super) fn spending(&self, game: &Game) -> Option<Act> {
        // Were it all spent, `loss` would have ended the game, unless this is a computer.
        let most = self.own_running_clock(game)?.saturating_sub(Duration::from_millis(1));
        Some(Act::Spend(milliseconds(self.timing.thinking.min(most))))
    }

    /// The entry that declares our loss, once our time is gone.
    pub(super) fn loss(&self, game: &Game) -> Option<Act> {
        let left = self.own_running_clock(game)?;
        (self.timing.thinking >= left).then(|| Act::Spend(milliseconds(left)))
    }

    fn own_running_clock(&self, game: &Game) -> Option<Duration> {
        game.time_left(game.running_clock().filter(|&side| side == self.ours)?)
    }
}

/// The thinking after which the win can be claimed. No more is counted.
fn overdue(game: &Game, side: Side) -> Duration {
    game.time_left(side).unwrap_or_default() + GRACE
}

fn milliseconds(time: Duration) -> u32 {
    time.as_millis().try_into().unwrap_or(u32::MAX)
}
