//! Time, on a machine whose clock may be wrong, be corrected, or sleep.

use std::cell::Cell;
use std::time::Duration;

use futures::future::{Either, select};
use islewatch_core::Moment;
use islewatch_core::history::{DAY, MINUTE, second};
use leptos::prelude::window;

use super::zone;

thread_local! {
    /// How far the wall clock has been set back in this visit, and its last lead over the monotonic clock.
    static CORRECTION: Cell<(f64, f64)> = const { Cell::new((0.0, 0.0)) };
}

/// The wall clock, except that it never runs backwards, which would make old numbers young.
///
/// The monotonic clock alone will not do: it stops during sleep.
pub fn now() -> Moment {
    /// The two clocks drift and are rounded; only more than this is a correction.
    const TOLERANCE_MS: f64 = 1000.0;
    let wall = js_sys::Date::now();
    let lead = wall - window().performance().map_or(0.0, |monotonic| monotonic.now());
    let (mut set_back, last_lead) = CORRECTION.get();
    if last_lead - lead > TOLERANCE_MS {
        set_back += last_lead - lead;
    }
    CORRECTION.set((set_back, lead));
    Moment::from_millis((wall + set_back) as i64)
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
