//! Keeps one source going: polls it or listens to it, and retries for ever.

use std::time::Duration;

use futures::StreamExt;
use futures::future::{Either, select};
use islewatch_core::{Backoff, Delivery};
use leptos::prelude::*;

use super::connection::{self, Answer, Messages};
use super::failure::Failure;
use super::head_start::Asked;
use super::tabs::{Tabs, Word};
use crate::browser::clock::{now, sleep, within};
use crate::state::State;

/// How long a new stream gets to send its first message before it may be given up for another tab's.
const SETTLING: Duration = Duration::from_secs(1);
/// How often a tab checks that the tab it listens through is still there.
const ROLL_CALL: Duration = Duration::from_secs(2);
/// A stream that lasted this long was a success, whatever ended it.
const STEADY: Duration = Duration::from_secs(10);

pub(super) async fn follow(
    state: State,
    index: usize,
    url: String,
    every: Duration,
    mut asked: Option<Asked>,
) {
    let source = Source { state, index };
    let mut backoff = Backoff::BROWSER;
    loop {
        let began = now();
        let answer = match asked.take() {
            Some(asked) => asked.await,
            None => connection::open(&url).await,
        };
        let failure = match answer {
            Ok(Answer::Body(text)) if source.receive(&text, Delivery::Polled { every }) => {
                backoff.reset();
                sleep(every.saturating_sub(now().since(began))).await;
                continue;
            }
            // Core has already noted why it refused the text.
            Ok(Answer::Body(_)) => None,
            Ok(Answer::Stream(messages)) => {
                let ended = source.listen(&url, messages).await;
                if now().since(began) > STEADY {
                    backoff.reset();
                }
                ended.err()
            }
            Err(failure) => Some(failure),
        };
        if let Some(failure) = &failure {
            state.fail(index, failure.to_string(), now());
        }
        sleep(backoff.fail(failure.and_then(|it| it.retry_after()), js_sys::Math::random())).await;
    }
}

#[derive(Clone, Copy)]
struct Source {
    state: State,
    index: usize,
}

impl Source {
    fn receive(self, text: &str, delivery: Delivery) -> bool {
        self.state.receive(self.index, text, delivery, now())
    }

    /// Listens until the stream fails, or until the tab that was passing it on goes away.
    async fn listen(self, url: &str, messages: Messages) -> Result<(), Failure> {
        let mut tabs = Tabs::join(url);
        self.hold(messages, &mut tabs).await?;
        loop {
            let mut word = within(ROLL_CALL, tabs.next_from_a_holder()).await;
            if word.is_none() {
                tabs.say(&Word::Anyone);
                word = within(ROLL_CALL, tabs.next_from_a_holder()).await;
            }
            match word {
                Some(Word::Message(text)) => _ = self.receive(&text, Delivery::Streamed),
                Some(_) => {}
                None => return Ok(()),
            }
        }
    }

    /// Reads the stream for every tab, until it turns out that another tab has held it for longer.
    async fn hold(self, mut messages: Messages, tabs: &mut Tabs) -> Result<(), Failure> {
        let opened = now();
        let mut settled = false;
        loop {
            let dead_at =
                self.state.feed.read_untracked().sources()[self.index].stream_is_dead_at(opened);
            let wait = if settled { dead_at } else { opened + SETTLING }.since(now());
            let next = async {
                match select(messages.next(), std::pin::pin!(tabs.next())).await {
                    Either::Left((message, _)) => Either::Left(message),
                    Either::Right((word, _)) => Either::Right(word),
                }
            };
            match within(wait, next).await {
                Some(Either::Left(message)) => {
                    let text = message.ok_or(Failure::Closed)??;
                    self.receive(&text, Delivery::Streamed);
                    tabs.say(&Word::Message(text));
                    if settled {
                        continue;
                    }
                }
                Some(Either::Right(Word::Message(text))) => {
                    self.receive(&text, Delivery::Streamed);
                    continue;
                }
                Some(Either::Right(_)) if !settled => continue,
                Some(Either::Right(Word::Holding(since))) if since < tabs.joined => return Ok(()),
                Some(Either::Right(_)) => {}
                None if settled => return Err(Failure::Silent),
                None => {}
            }
            settled = true;
            tabs.say(&Word::Holding(tabs.joined));
        }
    }
}
