//! The browser's clocks and timers.

use std::time::Duration;

use islewatch_app::Clocks;
use islewatch_core::Moment;
use leptos::prelude::window;

pub fn read() -> Clocks {
    Clocks { wall: Moment::from_millis(js_sys::Date::now() as i64), monotonic: monotonic() }
}

/// For timing work. It is no date, and it may stand still while the machine sleeps.
pub fn now() -> Moment {
    Moment::default() + monotonic()
}

pub async fn sleep(duration: Duration) {
    gloo_timers::future::TimeoutFuture::new(timer_millis(duration)).await;
}

/// A longer timeout would overflow, and fire at once.
pub fn timer_millis(duration: Duration) -> u32 {
    duration.as_millis().min(i32::MAX as u128) as u32
}

fn monotonic() -> Duration {
    Duration::from_millis(window().performance().map_or(0.0, |clock| clock.now()) as u64)
}
