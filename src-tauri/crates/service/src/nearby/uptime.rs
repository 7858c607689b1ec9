//! The time that the protocol goes by.

use std::time::{Duration, Instant, SystemTime};

/// The steady clock stands still while a phone sleeps, but a game's clock must not. So off the
/// network the time of day counts too, even though someone may set that.
pub(super) struct Uptime {
    total: Duration,
    last_read: (Instant, SystemTime),
}

impl Uptime {
    pub(super) fn new() -> Self {
        Self { total: Duration::ZERO, last_read: (Instant::now(), SystemTime::now()) }
    }

    pub(super) fn read(&mut self, was_online: bool) -> Duration {
        let now = (Instant::now(), SystemTime::now());
        let by_day = now.1.duration_since(self.last_read.1).ok().filter(|_| !was_online);
        self.total += (now.0 - self.last_read.0).max(by_day.unwrap_or_default());
        self.last_read = now;
        self.total
    }
}
