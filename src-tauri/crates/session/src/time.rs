//! The time, as a shell tells it with every input.

use std::time::Duration;

use jiff::Timestamp;

#[derive(Clone, Copy, Debug)]
pub struct Now {
    /// The time of day, which anyone can set. It only labels what is stored.
    pub date: Timestamp,
    /// Since the system started, with the time that it slept. Clocks and timers go by this.
    pub uptime: Duration,
}

impl Now {
    /// How long ago a file was written, given the date and the uptime at that moment.
    ///
    /// The date may have been set since, and the uptime may be another system's. So the one that
    /// shows less counts, unless it has gone backwards.
    pub(crate) fn since(self, date: Timestamp, uptime: Option<Duration>) -> Duration {
        let by_date = self.date.duration_since(date).try_into().ok();
        let by_uptime = uptime.and_then(|then| self.uptime.checked_sub(then));
        by_date.into_iter().chain(by_uptime).min().unwrap_or_default()
    }
}

pub(crate) fn milliseconds(time: Duration) -> u32 {
    time.as_millis().try_into().unwrap_or(u32::MAX)
}
