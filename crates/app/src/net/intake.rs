//! The way from a source's text to the feed.

use std::borrow::Cow;

use islewatch_core::wire::{ReadError, mail};
use islewatch_core::{Delivery, Feed, FeedError, Moment, Source};

use crate::effect::Outbox;
use crate::{Effect, MailDecoder};

/// All that a connection works with while it handles one input.
pub(crate) struct Intake<'a> {
    pub feed: &'a mut Feed,
    pub mailroom: &'a mut Mailroom,
    pub outbox: &'a mut Outbox,
    pub now: Moment,
    /// Ranks a stream that is opened now among other tabs' streams.
    pub seniority: f64,
    /// Set when the feed may have changed.
    pub has_news: &'a mut bool,
}

/// Opens saved mail. The code for that is large and rarely needed, so it is loaded on demand.
#[derive(Debug, Default)]
pub(crate) struct Mailroom {
    pub decoder: Option<MailDecoder>,
    has_asked: bool,
}

impl Intake<'_> {
    pub fn receive(
        &mut self,
        source: usize,
        text: &str,
        delivery: Delivery,
    ) -> Result<(), FeedError> {
        *self.has_news = true;
        match self.mailroom.open(text, self.outbox) {
            // Every source is asked again when the decoder arrives.
            None => Ok(()),
            Some(Ok(text)) => self.feed.receive(source, &text, delivery, self.now),
            Some(Err(error)) => {
                self.fail(source);
                Err(error.into())
            }
        }
    }

    pub fn fail(&mut self, source: usize) {
        *self.has_news = true;
        self.feed.source_mut(source).fail(self.now);
    }

    pub fn source(&self, source: usize) -> &Source {
        &self.feed.sources()[source]
    }
}

impl Mailroom {
    /// A mail's body, or any other text as it is. `None` until the decoder has arrived.
    pub fn open<'a>(
        &mut self,
        text: &'a str,
        outbox: &mut Outbox,
    ) -> Option<Result<Cow<'a, str>, ReadError>> {
        if !mail::is_encoded(text) {
            return Some(Ok(text.into()));
        }
        if self.decoder.is_none() && !std::mem::replace(&mut self.has_asked, true) {
            outbox.push(Effect::LoadMailDecoder);
        }
        self.decoder.map(|decode| decode(text))
    }
}
