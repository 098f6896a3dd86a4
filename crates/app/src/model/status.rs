//! Whether the numbers are live, and how old they are.

use std::time::Duration;

use islewatch_core::{Freshness, Moment, Origin};

use super::JudgedBoard;
use super::judged::AGE_STEP_MS;
use crate::text;

/// What kind of numbers are on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FeedStatus {
    Connecting,
    /// The server wrote them into the page at this time, and nothing has confirmed them since.
    Served(Moment),
    Live,
    Stale,
    /// Pasted, or from the past.
    Snapshot,
    /// Simulated, also during a simulated outage.
    Demo {
        is_paused: bool,
    },
}

/// The mark in every view's header.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StatusModel {
    pub feed: FeedStatus,
    pub is_stale: bool,
    pub word: &'static str,
    pub age: String,
    /// Empty while every source answers, and every island that should report does.
    pub not_reporting: String,
}

impl FeedStatus {
    /// The value of `data-feed` on `<body>`.
    pub fn hook(self) -> &'static str {
        match self {
            Self::Connecting | Self::Served(_) => "connecting",
            Self::Live => "live",
            Self::Stale => "stale",
            Self::Snapshot => "snapshot",
            Self::Demo { .. } => "demo",
        }
    }
}

impl From<Freshness> for FeedStatus {
    fn from(freshness: Freshness) -> Self {
        match freshness {
            Freshness::Connecting => Self::Connecting,
            Freshness::Live => Self::Live,
            Freshness::Stale => Self::Stale,
        }
    }
}

impl StatusModel {
    pub(crate) fn new(judged: &JudgedBoard, feed: FeedStatus) -> Self {
        let is_stale = judged.freshness == Freshness::Stale;
        let word = match feed {
            FeedStatus::Demo { .. } if is_stale => text!(status_simulated_stale),
            FeedStatus::Demo { .. } => text!(status_simulated),
            FeedStatus::Snapshot => text!(status_snapshot),
            FeedStatus::Live => text!(status_live),
            FeedStatus::Stale => text!(status_stale),
            FeedStatus::Connecting | FeedStatus::Served(_) => text!(status_connecting),
        };
        let not_reporting = match judged.totals.not_reporting {
            0 if judged.silent_sources > 0 => {
                text!(sources_not_heard, count = judged.silent_sources)
            }
            0 => String::new(),
            count => text!(not_reporting, count),
        };
        Self { feed, is_stale, word, age: age(judged, feed), not_reporting }
    }
}

fn age(judged: &JudgedBoard, feed: FeedStatus) -> String {
    let newest = match (feed, judged.newest) {
        // A page may be read from a cache at any later time, so only a time of day stays true.
        (FeedStatus::Served(at), _) => return text!(status_as_of, time = text::time_of_day(at)),
        (FeedStatus::Demo { is_paused: true }, _) => return text!(status_paused).into(),
        (FeedStatus::Snapshot, _) | (_, None) => return String::new(),
        (_, Some(newest)) => newest,
    };
    let step = AGE_STEP_MS as u64;
    let millis = judged.at.since(newest.counted_at).as_millis() as u64 / step * step;
    let time = text::duration(Duration::from_millis(millis));
    // A dump carries no time, so all that is known is when it last changed.
    match (newest.origin, millis) {
        (Origin::Relay, 0) => text!(status_changed_now).into(),
        (Origin::Relay, _) => text!(status_changed_ago, time),
        (Origin::Sensor, 0) => text!(status_report_now).into(),
        (Origin::Sensor, _) => text!(status_report_ago, time),
    }
}
