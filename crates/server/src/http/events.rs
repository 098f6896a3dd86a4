//! The event stream: a full snapshot, then changes and heartbeats.

use std::convert::Infallible;
use std::time::Duration;

use axum::body::Body;
use axum::extract::State;
use axum::response::IntoResponse;
use futures_util::stream;
use tokio::sync::broadcast::Receiver;

use super::{Refusal, Shared};
use crate::clock;
use crate::team::live::{Event, Live};

/// An event's ages are as of its writing, so one that has waited longer would make old data new.
const LONGEST_WAIT: Duration = Duration::from_secs(2);

pub async fn stream(State(server): Shared) -> Result<impl IntoResponse, Refusal> {
    let place = server.streams.clone().try_acquire_owned();
    let place = place.map_err(|_| Refusal::later("too many open streams; /dump can be polled"))?;
    let events = stream::unfold((server, None, place), async |(server, mut events, place)| {
        let event = next(&server.live, &mut events).await;
        Some((Ok::<_, Infallible>(event.bytes), (server, events, place)))
    });
    let headers = [("content-type", "text/event-stream"), ("x-accel-buffering", "no")];
    Ok((headers, Body::from_stream(events)))
}

/// A reader that is new, or has fallen behind, gets a full snapshot. Nobody waits for it.
async fn next(live: &Live, events: &mut Option<Receiver<Event>>) -> Event {
    if let Some(events) = events
        && let Ok(event) = events.recv().await
        && clock::now() < event.written + LONGEST_WAIT
    {
        return event;
    }
    let (full, later) = live.subscribe();
    *events = Some(later);
    full
}
