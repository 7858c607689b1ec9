use std::time::Duration;

use ataxx_session::Now;
use jiff::Timestamp;
use jiff::tz::{Offset, TimeZone};
use js_sys::Date;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds_since_start() -> f64;
}

pub(crate) fn now() -> Now {
    let date = Timestamp::from_millisecond(Date::now() as i64).unwrap_or_default();
    Now { date, uptime: Duration::from_secs_f64(milliseconds_since_start() / 1000.0) }
}

/// Today's offset stands for the zone, whose rules a page can't read.
pub(crate) fn time_zone() -> TimeZone {
    let minutes_behind = Date::new_0().get_timezone_offset() as i32;
    Offset::from_seconds(-60 * minutes_behind).map_or(TimeZone::UTC, TimeZone::fixed)
}
