use std::time::Duration;

use ataxx_session::Now;
use jiff::Timestamp;

pub(crate) fn now() -> Now {
    // Unlike `Instant`, this uptime runs on while the device sleeps, on every system.
    Now { date: Timestamp::now(), uptime: Duration::from_nanos(zeitstempel::now()) }
}
