//! What the app asks its drivers to do.

use std::time::Duration;

use islewatch_core::Moment;

/// How long a request gets to bring a body or to open a stream.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(15);

/// One piece of I/O.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Sends a GET or opens a WebSocket, and reports [`Reply`](crate::Reply)s until it is cancelled.
    Request {
        request: RequestId,
        url: String,
    },
    Cancel(RequestId),
    TellTabs(TabMessage),
    /// Stores a value, or removes it.
    Store {
        key: String,
        value: Option<String>,
    },

    /// Adds an entry to the browser's history. An address is a query and a fragment.
    PushUrl {
        address: String,
        mark: EntryMark,
    },
    ReplaceUrl {
        address: String,
    },
    /// Marks the present entry as [`EntryMark::Visited`].
    MarkVisited,
    /// Leaves the present entry, which has this mark, for the one before it, which has this address.
    GoBack {
        mark: EntryMark,
        address: String,
    },
    Reload,

    LoadMailDecoder,
    AskForPermission,
    Notify {
        title: String,
        body: String,
    },
    Chime,
    Copy(String),
    DownloadCsv {
        name: String,
        csv: String,
    },
}

/// Tells a request's replies from those of the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RequestId(u32);

/// What the page keeps in an entry of the browser's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryMark {
    /// The page has not been at this entry before.
    New,
    Visited,
    /// It only opened an island's panel.
    Panel,
    /// It only began a search.
    Search,
}

/// What one tab says to the others about a stream.
#[derive(Clone, Debug, PartialEq)]
pub struct TabMessage {
    pub url: String,
    pub word: TabWord,
}

/// Tabs share a stream, because six open ones would block an HTTP/1.1 origin for every tab.
#[derive(Clone, Debug, PartialEq)]
pub enum TabWord {
    /// "I hold the stream." The holder with the lowest number keeps it.
    Holding { seniority: f64 },
    /// "Does anyone still hold it?"
    Anyone,
    /// What the stream said.
    Said(String),
    /// "I no longer hold it."
    Leaving,
}

/// The effects that wait for a driver, and the requests that wait for a reply.
#[derive(Debug)]
pub(crate) struct Outbox {
    effects: Vec<Effect>,
    last_request: u32,
    deadlines: Vec<(RequestId, Moment)>,
    random: fastrand::Rng,
}

impl Outbox {
    pub fn new(seed: u32) -> Self {
        let random = fastrand::Rng::with_seed(seed.into());
        Self { effects: Vec::new(), last_request: 0, deadlines: Vec::new(), random }
    }

    pub fn push(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn take(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn request(&mut self, url: &str, now: Moment) -> RequestId {
        self.last_request = self.last_request.wrapping_add(1);
        let request = RequestId(self.last_request);
        self.deadlines.push((request, now + REQUEST_TIMEOUT));
        self.push(Effect::Request { request, url: url.into() });
        request
    }

    pub fn cancel(&mut self, request: RequestId) {
        self.note_reply(request);
        self.push(Effect::Cancel(request));
    }

    pub fn note_reply(&mut self, request: RequestId) {
        self.deadlines.retain(|(pending, _)| *pending != request);
    }

    /// Cancels a request that has had its time, if there is one.
    pub fn cancel_overdue(&mut self, now: Moment) -> Option<RequestId> {
        let &(request, _) = self.deadlines.iter().find(|(_, deadline)| *deadline <= now)?;
        self.cancel(request);
        Some(request)
    }

    pub fn next_deadline(&self) -> Moment {
        self.deadlines.iter().map(|(_, deadline)| *deadline).min().unwrap_or(Moment::NEVER)
    }

    /// A random number from 0 to 1, to spread retries.
    pub fn jitter(&mut self) -> f64 {
        self.random.f64()
    }
}
