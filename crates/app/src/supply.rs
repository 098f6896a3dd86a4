//! Where the board's numbers come from.

use std::time::Duration;

use crate::{Host, Route, Settings};

const DEFAULT_POLL_SECONDS: u32 = 5;

/// The one thing that feeds the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Supply {
    Sources(SourceList),
    /// `#dump=`.
    Fragment,
    /// A pasted, dropped or chosen text.
    Pasted,
    Demo,
}

/// Addresses to poll or listen to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceList {
    /// As they were typed.
    pub urls: Vec<String>,
    pub every: Duration,
    pub listed: Listed,
}

/// Who named the sources.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listed {
    InLink,
    ByServer,
    ByUser,
}

impl Supply {
    /// A failing source never falls back to the demo: only having none does.
    pub(crate) fn choose(route: &Route, sources: Option<SourceList>, has_fragment: bool) -> Self {
        match sources {
            _ if route.demo.is_some() => Self::Demo,
            Some(sources) if !has_fragment || sources.listed == Listed::InLink => {
                Self::Sources(sources)
            }
            _ if has_fragment => Self::Fragment,
            _ => Self::Demo,
        }
    }

    pub fn is_own_server(&self) -> bool {
        matches!(self, Self::Sources(sources) if sources.listed == Listed::ByServer)
    }
}

impl SourceList {
    /// The first list that names any: the link's, the server's, then the user's.
    pub(crate) fn of(route: &Route, host: &Host, settings: &Settings) -> Option<Self> {
        let (urls, listed, saved_seconds) = match &host.server {
            _ if !route.sources.is_empty() => (route.sources.clone(), Listed::InLink, None),
            Some(server) => (vec![server.source.clone()], Listed::ByServer, None),
            None => (settings.sources.clone(), Listed::ByUser, settings.poll_seconds),
        };
        let seconds = route.poll_seconds.or(saved_seconds).unwrap_or(DEFAULT_POLL_SECONDS);
        let every = Duration::from_secs(seconds.into());
        (!urls.is_empty()).then_some(Self { urls, every, listed })
    }

    /// Goes before the names of what is stored. A link may read a user's own source with another layout.
    pub fn storage_prefix(&self) -> &'static str {
        if self.listed == Listed::InLink { "link " } else { "" }
    }
}
