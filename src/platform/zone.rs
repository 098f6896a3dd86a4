//! Time zones, from the browser.

use js_sys::{Array, Date, Intl, JSON, JsString};
use wasm_bindgen::prelude::*;

thread_local! {
    /// Making one takes far longer than using it. In Swedish it writes ISO dates.
    static SLT: Intl::DateTimeFormat = {
        let options = JSON::parse(r#"{"timeZone":"America/Los_Angeles","dateStyle":"short","timeStyle":"medium"}"#);
        Intl::DateTimeFormat::new(&Array::of1(&"sv".into()), options.unwrap_or_default().unchecked_ref())
    };
}

/// The seconds by which Second Life Time is ahead of UTC, which are negative.
pub fn slt_offset(second: i64) -> i64 {
    let shown =
        SLT.with(|slt| slt.format().call1(&JsValue::NULL, &date(second))).unwrap_or_default();
    let as_utc =
        Date::new(&shown.unchecked_into::<JsString>().replace(" ", "T").concat(&"Z".into()));
    (as_utc.get_time() / 1000.0) as i64 - second
}

/// The same for the viewer's own time zone.
pub fn local_offset(second: i64) -> i64 {
    (date(second).get_timezone_offset() * -60.0) as i64
}

pub fn date(second: i64) -> Date {
    Date::new(&(second as f64 * 1000.0).into())
}
