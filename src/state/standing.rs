use islewatch_core::Freshness;
use leptos::prelude::*;

use super::{Input, State};

/// What kind of numbers are on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Connecting,
    Live,
    Stale,
    /// Pasted, or from the past.
    Snapshot,
    /// Simulated, also during a simulated outage.
    Demo,
}

impl Standing {
    /// The value of `data-feed` on `<body>`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Connecting => "connecting",
            Self::Live => "live",
            Self::Stale => "stale",
            Self::Snapshot => "snapshot",
            Self::Demo => "demo",
        }
    }
}

impl State {
    pub fn standing(self) -> Standing {
        match self.present_standing() {
            Standing::Demo => Standing::Demo,
            _ if self.past.read().is_some() => Standing::Snapshot,
            present => present,
        }
    }

    /// The same for the present, whatever is being shown.
    pub fn present_standing(self) -> Standing {
        match (&*self.input.read(), self.picture.read().freshness) {
            (Input::Demo, _) => Standing::Demo,
            (_, Freshness::Connecting) => Standing::Connecting,
            (Input::Brought, _) => Standing::Snapshot,
            (Input::Fragment, Freshness::Live) if !self.fragment_is_live.get() => {
                Standing::Snapshot
            }
            (_, Freshness::Live) => Standing::Live,
            (_, Freshness::Stale) => Standing::Stale,
        }
    }
}
