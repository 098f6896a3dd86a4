use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::ReadError;
use crate::limits::{MAX_NAME_CHARS, MAX_SNAPSHOT_BYTES};
use crate::model::island::OTHER_PLACES;
use crate::words::excerpt;
use crate::{Count, Island, Moment, Origin, Report, links};

/// The server's JSON: reports by name, with ages, so that no two clocks have to agree.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    pub version: u8,
    /// When it was written, on the writer's clock. Readers elsewhere use the ages.
    pub time: Moment,
    /// Every report, or else only the changes. A heartbeat has no changes.
    pub full: bool,
    pub islands: Vec<Entry>,
    /// What is wrong with the last dump of each of the server's relays.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notices: Vec<String>,
}

/// One island's report. Spans are in seconds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub island: String,
    pub group: Option<String>,
    pub residents: u16,
    pub mentors: Option<u16>,
    pub age: u32,
    /// Zero or less once it is stale.
    pub fresh_for: i32,
    /// How long its present need has been observed.
    #[serde(default)]
    pub waited: u32,
    /// For a count from a relay's dump, how long ago that was last repeated. Its `age` is then that of the last change.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub relayed: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub region: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<[u16; 3]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grid: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub capacity: Option<u16>,
}

impl Snapshot {
    const VERSION: u8 = 1;

    pub fn new(time: Moment, full: bool, islands: Vec<Entry>) -> Self {
        Self { version: Self::VERSION, time, full, islands, notices: Vec::new() }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a snapshot holds only text and integers")
    }

    pub(super) fn is_one(text: &str) -> bool {
        text.trim_start().starts_with('{') && text.contains("\"islands\"")
    }

    pub(super) fn from_json(text: &str) -> Result<Self, ReadError> {
        if text.len() > MAX_SNAPSHOT_BYTES {
            return Err(ReadError::BadSnapshot("it is larger than the limit of 16 MiB".into()));
        }
        match serde_json::from_str::<Self>(text) {
            Ok(snapshot) if snapshot.version == Self::VERSION => {
                snapshot.islands.iter().try_for_each(Entry::check_names)?;
                Ok(snapshot)
            }
            Ok(_) => Err(ReadError::BadSnapshot("it comes from a newer Islewatch".into())),
            Err(error) => Err(ReadError::BadSnapshot(error.to_string())),
        }
    }
}

impl Entry {
    pub fn new(island: &Island, report: &Report, now: Moment) -> Self {
        let seconds = |span: Duration| span.as_secs().min(i32::MAX as u64) as u32;
        Self {
            island: island.name.clone(),
            group: Some(island.group.clone()),
            residents: report.count.residents,
            mentors: report.count.mentors,
            age: seconds(now.since(report.counted_at)),
            fresh_for: seconds(report.fresh_until.since(now)) as i32
                - seconds(now.since(report.fresh_until)) as i32,
            waited: seconds(report.waited()),
            relayed: (report.origin == Origin::Relay)
                .then(|| seconds(now.since(report.confirmed_at))),
            region: island.region.clone(),
            position: island.position,
            grid: island.grid.clone(),
            capacity: island.capacity,
        }
    }

    fn check_names(&self) -> Result<(), ReadError> {
        /// An unnamed slot is called after its group.
        const LONGEST: usize = MAX_NAME_CHARS + " slot 50000".len();
        let is_bad = |name: &&String| name.trim().is_empty() || name.chars().count() > LONGEST;
        [&self.island].into_iter().chain(&self.group).find(is_bad).map_or(Ok(()), |name| {
            Err(ReadError::BadSnapshot(format!(
                "expected a name of 1 to {MAX_NAME_CHARS} characters, found \"{}\"",
                excerpt(name)
            )))
        })
    }

    /// The island, for a reader whose layout does not know it.
    pub fn to_island(&self) -> Island {
        Island {
            region: self.region.clone(),
            position: self.position,
            grid: self.grid.clone().filter(|grid| links::is_grid(grid)),
            capacity: self.capacity,
            ..Island::named(&self.island, self.group.as_deref().unwrap_or(OTHER_PLACES))
        }
    }

    /// The report on the clock of a reader who received it at `now`.
    pub fn to_report(&self, now: Moment) -> Report {
        let span = |seconds: u32| Duration::from_secs(seconds.into());
        let seen = now - span(self.relayed.unwrap_or(self.age));
        Report {
            count: Count { residents: self.residents, mentors: self.mentors },
            origin: if self.relayed.is_some() { Origin::Relay } else { Origin::Sensor },
            counted_at: now - span(self.age),
            fresh_until: Moment::from_millis(
                now.millis().saturating_add(i64::from(self.fresh_for) * 1000),
            ),
            confirmed_at: seen,
            waiting_since: seen - span(self.waited),
        }
    }
}
