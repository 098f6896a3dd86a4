//! Asks an address once, and finds out whether it answers with a body or a stream.

use std::time::Duration;

use futures::stream::{self, LocalBoxStream, StreamExt};
use gloo_net::http::{Request, Response};
use gloo_net::websocket::Message;
use gloo_net::websocket::futures::WebSocket;
use islewatch_core::limits::MAX_SNAPSHOT_BYTES;
use islewatch_core::wire::EventStream;
use js_sys::{Array, Uint8Array};
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    AbortController, Blob, ReadableStreamDefaultReader, ReadableStreamReadResult, RequestCache, Url,
};

pub use super::failure::Failure;
use crate::browser::{self, clock};

pub(super) const TIMEOUT: Duration = Duration::from_secs(15);

pub type Messages = LocalBoxStream<'static, Result<String, Failure>>;

pub enum Answer {
    Body(String),
    Stream(Messages),
}

/// Dropping the future or its stream hangs up.
pub async fn open(url: &str) -> Result<Answer, Failure> {
    let url = absolute(url);
    if url.starts_with("ws") {
        return open_socket(&url).map(Answer::Stream);
    }
    clock::within(TIMEOUT, request(&url)).await.ok_or(Failure::TimedOut)?
}

/// Fetches a file, such as a layout.
pub async fn fetch(url: &str) -> Result<String, Failure> {
    match open(url).await? {
        Answer::Body(text) => Ok(text),
        Answer::Stream(_) => Err(Failure::NotAFile),
    }
}

pub fn absolute(url: &str) -> String {
    let page = window().location().href().unwrap_or_default();
    Url::new_with_base(url, &page).map_or_else(|_| url.into(), |url| url.href())
}

fn open_socket(url: &str) -> Result<Messages, Failure> {
    let socket = WebSocket::open(url).map_err(|_| Failure::unreachable(url))?;
    let texts = socket.map(|message| match message {
        Ok(Message::Text(text)) => Ok(text),
        Ok(Message::Bytes(bytes)) => Ok(String::from_utf8_lossy(&bytes).into_owned()),
        Err(_) => Err(Failure::Closed),
    });
    Ok(texts.boxed_local())
}

async fn request(url: &str) -> Result<Answer, Failure> {
    let hang_up = HangUp(AbortController::new().map_err(|_| Failure::unreachable(url))?);
    // The browser makes the request conditional itself, which spares a cross-origin feed a preflight.
    let request =
        Request::get(url).cache(RequestCache::NoCache).abort_signal(Some(&hang_up.0.signal()));
    let response = request.send().await.map_err(|_| Failure::unreachable(url))?;
    if !response.ok() {
        return Err(Failure::Status {
            status: response.status(),
            retry_after: retry_after(&response),
        });
    }
    let body = Body {
        reader: response.body().map(|body| body.get_reader().unchecked_into()),
        _hang_up: hang_up,
    };
    if response
        .headers()
        .get("content-type")
        .is_some_and(|kind| kind.starts_with("text/event-stream"))
    {
        Ok(Answer::Stream(body.into_events()))
    } else {
        body.into_text().await.map(Answer::Body)
    }
}

/// Seconds, or a date, which is measured against the server's own clock where that is visible.
fn retry_after(response: &Response) -> Option<Duration> {
    let value = response.headers().get("retry-after")?;
    let seconds = value.trim().parse().unwrap_or_else(|_| {
        let now = response
            .headers()
            .get("date")
            .map_or_else(js_sys::Date::now, |date| js_sys::Date::parse(&date));
        ((js_sys::Date::parse(&value) - now) / 1000.0) as u32
    });
    (seconds > 0).then(|| Duration::from_secs(seconds.into()))
}

struct HangUp(AbortController);

impl Drop for HangUp {
    fn drop(&mut self) {
        self.0.abort();
    }
}

struct Body {
    reader: Option<ReadableStreamDefaultReader>,
    _hang_up: HangUp,
}

impl Body {
    async fn chunk(&self) -> Result<Option<Uint8Array>, Failure> {
        let Some(reader) = &self.reader else { return Ok(None) };
        let read: ReadableStreamReadResult =
            JsFuture::from(reader.read()).await.map_err(|_| Failure::Closed)?.unchecked_into();
        Ok(read.get_value().dyn_into().ok())
    }

    async fn into_text(self) -> Result<String, Failure> {
        let (chunks, mut bytes) = (Array::new(), 0);
        while let Some(chunk) = self.chunk().await? {
            bytes += chunk.length() as usize;
            if bytes > MAX_SNAPSHOT_BYTES {
                return Err(Failure::TooLarge);
            }
            chunks.push(&chunk);
        }
        let blob = Blob::new_with_u8_array_sequence(&chunks).map_err(|_| Failure::TooLarge)?;
        browser::read_text(blob).await.ok_or(Failure::Closed)
    }

    fn into_events(self) -> Messages {
        let start = (self, EventStream::default(), Vec::new().into_iter());
        let events = stream::try_unfold(start, |(body, mut parser, mut ready)| async move {
            loop {
                if let Some(event) = ready.next() {
                    return Ok(Some((event, (body, parser, ready))));
                }
                let Some(chunk) = body.chunk().await? else { return Ok(None) };
                ready = parser.push(&chunk.to_vec()).ok_or(Failure::TooLarge)?.into_iter();
            }
        });
        events.boxed_local()
    }
}
