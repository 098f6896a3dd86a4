//! The network between the server and the browser.

use std::collections::VecDeque;
use std::time::Duration;

use fastrand::Rng;
use islewatch_app::{Failure, Reply};
use islewatch_core::{Moment, ReplyDates};

use super::server::Server;
use crate::browser::{Browser, Request, body, event};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Trouble {
    /// Requests fail, and streams are cut.
    Down,
    /// Streams are held back, as by a proxy, and everything else gets through.
    Buffering,
    /// Each event takes longer to arrive than the next does to be written.
    Slow,
    /// Events are dropped, repeated and reordered.
    Lossy,
    /// Nothing arrives, and nothing says so.
    Silent,
}

#[derive(Default)]
pub struct Link {
    trouble: Option<(Trouble, Moment)>,
    exchanges: Vec<Exchange>,
    /// When the newest counts that have reached the browser were written.
    pub newest_delivered: Moment,
}

struct Exchange {
    request: Request,
    /// The run of the server whose stream this is.
    streams_from: Option<u32>,
    /// Each reply with the moment at which it arrives, and that at which it was written.
    replies: VecDeque<(Moment, Moment, Reply)>,
}

impl Link {
    pub fn worsen(&mut self, rng: &mut Rng, until: Moment) {
        use Trouble::*;
        self.trouble = Some((rng.choice([Down, Buffering, Slow, Lossy, Silent]).unwrap(), until));
    }

    pub fn mend(&mut self, now: Moment) {
        self.trouble = None;
        self.exchanges
            .iter_mut()
            .flat_map(|it| &mut it.replies)
            .for_each(|(arrives, ..)| *arrives = now);
    }

    /// Takes new requests to the server, and its events to the open streams.
    pub fn carry(&mut self, server: &mut Server, browser: &Browser, rng: &mut Rng, now: Moment) {
        self.trouble.take_if(|(_, until)| *until <= now);
        self.exchanges.retain(|exchange| browser.requests.contains(&exchange.request));
        let is_down = !server.is_up(now) || matches!(self.trouble, Some((Trouble::Down, _)));
        let published = server.publish(now);
        for exchange in &mut self.exchanges {
            if exchange.streams_from.take_if(|run| is_down || *run != server.runs).is_some() {
                exchange.send(Reply::Failed(Failure::Closed), self.trouble, rng, now);
            } else if let Some(text) =
                published.as_ref().filter(|_| exchange.streams_from.is_some())
            {
                exchange.send(event(text), self.trouble, rng, now);
            }
        }
        for request in &browser.requests {
            if self.exchanges.iter().any(|exchange| exchange.request == *request) {
                continue;
            }
            let streams_from =
                (request.url.ends_with("/events") && !is_down).then_some(server.runs);
            let dates = ReplyDates {
                sent: Some(server.wall(now)),
                modified: None,
                received: browser.clocks.wall,
            };
            let replies = match request.url.rsplit('/').next().unwrap() {
                _ if is_down => vec![Reply::Failed(Failure::Unreachable)],
                "events" => vec![Reply::StreamOpened, event(&server.full_snapshot(now))],
                "snapshot" => vec![Reply::Body { text: server.full_snapshot(now), dates }],
                _ => vec![body(server.layout_csv)],
            };
            let mut exchange =
                Exchange { request: request.clone(), streams_from, replies: VecDeque::new() };
            replies.into_iter().for_each(|reply| exchange.send(reply, self.trouble, rng, now));
            self.exchanges.push(exchange);
        }
    }

    pub fn deliver(&mut self, browser: &mut Browser, now: Moment) {
        for exchange in &mut self.exchanges {
            while let Some((_, written, reply)) =
                exchange.replies.pop_front_if(|(arrives, ..)| *arrives <= now)
            {
                if !browser.requests.contains(&exchange.request) {
                    break;
                }
                if matches!(reply, Reply::Bytes(_)) || exchange.request.url.ends_with("snapshot") {
                    self.newest_delivered = self.newest_delivered.max(written);
                }
                browser.reply(&exchange.request, reply);
            }
        }
        browser.flush();
    }
}

impl Exchange {
    fn send(
        &mut self,
        reply: Reply,
        trouble: Option<(Trouble, Moment)>,
        rng: &mut Rng,
        now: Moment,
    ) {
        let is_event = matches!(reply, Reply::Bytes(_));
        let after = self.replies.back().map_or(now, |(arrives, ..)| now.max(*arrives));
        let arrives = match trouble {
            Some((Trouble::Silent, _)) => Moment::NEVER,
            Some((Trouble::Buffering, until)) if is_event => until,
            Some((Trouble::Slow, _)) => after + Duration::from_secs(rng.u64(3..12)),
            Some((Trouble::Lossy, _)) if is_event => {
                for _ in 0..rng.usize(..3) {
                    let first_event = self
                        .replies
                        .iter()
                        .take_while(|it| !matches!(it.2, Reply::Bytes(_)))
                        .count();
                    let place = rng.usize(first_event..=self.replies.len());
                    self.replies.insert(
                        place,
                        (now + Duration::from_secs(rng.u64(..4)), now, reply.clone()),
                    );
                }
                return;
            }
            _ => after,
        };
        self.replies.push_back((arrives, now, reply));
    }
}
