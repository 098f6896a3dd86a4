//! Receives and parses posted bodies within the memory budget.
//!
//! A small body is parsed at once, and may use the reserve. A large one can take many times its
//! size to parse, so only one at a time is parsed and stored, while the others wait as bytes.

use axum::body::{Body, BodyDataStream, HttpBody};
use axum::http::StatusCode;
use futures_util::StreamExt;
use islewatch_app::text::Worded;
use islewatch_core::limits::MAX_TEXT_BYTES;
use islewatch_core::wire::ReadError;
use tokio::sync::{Mutex, MutexGuard};
use tokio::task::spawn_blocking;
use tokio::time::{Instant, timeout, timeout_at};

use super::refusal::Refusal;
use crate::budget::{Budget, Lease};
use crate::input;
use crate::limits::{PARSED_GROWTH, REQUEST_TIME, SMALL_BYTES, TURN_WAIT};

/// The door for every posted body.
pub struct Bodies {
    budget: Budget,
    large_turn: Mutex<()>,
}

/// A body that has arrived whole.
#[derive(Default)]
pub struct Post {
    bytes: Vec<u8>,
    /// Only a large body has one.
    lease: Option<Lease>,
}

/// The room that a parsed post takes. Keep it until the post is stored.
pub struct ParsingSpace<'a> {
    _lease: Lease,
    _large_turn: Option<MutexGuard<'a, ()>>,
}

impl Bodies {
    pub fn new(budget: Budget) -> Self {
        Self { budget, large_turn: Mutex::default() }
    }

    pub async fn receive(&self, body: Body) -> Result<Post, Refusal> {
        let deadline = Instant::now() + REQUEST_TIME;
        let declared = body.size_hint().exact();
        let mut chunks = body.into_data_stream();
        let received = timeout_at(deadline, self.collect(&mut chunks, declared))
            .await
            .map_err(|_| Refusal::new(StatusCode::REQUEST_TIMEOUT, "the body took too long"))?;
        if received.is_err() {
            // Closing with bytes unread resets the connection, and the client would miss the reason.
            let discard = async move { while let Some(Ok(_)) = chunks.next().await {} };
            tokio::spawn(timeout_at(deadline, discard));
        }
        received
    }

    pub async fn parse<T: Send + 'static>(
        &self,
        Post { bytes, lease }: Post,
        parse: impl FnOnce(&str) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<(T, ParsingSpace<'_>), Refusal> {
        let Some(lease) = lease else {
            let lease = self.budget.lease_for_report(bytes.len() * PARSED_GROWTH)?;
            return Ok((
                parse(&input::text(&bytes))?,
                ParsingSpace { _lease: lease, _large_turn: None },
            ));
        };
        let turn = timeout(TURN_WAIT, self.large_turn.lock()).await;
        let turn = turn.map_err(|_| Refusal::later("too many large posts are waiting"))?;
        let parsed = spawn_blocking(move || parse(&input::text(&bytes))).await;
        let parsed = parsed.map_err(|_| Refusal::bad_request("the body cannot be read"))??;
        Ok((parsed, ParsingSpace { _lease: lease, _large_turn: Some(turn) }))
    }

    async fn collect(
        &self,
        chunks: &mut BodyDataStream,
        declared: Option<u64>,
    ) -> Result<Post, Refusal> {
        let too_large = || Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, ReadError::TooLarge.words());
        let longest = match declared {
            Some(length) if length > MAX_TEXT_BYTES as u64 => return Err(too_large()),
            Some(length) => length as usize,
            None => MAX_TEXT_BYTES,
        };
        let mut post = Post::default();
        while let Some(chunk) = chunks.next().await {
            let chunk = chunk.map_err(|_| Refusal::bad_request("the body was cut short"))?;
            let length = post.bytes.len() + chunk.len();
            if length > longest {
                return Err(too_large());
            }
            // Leasing the whole length at once means that a body which is let in can be finished.
            if length > SMALL_BYTES && post.lease.is_none() {
                post.lease = Some(self.budget.lease(longest)?);
                post.bytes.reserve_exact(longest - post.bytes.len());
            }
            post.bytes.extend_from_slice(&chunk);
        }
        Ok(post)
    }
}
