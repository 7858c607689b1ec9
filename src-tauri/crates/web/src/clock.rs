use std::time::Duration;

use ataxx_session::Now;
use jiff::Timestamp;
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
