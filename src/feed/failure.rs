use std::time::Duration;

use leptos::prelude::window;
use thiserror::Error;

/// Why an address gave no text, and what to do about it.
#[derive(Debug, Error)]
pub enum Failure {
    #[error("this device is offline. The page will try again by itself")]
    Offline,
    #[error(
        "a page on https may not read an http or ws feed. Use the feed's https or wss address, or open this page over http"
    )]
    MixedContent,
    #[error("it cannot be reached. The page will try again by itself")]
    Down,
    /// On another origin, browsers hide which of the two it was.
    #[error(
        "it cannot be reached. If its address opens in a new tab, its server has to allow this page (CORS) \
         by sending Access-Control-Allow-Origin: *"
    )]
    Unreachable,
    #[error("it answered {status}. {}", advice(*status))]
    Status { status: u16, retry_after: Option<Duration> },
    #[error("it gave no answer in 15 s. Check that its server is running")]
    TimedOut,
    #[error("the connection failed or was closed. Check that its server is running")]
    Closed,
    #[error("the stream has gone silent. Check its server, and that no proxy buffers it")]
    Silent,
    #[error("it sent more than the limit of 4 MiB (16 MiB for a JSON snapshot)")]
    TooLarge,
    #[error("it is a stream, not a file")]
    NotAFile,
}

impl Failure {
    pub(super) fn unreachable(url: &str) -> Self {
        let page_is_https = window().location().protocol().is_ok_and(|it| it == "https:");
        if !window().navigator().on_line() {
            Self::Offline
        } else if page_is_https && (url.starts_with("http:") || url.starts_with("ws:")) {
            Self::MixedContent
        } else if window().location().origin().is_ok_and(|own| url.starts_with(&(own + "/"))) {
            Self::Down
        } else {
            Self::Unreachable
        }
    }

    /// Whether the trouble is likely the network's, and so not particular to one address.
    pub(super) fn is_outage(&self) -> bool {
        matches!(self, Self::Offline | Self::Down | Self::Status { status: 502..=504, .. })
    }

    pub(super) fn retry_after(&self) -> Option<Duration> {
        if let Self::Status { retry_after, .. } = self { *retry_after } else { None }
    }
}

fn advice(status: u16) -> &'static str {
    match status {
        401 | 403 => "A feed has to be readable without signing in",
        429 => "Ask less often, with a longer poll interval",
        400..500 => "Check the address",
        _ => "Its server is in trouble; the page keeps trying",
    }
}
