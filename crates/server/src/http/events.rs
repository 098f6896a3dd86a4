//! The event stream: a full snapshot, then changes and heartbeats.

use std::convert::Infallible;

use axum::body::Body;
use axum::extract::State;
use axum::response::IntoResponse;
use futures_util::{StreamExt, stream};

use super::{Refusal, Shared};

/// New streams are refused while this could not be leased, so that open ones still get their events.
const HEADROOM_BYTES: usize = 1 << 20;

pub async fn stream(State(server): Shared) -> Result<impl IntoResponse, Refusal> {
    drop(server.budget.lease(HEADROOM_BYTES)?);
    let (full, subscription) = server.fanout.subscribe().await?;
    // If there is no room to catch up, the stream ends, and the reader's next request is told why.
    let later = stream::unfold(subscription, async |mut subscription| {
        Some((subscription.next().await?, subscription))
    });
    let events = stream::iter([full]).chain(later).map(Ok::<_, Infallible>);
    let headers = [("content-type", "text/event-stream"), ("x-accel-buffering", "no")];
    Ok((headers, Body::from_stream(events)))
}
