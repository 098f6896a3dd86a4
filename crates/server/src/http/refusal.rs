//! How the server says no.

use std::fmt::Display;

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};

use crate::budget::NoRoom;
use crate::team::writer::WriteError;

/// Retries are spread over this many seconds, so that a storm does not come back as one.
const SPREAD_SECONDS: u32 = 60;

/// A status and its reason, always in plain text: the grid gives a script 415 for any other type.
#[derive(Clone)]
pub struct Refusal {
    status: StatusCode,
    why: String,
}

impl Refusal {
    pub fn new(status: StatusCode, why: impl Display) -> Self {
        Self { status, why: why.to_string() }
    }

    pub fn bad_request(why: impl Display) -> Self {
        Self::new(StatusCode::BAD_REQUEST, why)
    }

    /// Asks the client to come back. It is a 429, because five 5xx replies throttle a script.
    pub fn later(why: impl Display) -> Self {
        Self::new(StatusCode::TOO_MANY_REQUESTS, why)
    }
}

impl From<NoRoom> for Refusal {
    fn from(error: NoRoom) -> Self {
        Self::later(error)
    }
}

impl From<WriteError> for Refusal {
    fn from(error: WriteError) -> Self {
        match error {
            WriteError::TooManyIslands => Self::new(StatusCode::CONFLICT, error),
            WriteError::Busy | WriteError::Storage(_) => Self::later(error),
        }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let Self { status, why } = self;
        if status != StatusCode::TOO_MANY_REQUESTS {
            return (status, why + "\n").into_response();
        }
        // Scripts cannot read headers, but can cast the start of a body to an integer.
        let seconds = fastrand::u32(1..=SPREAD_SECONDS);
        let body = format!("{seconds} s until you may try again: {why}\n");
        (status, [(header::RETRY_AFTER, seconds)], body).into_response()
    }
}
