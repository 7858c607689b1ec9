//! When a search must end.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::Duration;

use web_time::Instant;

use super::tuning::{MOVES_LEFT, MOVES_LEFT_PER_EMPTY, TIME_SAVED_WHEN_SURE, TIME_WHEN_UNSURE};
use crate::{Clock, Limits};

/// The clock is slow to read. This many nodes take well under a millisecond.
const NODES_BETWEEN_CHECKS: u64 = 256;
/// Kept on the clock for the way to the referee, and for a busy machine.
const CLOCK_RESERVE: Duration = Duration::from_millis(40);
/// A move may take this many times its share of the clock.
const MAX_SHARES: u32 = 4;

/// The search must end.
pub(super) struct Spent;

/// What the threads of one search spend together.
pub(super) struct Budget<'a> {
    limits: Limits,
    started: Instant,
    /// This move's share of the clock.
    share: Option<Duration>,
    max_time: Option<Duration>,
    nodes: AtomicU64,
    finished: AtomicBool,
    stop: &'a AtomicBool,
}

impl<'a> Budget<'a> {
    pub(super) fn new(limits: Limits, empty_squares: u32, stop: &'a AtomicBool) -> Self {
        let (share, most) = limits.clock.map(|clock| divide(clock, empty_squares)).unzip();
        let max_time = most.into_iter().chain(limits.time).min();
        let (nodes, finished) = Default::default();
        Self { limits, started: Instant::now(), share, max_time, nodes, finished, stop }
    }

    pub(super) fn finish(&self) {
        self.finished.store(true, Relaxed);
    }

    /// `sureness` is the best move's share of the nodes: the higher, the less a further depth
    /// is likely to change.
    pub(super) fn allows_another_depth(&self, nodes: u64, sureness: f64) -> bool {
        let percent = f64::from(TIME_WHEN_UNSURE) - f64::from(TIME_SAVED_WHEN_SURE) * sureness;
        let in_time = |share: Duration| {
            self.started.elapsed().as_secs_f64() < share.as_secs_f64() * percent / 100.0
        };
        self.limits.soft_nodes.is_none_or(|most| nodes < most) && self.share.is_none_or(in_time)
    }
}

/// A move's share of the clock, and the most that it may take.
fn divide(clock: Clock, empty_squares: u32) -> (Duration, Duration) {
    let usable = clock.remaining.saturating_sub(CLOCK_RESERVE).max(clock.remaining / 8);
    let expected = MOVES_LEFT as u32 + empty_squares * MOVES_LEFT_PER_EMPTY as u32 / 100;
    let moves = clock.moves_to_go.map_or(expected, |moves| moves.clamp(1, expected));
    let share = (usable / moves).saturating_add(clock.increment);
    (share, share.saturating_mul(MAX_SHARES).min(usable / 2))
}

/// One thread's count of nodes.
pub(super) struct Meter<'a> {
    budget: &'a Budget<'a>,
    pub(super) nodes: u64,
    /// How many of them the budget knows of.
    reported: u64,
    next_check: u64,
}

impl<'a> Meter<'a> {
    pub(super) fn new(budget: &'a Budget<'a>) -> Self {
        Self { budget, nodes: 0, reported: 0, next_check: 0 }
    }

    /// The nodes of all threads.
    pub(super) fn total(&mut self) -> u64 {
        let new = self.nodes - self.reported;
        self.reported = self.nodes;
        self.budget.nodes.fetch_add(new, Relaxed) + new
    }

    #[inline(always)]
    pub(super) fn check(&mut self) -> Result<(), Spent> {
        if self.nodes < self.next_check { Ok(()) } else { self.check_now() }
    }

    #[cold]
    pub(super) fn check_now(&mut self) -> Result<(), Spent> {
        let Budget { limits, started, max_time, finished, stop, .. } = self.budget;
        let left = limits.nodes.unwrap_or(u64::MAX).saturating_sub(self.total());
        let late = max_time.is_some_and(|most| started.elapsed() >= most);
        if left == 0 || late || stop.load(Relaxed) || finished.load(Relaxed) {
            return Err(Spent);
        }
        self.next_check = self.nodes + left.min(NODES_BETWEEN_CHECKS);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_move_takes_more_than_half_the_clock() {
        let times = [0, 1, 50, 1000, u64::MAX].map(Duration::from_millis);
        for (remaining, increment) in times.iter().flat_map(|&a| times.map(|b| (a, b))) {
            for moves_to_go in [None, Some(0), Some(1), Some(u32::MAX)] {
                let (_, most) = divide(Clock { remaining, increment, moves_to_go }, 45);
                assert!(most <= remaining / 2 && (remaining.is_zero() || !most.is_zero()));
            }
        }
    }
}
