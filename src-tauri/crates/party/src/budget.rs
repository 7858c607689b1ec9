//! When a search must end.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use web_time::Instant;

/// A search ends at the first that it reaches, but always looks one round ahead.
#[derive(Clone, Copy, Debug, Default)]
pub struct Limits {
    pub nodes: Option<u64>,
    pub time: Option<Duration>,
}

impl Limits {
    /// For a move in the app. The time only bounds it on a slow device.
    pub const USUAL: Self = Self { nodes: Some(1_500_000), time: Some(Duration::from_secs(1)) };
}

pub(crate) struct Budget<'a> {
    limits: Limits,
    stop: &'a AtomicBool,
    started: Instant,
    pub(crate) nodes: u64,
}

impl<'a> Budget<'a> {
    pub(crate) fn new(limits: Limits, stop: &'a AtomicBool) -> Self {
        Self { limits, stop, started: Instant::now(), nodes: 0 }
    }

    pub(crate) fn has_spent(&self, percent: u32) -> bool {
        self.stop.load(Relaxed)
            || self.limits.nodes.is_some_and(|all| self.nodes >= all / 100 * u64::from(percent))
            || self.limits.time.is_some_and(|all| self.started.elapsed() >= all / 100 * percent)
    }
}
