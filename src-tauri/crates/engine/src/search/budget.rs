//! When a search must end.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::Duration;

use web_time::Instant;

use super::tuning::Tuning;
use crate::limits::{Clock, Limits};
use crate::score::{LOGIT, Score};

/// The clock is slow to read. This many nodes take well under a millisecond.
const NODES_BETWEEN_CHECKS: u64 = 256;
/// Kept on the clock for a busy machine, which can hold a thread up for this long.
const CLOCK_RESERVE: Duration = Duration::from_millis(100);
/// A move may take this many times its share of the clock.
const MAX_SHARES: u32 = 4;

/// The search must end.
pub(super) struct OutOfBudget;

/// What the threads of one search spend together.
pub(super) struct Budget<'a> {
    limits: Limits,
    tuning: &'a Tuning,
    /// Absent if the nodes tell the time.
    started: Option<Instant>,
    /// This move's share of the clock.
    share: Option<Duration>,
    max_time: Option<Duration>,
    nodes: AtomicU64,
    finished: AtomicBool,
    stop: &'a AtomicBool,
}

impl<'a> Budget<'a> {
    pub(super) fn new(
        limits: Limits,
        tuning: &'a Tuning,
        empty_squares: u32,
        stop: &'a AtomicBool,
    ) -> Self {
        let divisor =
            tuning.clock_divisor + empty_squares as i32 * tuning.clock_divisor_per_empty / 100;
        let allotment =
            limits.clock.map(|clock| allot(clock, limits.move_overhead, divisor.max(1) as u32));
        let time = limits.time.map(|time| time.saturating_sub(limits.move_overhead));
        Self {
            limits,
            tuning,
            started: limits.node_time.is_none().then(Instant::now),
            share: allotment.map(|allotment| allotment.share),
            max_time: allotment.map(|allotment| allotment.most).into_iter().chain(time).min(),
            nodes: AtomicU64::new(0),
            finished: AtomicBool::new(false),
            stop,
        }
    }

    pub(super) fn finish(&self) {
        self.finished.store(true, Relaxed);
    }

    /// The larger the best move's share of the nodes, the less a further depth is likely to change.
    /// The larger the position's `uncertainty`, the more a change matters.
    pub(super) fn allows_another_depth(
        &self,
        nodes: u64,
        best_move_share: f64,
        uncertainty: Score,
    ) -> bool {
        let importance = self.tuning.time_when_certain
            + self.tuning.time_per_uncertainty * uncertainty.min(LOGIT) / LOGIT;
        let percent = f64::from(self.tuning.time_when_unsure)
            - f64::from(self.tuning.time_saved_when_sure) * best_move_share;
        let in_time = |share: Duration| {
            self.elapsed(nodes).as_secs_f64()
                < share.as_secs_f64() * percent * f64::from(importance) / 1e4
        };
        self.limits.soft_nodes.is_none_or(|most| nodes < most) && self.share.is_none_or(in_time)
    }

    fn elapsed(&self, nodes: u64) -> Duration {
        let node_time = self.limits.node_time.unwrap_or_default();
        let by_nodes = || node_time.saturating_mul(nodes.try_into().unwrap_or(u32::MAX));
        self.started.map_or_else(by_nodes, |started| started.elapsed())
    }
}

/// What a move gets of the clock.
#[derive(Clone, Copy)]
struct Allotment {
    share: Duration,
    most: Duration,
}

fn allot(clock: Clock, overhead: Duration, divisor: u32) -> Allotment {
    let remaining = clock.remaining.saturating_sub(overhead);
    // A move needs some time even inside the reserve, but less than it earns, so that the reserve fills again.
    let earned = clock.increment.saturating_sub(overhead);
    let least = if earned.is_zero() { remaining / 16 } else { earned.min(remaining / 16) };
    let usable = remaining.saturating_sub(CLOCK_RESERVE).max(least);
    let moves = clock.moves_to_go.map_or(divisor, |moves| moves.clamp(1, divisor));
    let share = (usable / moves).saturating_add(clock.increment).saturating_sub(overhead);
    Allotment { share, most: share.saturating_mul(MAX_SHARES).min(usable / 2) }
}

/// One thread's count of nodes.
pub(super) struct NodeCounter<'a> {
    budget: &'a Budget<'a>,
    pub(super) nodes: u64,
    /// How many of them the budget knows of.
    reported: u64,
    next_check: u64,
}

impl<'a> NodeCounter<'a> {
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
    pub(super) fn check(&mut self) -> Result<(), OutOfBudget> {
        if self.nodes < self.next_check { Ok(()) } else { self.check_now() }
    }

    #[cold]
    pub(super) fn check_now(&mut self) -> Result<(), OutOfBudget> {
        let (Budget { limits, max_time, finished, stop, .. }, nodes) = (self.budget, self.total());
        let left = limits.nodes.unwrap_or(u64::MAX).saturating_sub(nodes);
        let late = max_time.is_some_and(|most| self.budget.elapsed(nodes) >= most);
        if left == 0 || late || stop.load(Relaxed) || finished.load(Relaxed) {
            return Err(OutOfBudget);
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
                let clock = Clock { remaining, increment, moves_to_go };
                let most = allot(clock, Duration::ZERO, 37).most;
                assert!(most <= remaining / 2 && (remaining.is_zero() || !most.is_zero()));
            }
        }
    }

    /// The least that is left of 1 s + 10 ms, if each of 300 moves takes all that it may, and `lag` more.
    fn lowest_clock(lag: Duration, overhead: Duration) -> Duration {
        let (increment, remaining) = (Duration::from_millis(10), Duration::from_secs(1));
        let (mut clock, mut lowest) =
            (Clock { remaining, increment, moves_to_go: None }, remaining);
        for _ in 0..300 {
            let left = clock.remaining.saturating_sub(allot(clock, overhead, 10).most + lag);
            (lowest, clock.remaining) = (lowest.min(left), left + increment);
        }
        lowest
    }

    #[test]
    fn the_clock_always_holds_enough_for_a_stall() {
        let [none, lag] = [0, 9].map(Duration::from_millis);
        assert!(lowest_clock(none, none) >= CLOCK_RESERVE);
        assert!(lowest_clock(lag, none) < CLOCK_RESERVE / 2);
        assert!(lowest_clock(lag, lag) >= CLOCK_RESERVE);
    }
}
