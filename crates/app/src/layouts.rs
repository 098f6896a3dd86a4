//! Finds the layout, and keeps up with edits to it.

use std::sync::Arc;
use std::time::Duration;

use islewatch_core::{Backoff, Layout, LayoutError, Moment};

use crate::effect::Outbox;
use crate::storage::{Item, Storage};
use crate::{Failure, Reply, RequestId};

/// How often a layout is fetched again, since a kiosk outlasts many edits.
const CHECK_EVERY: Duration = Duration::from_secs(60);
/// However many signs there are that it has changed, checks are this far apart.
const CHECKS_APART: Duration = Duration::from_secs(5);

/// Where a layout comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LayoutOrigin {
    BuiltIn,
    /// The text of the user's own file.
    File(String),
    Url(String),
}

/// Why a layout was not loaded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LayoutProblem {
    Failed(Failure),
    Invalid(LayoutError),
}

/// The layout in use.
#[derive(Debug)]
pub(crate) struct LayoutLoader {
    /// `None` until the app has chosen one.
    pub origin: Option<LayoutOrigin>,
    /// The layout and its CSV. Another layout would put counts on the wrong islands, so none stands in.
    pub loaded: Option<(Arc<Layout>, String)>,
    pub problem: Option<LayoutProblem>,
    /// The absolute address, if it has one.
    url: Option<String>,
    request: Option<RequestId>,
    checked_at: Moment,
    next_check: Moment,
    backoff: Backoff,
}

impl LayoutOrigin {
    /// A CSV file has at least two lines, and an address has one.
    pub fn from_stored(stored: &str) -> Self {
        if stored.contains(['\n', '\r']) {
            Self::File(stored.into())
        } else {
            Self::Url(stored.into())
        }
    }

    pub fn to_stored(&self) -> Option<&str> {
        match self {
            Self::BuiltIn => None,
            Self::File(stored) | Self::Url(stored) => Some(stored),
        }
    }
}

impl Default for LayoutLoader {
    fn default() -> Self {
        Self {
            origin: None,
            loaded: None,
            problem: None,
            url: None,
            request: None,
            checked_at: Moment::default(),
            next_check: Moment::default(),
            backoff: Backoff::BROWSER,
        }
    }
}

impl LayoutLoader {
    /// A layout with an address starts from its last copy, and is fetched at the first [`Self::wake`].
    pub fn new(origin: LayoutOrigin, resolve: fn(&str) -> String, storage: &Storage) -> Self {
        let (url, csv) = match &origin {
            LayoutOrigin::BuiltIn => (None, Some(Layout::BUILT_IN_CSV)),
            LayoutOrigin::File(csv) => (None, Some(csv.as_str())),
            LayoutOrigin::Url(url) => {
                let url = resolve(url);
                let copy = storage.get(Item::LayoutCopy(&url));
                (Some(url), copy)
            }
        };
        let read = csv.map(|csv| Ok((Arc::new(Layout::from_csv(csv)?), csv.to_owned())));
        Self {
            problem: read.clone().and_then(Result::err).map(LayoutProblem::Invalid),
            loaded: read.and_then(Result::ok),
            origin: Some(origin),
            url,
            ..Self::default()
        }
    }

    pub fn layout(&self) -> Option<&Arc<Layout>> {
        self.loaded.as_ref().map(|(layout, _)| layout)
    }

    pub fn next_wake(&self) -> Moment {
        if self.url.is_some() && self.request.is_none() { self.next_check } else { Moment::NEVER }
    }

    pub fn wake(&mut self, now: Moment, outbox: &mut Outbox) {
        if let Some(url) = self.url.as_ref().filter(|_| self.next_wake() <= now) {
            self.request = Some(outbox.request(url, now));
            self.checked_at = now;
        }
    }

    /// Something suggests that the layout has changed.
    pub fn check_soon(&mut self) {
        self.next_check = self.next_check.min(self.checked_at + CHECKS_APART);
    }

    pub fn close(&mut self, outbox: &mut Outbox) {
        self.request.take().into_iter().for_each(|request| outbox.cancel(request));
    }

    pub fn has_sent(&self, request: RequestId) -> bool {
        self.request == Some(request)
    }

    pub fn take_reply(
        &mut self,
        reply: Reply,
        now: Moment,
        storage: &mut Storage,
        outbox: &mut Outbox,
    ) {
        self.close(outbox);
        let outcome = match reply.into_file() {
            Ok(csv) if self.loaded.as_ref().is_some_and(|(_, held)| *held == csv) => Ok(()),
            Ok(csv) => self.load(csv, storage, outbox).map_err(LayoutProblem::Invalid),
            Err(failure) => Err(LayoutProblem::Failed(failure)),
        };
        let wait = match outcome {
            Ok(()) => {
                self.backoff.reset();
                CHECK_EVERY
            }
            Err(_) => self.backoff.fail(None, outbox.jitter()),
        };
        self.next_check = now + wait;
        // In an outage the copy stands in, and the sources say whether that matters.
        let is_covered = |problem: &LayoutProblem| {
            self.loaded.is_some() && matches!(problem, LayoutProblem::Failed(it) if it.is_outage())
        };
        self.problem = outcome.err().filter(|problem| !is_covered(problem));
    }

    fn load(
        &mut self,
        csv: String,
        storage: &mut Storage,
        outbox: &mut Outbox,
    ) -> Result<(), LayoutError> {
        let layout = Layout::from_csv(&csv)?;
        if let Some(url) = &self.url {
            storage.set(Item::LayoutCopy(url), Some(&csv), outbox);
        }
        let unchanged = self.layout().filter(|held| held.fingerprint() == layout.fingerprint());
        self.loaded = Some((unchanged.cloned().unwrap_or_else(|| layout.into()), csv));
        Ok(())
    }
}

impl Reply {
    /// The text of a request for a file.
    pub(crate) fn into_file(self) -> Result<String, Failure> {
        match self {
            Self::Body { text, .. } => Ok(text),
            Self::Failed(failure) => Err(failure),
            Self::StreamOpened | Self::Bytes(_) | Self::Message(_) => Err(Failure::NotAFile),
        }
    }
}
