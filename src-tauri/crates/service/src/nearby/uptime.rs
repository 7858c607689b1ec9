//! The time that the protocol goes by. It runs while the device sleeps, and nobody can set it.

use std::time::Duration;

use jiff::Timestamp;

/// Since the system started.
pub(crate) fn uptime() -> Duration {
    Duration::from_nanos(zeitstempel::now())
}

/// How long ago a file was written, given the time of day and the uptime at that moment.
///
/// The time of day may have been set since, and the uptime may be another system's. So the one that
/// shows less counts, unless it has gone backwards.
pub(crate) fn age(written: Timestamp, uptime_then: Option<Duration>) -> Duration {
    let by_day = Timestamp::now().duration_since(written).try_into().ok();
    let by_uptime = uptime_then.and_then(|then| uptime().checked_sub(then));
    by_day.into_iter().chain(by_uptime).min().unwrap_or_default()
}
