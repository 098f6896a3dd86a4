//! The routes that scripts write to.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::{FromRequestParts, Path, Query, RawQuery, State};
use axum::http::{StatusCode, header, request};
use axum::response::IntoResponse;
use islewatch_core::Moment;
use islewatch_core::wire::{self, Header, Message};
use percent_encoding::percent_decode_str;
use uuid::Uuid;

use super::intake::Post;
use super::{Refusal, Server, Shared};
use crate::provenance::Provenance;
use crate::team::hosts::UrlError;
use crate::team::live::Live;
use crate::team::prims::{Registration, placed};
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
    let post = server.intake.receive(body).await?;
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
    let live = Arc::clone(&server.live);
    let read = move |text: &str| interpret(text, &live, caller, provenance, now);
    let (action, _room) = server.intake.parse(post, read).await?;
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
            let answer = async move { Ok(query.answer(&live.read().collector.dump(now))) };
            server.background.run(answer).await
        }
    }
}

fn interpret(
    text: &str,
    live: &Live,
    caller: Caller,
    Provenance { at, relay }: Provenance,
    now: Moment,
) -> Result<Action, Refusal> {
    let mail = wire::mail::Mail::of_text(text);
    let dated = at.map(|seconds| Moment::from_millis(i64::from(seconds) * 1000));
    let at = dated.or_else(|| mail.as_ref()?.date).map_or(now, |at| at.min(now));
    let message = wire::read(mail.as_ref().map_or(text, |mail| &mail.body), &live.layout);

    let mut reply = String::from("OK\n");
    let write = match message.map_err(Refusal::bad_request)? {
        Message::Reports(reports) => Write::Reports(placed(reports, &caller.place), at),
        Message::Dump(reading) => {
            reply.extend(reading.notices.iter().map(|notice| format!("notice: {notice}\n")));
            let relay = relay.or_else(|| mail?.sender).or(caller.object);
            Write::Dump(reading, at, relay.unwrap_or_default())
        }
        Message::Query(query) => return Ok(Action::Answer(query)),
        Message::Snapshot(_) => {
            return Err(Refusal::bad_request("expected a NOTIFY or a dump, found a JSON snapshot"));
        }
    };
    Ok(Action::Store { write, reply })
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
        place.set_position(&header("x-secondlife-local-position"));
        let object = Uuid::parse_str(&header("x-secondlife-object-key")).ok();
        Ok(Self { object: object.filter(|key| !key.is_nil()).map(String::from), place })
    }
}
