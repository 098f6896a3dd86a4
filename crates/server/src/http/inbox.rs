//! The routes that scripts write to.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::{FromRequestParts, Path, Query, RawQuery, State};
use axum::http::{StatusCode, header, request};
use axum::response::IntoResponse;
use islewatch_app::text::Worded;
use islewatch_core::limits::MAX_NAME_CHARS;
use islewatch_core::wire::mail::Mail;
use islewatch_core::wire::{self, Header, Message, ReadError};
use islewatch_core::{Envelope, Layout, Moment};
use percent_encoding::percent_decode_str;
use uuid::Uuid;

use super::bodies::Post;
use super::{Refusal, Server, Shared};
use crate::provenance::Provenance;
use crate::team::hosts::UrlError;
use crate::team::registration::Registration;
use crate::team::writer::Write;
use crate::{clock, input, limits};

/// Someone who has the key. The rest is what the grid's headers say, which anyone can forge.
pub struct Caller {
    object: Option<String>,
    place: Header,
}

/// What a post asks for.
enum Action {
    Store { write: Write, reply: String },
    Answer(wire::Query),
}

pub async fn notify(
    State(server): Shared,
    caller: Caller,
    Query(provenance): Query<Provenance>,
    body: Body,
) -> Result<impl IntoResponse, Refusal> {
    server.posts.check().map_err(|_| Refusal::later("too many reports at once"))?;
    let post = server.bodies.receive(body).await?;
    // A task of its own keeps the post on the budget until it is stored, even if the client leaves.
    let task = tokio::spawn(carry_out(Arc::clone(&server), post, caller, provenance));
    let reply = task.await.map_err(|_| Refusal::later("the server could not finish"))??;
    let reply = server.budget.charge(reply.into())?;
    Ok(([(header::CONTENT_TYPE, "text/plain; charset=utf-8")], reply))
}

async fn carry_out(
    server: Arc<Server>,
    post: Post,
    caller: Caller,
    provenance: Provenance,
) -> Result<String, Refusal> {
    let (now, object) = (clock::now(), caller.object.clone());
    let is_registered = object.as_ref().is_some_and(|it| server.prims.schedule().knows(it));
    let envelope =
        Envelope { sender: caller.object, place: caller.place, is_registered, ..Envelope::at(now) };
    let layout = Arc::clone(&server.live.layout);
    let read = move |text: &str| interpret(text, &layout, envelope, provenance);
    let (action, _room) = server.bodies.parse(post, read).await?;
    match action {
        Action::Store { write, reply } => {
            server.queue.write(write).await?;
            if let Some(object) = &object {
                server.prims.schedule().heard_from(object, now);
            }
            Ok(reply)
        }
        Action::Answer(query) => {
            let live = Arc::clone(&server.live);
            server.background.run(async move { Ok(query.answer(&live.read().dump(now))) }).await
        }
    }
}

/// `envelope` holds what the request's headers say, and `provenance` what its address does.
fn interpret(
    text: &str,
    layout: &Layout,
    mut envelope: Envelope,
    provenance: Provenance,
) -> Result<Action, Refusal> {
    let unreadable = |error: ReadError| Refusal::bad_request(error.words());
    let mail = Mail::detect(text).map_err(unreadable)?;
    let message = wire::read_feed(mail.as_ref().map_or(text, |mail| &mail.body), layout);

    let dated = provenance.at.map(|seconds| Moment::from_millis(i64::from(seconds) * 1000));
    if let Some(dated) = dated.or_else(|| mail.as_ref()?.date) {
        let age = clock::on_the_wall(envelope.written_at).since(dated);
        envelope.written_at = envelope.written_at - age;
    }
    // They are kept and stored, so they are as short as any other name.
    let name = |name: String| name.chars().take(MAX_NAME_CHARS).collect();
    envelope.sender = provenance.sender.or_else(|| mail?.sender).or(envelope.sender).map(name);
    envelope.relay = provenance.relay.map(name);

    let mut reply = String::from("OK\n");
    let message = match message.map_err(unreadable)? {
        Message::Query(query) => return Ok(Action::Answer(query)),
        Message::Snapshot(_) => {
            return Err(Refusal::bad_request("expected a NOTIFY or a dump, found a JSON snapshot"));
        }
        message => message,
    };
    if let Message::Dump(reading) = &message {
        reply.extend(reading.notices.iter().map(|notice| format!("notice: {}\n", notice.words())));
    }
    Ok(Action::Store { write: Write::Counts(Box::new((message, envelope))), reply })
}

pub async fn register(
    State(server): Shared,
    caller: Caller,
    RawQuery(query): RawQuery,
) -> Result<&'static str, Refusal> {
    let query = query.unwrap_or_default();
    let url = server.prims.hosts.check(&percent_decode_str(&query).decode_utf8_lossy());
    let url = String::from(url.map_err(|error| match error {
        UrlError::Malformed => Refusal::bad_request(error),
        UrlError::Host(_) => Refusal::new(StatusCode::FORBIDDEN, error),
    })?);
    server.registrations.check().map_err(|_| Refusal::later("too many registrations at once"))?;

    let id = caller.object.unwrap_or_else(|| url.clone());
    if !server.prims.schedule().has_room_for(&id) {
        let why = format!("there is no room for another prim: the limit is {}", limits::PRIMS);
        return Err(Refusal::new(StatusCode::CONFLICT, why));
    }
    server.prims.register(Registration { id, url, place: caller.place }).await?;
    Ok("OK\n")
}

impl FromRequestParts<Arc<Server>> for Caller {
    type Rejection = Refusal;

    async fn from_request_parts(
        request: &mut request::Parts,
        server: &Arc<Server>,
    ) -> Result<Self, Refusal> {
        let offered = Path::<String>::from_request_parts(request, server).await;
        if !offered.is_ok_and(|key| server.key.matches(&key)) {
            let why = "wrong key: use the address that `islewatch serve` prints";
            return Err(Refusal::new(StatusCode::FORBIDDEN, why));
        }
        let header = |name| {
            request.headers.get(name).map(|it| input::text(it.as_bytes())).unwrap_or_default()
        };
        let mut place = Header::default();
        place.set_region(&header("x-secondlife-region"));
        place.set_shard(&header("x-secondlife-shard"));
        place.set_position(&header("x-secondlife-local-position"));
        let object = Uuid::parse_str(&header("x-secondlife-object-key")).ok();
        Ok(Self { object: object.filter(|key| !key.is_nil()).map(String::from), place })
    }
}
