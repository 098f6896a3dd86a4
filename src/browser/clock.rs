//! Time, on a machine whose clock may be wrong, be corrected, or sleep.

use std::cell::RefCell;
use std::time::Duration;

use futures::future::{Either, select};
use islewatch_core::history::{DAY, MINUTE, second};
use islewatch_core::{Moment, SteadyClock};
use leptos::prelude::window;

use super::zone;

thread_local! {
    static CLOCK: RefCell<SteadyClock> = RefCell::default();
}

/// The steady time.
pub fn now() -> Moment {
    let wall = Moment::from_millis(js_sys::Date::now() as i64);
    let monotonic = window().performance().map_or(0.0, |clock| clock.now());
    CLOCK.with_borrow_mut(|clock| clock.read(wall, Duration::from_millis(monotonic as u64)))
}

pub async fn sleep(duration: Duration) {
    // Longer timeouts overflow, and fire at once.
    gloo_timers::future::TimeoutFuture::new(duration.as_millis().min(i32::MAX as u128) as u32)
        .await;
}

/// The task's result, or `None` if it takes longer than `limit`.
pub async fn within<T>(limit: Duration, task: impl Future<Output = T>) -> Option<T> {
    match select(std::pin::pin!(task), std::pin::pin!(sleep(limit))).await {
        Either::Left((result, _)) => Some(result),
        Either::Right(_) => None,
    }
}

/// The time of day in Second Life Time, as `22:27`.
pub fn slt(moment: Moment) -> String {
    let minutes = (second(moment) + zone::slt_offset(second(moment))).rem_euclid(DAY) / MINUTE;
    format!("{:02}:{:02}", minutes / 60, minutes % 60)
}
