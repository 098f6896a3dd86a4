//! Sends the app's requests, and reports whether each brings a body or a stream.

mod http;
mod prefetch;

use std::cell::RefCell;

use futures::future::{AbortHandle, abortable};
use futures::{FutureExt, StreamExt};
use gloo_net::websocket::Message;
use gloo_net::websocket::futures::WebSocket;
use islewatch_app::{Failure, Input, Reply, RequestId};

pub use http::fetch;
pub use prefetch::adopt;

use crate::runtime;

thread_local! {
    static UNDER_WAY: RefCell<Vec<(RequestId, AbortHandle)>> = const { RefCell::new(Vec::new()) };
}

pub fn send(request: RequestId, url: String) {
    let report = move |reply| runtime::send(Input::Reply { request, reply });
    let (task, handle) = abortable(async move {
        let last = match url.starts_with("ws") {
            true => listen_to_socket(&url, &report).await,
            false => http::get(&url, &report).await,
        };
        cancel(request);
        report(last.unwrap_or_else(Reply::Failed));
    });
    UNDER_WAY.with_borrow_mut(|requests| requests.push((request, handle)));
    leptos::task::spawn_local(task.map(drop));
}

/// The request's task is dropped where it stands, which hangs up.
pub fn cancel(request: RequestId) {
    UNDER_WAY.with_borrow_mut(|requests| {
        requests.extract_if(.., |(id, _)| *id == request).for_each(|(_, handle)| handle.abort());
    });
}

async fn listen_to_socket(url: &str, report: &dyn Fn(Reply)) -> Result<Reply, Failure> {
    let mut socket = WebSocket::open(url).map_err(|_| http::evident_cause(url))?;
    report(Reply::StreamOpened);
    while let Some(Ok(message)) = socket.next().await {
        report(Reply::Message(match message {
            Message::Text(text) => text,
            Message::Bytes(bytes) => String::from_utf8_lossy(&bytes).into_owned(),
        }));
    }
    Err(Failure::Closed)
}
