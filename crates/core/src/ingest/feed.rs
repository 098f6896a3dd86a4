use std::sync::Arc;

use super::split::Reader;
use crate::wire::ReadError;
use crate::{Board, Delivery, Layout, Memory, Moment, Source};

/// The sources behind one board. Each is judged alone, and then they are joined.
#[derive(Clone, Debug)]
pub struct Feed {
    layout: Arc<Layout>,
    sources: Vec<Source>,
    reader: Reader,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Freshness {
    /// Nothing has arrived, and nothing has failed.
    Connecting,
    Live,
    Stale,
}

impl Feed {
    pub fn new(layout: Arc<Layout>, sources: usize) -> Self {
        Self {
            sources: vec![Source::new(Arc::clone(&layout)); sources],
            reader: Reader::new(Arc::clone(&layout), sources),
            layout,
        }
    }

    pub fn layout(&self) -> &Arc<Layout> {
        &self.layout
    }

    pub fn sources(&self) -> &[Source] {
        &self.sources
    }

    /// Takes a body, event or message from a source. If it is refused, the numbers stay.
    pub fn receive(
        &mut self,
        source: usize,
        text: &str,
        delivery: Delivery,
        now: Moment,
    ) -> Result<(), ReadError> {
        self.reader
            .read(source, text)
            .and_then(|message| self.sources[source].take(text, message, delivery, now))
            .inspect_err(|error| self.fail(source, error.to_string(), now))
    }

    /// Notes that a source refused, hung, closed or could not be reached.
    pub fn fail(&mut self, source: usize, why: String, now: Moment) {
        self.sources[source].fail(why, now);
    }

    /// Says that a source is our own server, whose stream is never silent.
    pub fn expect_heartbeat(&mut self, source: usize) {
        self.sources[source].expect_heartbeat();
    }

    /// Whether any source is alive, whatever the age of its numbers.
    pub fn answers(&self, now: Moment) -> bool {
        any_alive(&self.sources, now)
    }

    /// Starts a source from what an earlier visit remembered.
    pub fn recall(&mut self, source: usize, memory: &Memory, now: Moment) {
        self.sources[source].recall(memory, now);
    }

    /// Every source joined.
    pub fn board(&self, now: Moment) -> Board {
        self.board_of(&self.sources, now)
    }

    /// Some of the sources joined, such as one alone.
    pub fn board_of(&self, sources: &[Source], now: Moment) -> Board {
        let sources: Vec<_> = sources.iter().map(|it| (it.collector(), it.live_until())).collect();
        Board::join(&self.layout, &sources, now)
    }

    /// When a source next goes stale, if nothing arrives first.
    pub fn next_expiry(&self, now: Moment) -> Moment {
        self.sources
            .iter()
            .map(Source::live_until)
            .filter(|&until| until > now)
            .min()
            .unwrap_or(Moment::NEVER)
    }
}

fn any_alive(sources: &[Source], now: Moment) -> bool {
    sources.iter().any(|it| now < it.live_until())
}

impl Freshness {
    /// The state of `sources`, whose joined `board` is given.
    pub fn of(sources: &[Source], board: &Board, now: Moment) -> Self {
        if board.is_stale() {
            Self::Stale
        } else if any_alive(sources, now) {
            Self::Live
        } else if sources.iter().any(|it| it.heard().is_none() && it.failure().is_none()) {
            Self::Connecting
        } else {
            Self::Stale
        }
    }
}
