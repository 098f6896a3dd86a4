use std::time::Duration;

use super::Params;
use crate::browser;

const DEFAULT_POLL_SECS: u32 = 5;

/// Where the board's numbers come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Sources(Sources),
    /// `#dump=`.
    Fragment,
    /// A pasted, dropped or chosen text.
    Brought,
    Demo,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sources {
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

impl Input {
    pub(super) fn of(address: &Params, saved: &Params, brought: bool, fragment: bool) -> Self {
        match Sources::of(address, saved) {
            _ if brought => Self::Brought,
            _ if address.get("demo").is_some() => Self::Demo,
            Some(sources) if !fragment || sources.listed == Listed::InLink => {
                Self::Sources(sources)
            }
            _ if fragment => Self::Fragment,
            _ => Self::Demo,
        }
    }
}

impl Sources {
    /// Goes before the names of what is stored. A link may read a user's own source with another layout.
    pub fn shelf(&self) -> &'static str {
        if self.listed == Listed::InLink { "link " } else { "" }
    }

    /// The first list that names any: the link's, the server's, then the user's.
    pub fn of(address: &Params, saved: &Params) -> Option<Self> {
        let lists = [
            (address.all("source"), Listed::InLink),
            (browser::meta("islewatch-source").into_iter().collect(), Listed::ByServer),
            (saved.all("source"), Listed::ByUser),
        ];
        let (urls, listed) = lists.into_iter().find(|(urls, _)| !urls.is_empty())?;
        let own_interval = saved.number("every").filter(|_| listed == Listed::ByUser);
        let seconds = address.number("every").or(own_interval).unwrap_or(DEFAULT_POLL_SECS).max(1);
        Some(Self { urls, every: Duration::from_secs(seconds.into()), listed })
    }
}
