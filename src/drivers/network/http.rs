//! One GET, read chunk by chunk so that a stream is heard and a huge body is refused.

use std::time::Duration;

use gloo_net::http::{Request, Response};
use islewatch_app::{Failure, Reply};
use islewatch_core::limits::MAX_SNAPSHOT_BYTES;
use islewatch_core::{Moment, ReplyDates};
use js_sys::{Array, Date, Uint8Array};
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    AbortController, Blob, ReadableStreamDefaultReader, ReadableStreamReadResult, RequestCache,
    RequestMode,
};

use super::prefetch;
use crate::platform::{self, clock};

/// Ends a request when it is dropped.
struct HangUp(AbortController);

impl Drop for HangUp {
    fn drop(&mut self) {
        self.0.abort();
    }
}

/// The text of a file, for a driver that has no use for streams.
pub async fn fetch(url: &str) -> Result<String, Failure> {
    let (response, _hang_up) = open(url).await?;
    read_body(&response).await
}

/// Returns a body. A stream is reported as it comes, and can end only in a failure.
pub(super) async fn get(url: &str, report: &dyn Fn(Reply)) -> Result<Reply, Failure> {
    let (response, _hang_up) = open(url).await?;
    let kind = response.headers().get("content-type").unwrap_or_default();
    if kind.starts_with("text/event-stream") {
        report(Reply::StreamOpened);
        let reader = reader_of(&response);
        while let Some(chunk) = next_chunk(reader.as_ref()).await? {
            report(Reply::Bytes(chunk.to_vec()));
        }
        return Err(Failure::Closed);
    }
    let dates = ReplyDates {
        sent: date_in(&response, "date"),
        modified: date_in(&response, "last-modified"),
        received: clock::read().wall,
    };
    Ok(Reply::Body { text: read_body(&response).await?, dates })
}

/// Why an address cannot be reached, as far as that shows without asking again.
pub(super) fn evident_cause(url: &str) -> Failure {
    let is_on_https = window().location().protocol().is_ok_and(|it| it == "https:");
    if !window().navigator().on_line() {
        Failure::Offline
    } else if is_on_https && (url.starts_with("http:") || url.starts_with("ws:")) {
        Failure::MixedContent
    } else {
        Failure::Unreachable
    }
}

async fn open(url: &str) -> Result<(Response, HangUp), Failure> {
    let (response, hang_up) = match prefetch::take(url) {
        Some((response, controller)) => {
            let hang_up = HangUp(controller);
            let response = JsFuture::from(response).await.ok();
            (response.map(|it| it.unchecked_into::<web_sys::Response>().into()), hang_up)
        }
        None => request(url, RequestMode::Cors).await?,
    };
    match response {
        Some(response) if response.ok() => Ok((response, hang_up)),
        Some(response) => {
            Err(Failure::Status { status: response.status(), retry_after: retry_after(&response) })
        }
        None => Err(cause_of_failure(url).await),
    }
}

async fn request(url: &str, mode: RequestMode) -> Result<(Option<Response>, HangUp), Failure> {
    let hang_up = HangUp(AbortController::new().map_err(|_| Failure::Unreachable)?);
    // The browser makes the request conditional itself, which spares a cross-origin feed a preflight.
    let request = Request::get(url).mode(mode).cache(RequestCache::NoCache);
    Ok((request.abort_signal(Some(&hang_up.0.signal())).send().await.ok(), hang_up))
}

/// Browsers hide whether another origin is down or only forbids reading. A request that asks to read nothing shows which.
async fn cause_of_failure(url: &str) -> Failure {
    let is_own = window().location().origin().is_ok_and(|own| url.starts_with(&(own + "/")));
    let cause = evident_cause(url);
    if cause != Failure::Unreachable || is_own {
        return cause;
    }
    match request(url, RequestMode::NoCors).await {
        Ok((Some(_), _)) => Failure::NotAllowed,
        _ => cause,
    }
}

/// Seconds, or a date, which is measured against the server's own clock where that is visible.
fn retry_after(response: &Response) -> Option<Duration> {
    let wait = match response.headers().get("retry-after")?.trim().parse() {
        Ok(seconds) => Duration::from_secs(seconds),
        Err(_) => {
            let now = date_in(response, "date").unwrap_or(clock::read().wall);
            date_in(response, "retry-after")?.since(now)
        }
    };
    (!wait.is_zero()).then_some(wait)
}

fn date_in(response: &Response, header: &str) -> Option<Moment> {
    let millis = Date::parse(&response.headers().get(header)?);
    // Some hosts date every file at the start of 1970, to mean that they do not know.
    (millis > 1e9).then(|| Moment::from_millis(millis as i64))
}

async fn read_body(response: &Response) -> Result<String, Failure> {
    let (reader, chunks, mut bytes) = (reader_of(response), Array::new(), 0);
    while let Some(chunk) = next_chunk(reader.as_ref()).await? {
        bytes += chunk.length() as usize;
        if bytes > MAX_SNAPSHOT_BYTES {
            return Err(Failure::TooLarge);
        }
        chunks.push(&chunk);
    }
    let blob = Blob::new_with_u8_array_sequence(&chunks).map_err(|_| Failure::TooLarge)?;
    platform::read_text(blob).await.ok_or(Failure::Closed)
}

fn reader_of(response: &Response) -> Option<ReadableStreamDefaultReader> {
    response.body().map(|body| body.get_reader().unchecked_into())
}

async fn next_chunk(
    reader: Option<&ReadableStreamDefaultReader>,
) -> Result<Option<Uint8Array>, Failure> {
    let Some(reader) = reader else { return Ok(None) };
    let read = JsFuture::from(reader.read()).await.map_err(|_| Failure::Closed)?;
    Ok(read.unchecked_into::<ReadableStreamReadResult>().get_value().dyn_into().ok())
}
