//! The server's JSON: reports by name, with ages, so that no two clocks have to agree.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::ReadError;
use crate::excerpt;
use crate::limits::{MAX_NAME_CHARS, MAX_SNAPSHOT_BYTES};
use crate::{Count, Island, IslandId, Moment, OTHER_PLACES, Origin, Report, clean_name, links};

/// Notices past these limits are left out, or cut.
const MOST_NOTICES: usize = 20;
const LONGEST_NOTICE_CHARS: usize = 500;

/// All of a collector's reports, or the ones that have changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    pub version: u8,
    /// When it was written, on the writer's clock.
    pub time: Moment,
    /// Every report, or else only the changes. A heartbeat has no changes.
    pub full: bool,
    /// Changes whenever `sequence` starts over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub run: Option<u32>,
    /// Counts a stream's events. Changes apply only on top of the event before them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sequence: Option<u32>,
    /// Changes when the writer's layout does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub layout: Option<u32>,
    pub islands: Vec<Entry>,
    /// In a full snapshot, the slots that a dump has stopped filling.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lapsed: Vec<LapsedEntry>,
    /// What is wrong with the last dump of each of the server's relays.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notices: Vec<String>,
}

/// One island's report. Spans are in seconds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub island: String,
    /// Only for an island that has been renamed, or shares its name with another.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    pub group: Option<String>,
    pub residents: u16,
    pub mentors: Option<u16>,
    pub age: u32,
    /// Zero or less once it is stale.
    pub fresh_for: i32,
    /// How long somebody has been seen waiting there.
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

/// A slot that had a count until `age` seconds ago.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LapsedEntry {
    pub island: String,
    pub age: u32,
}

impl Snapshot {
    const VERSION: u8 = 1;

    pub fn new(time: Moment, full: bool, islands: Vec<Entry>) -> Self {
        Self {
            version: Self::VERSION,
            time,
            full,
            run: None,
            sequence: None,
            layout: None,
            islands,
            lapsed: Vec::new(),
            notices: Vec::new(),
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a snapshot holds only text and integers")
    }

    /// Whether a text is meant as a snapshot, valid or not.
    pub fn is_one(text: &str) -> bool {
        text.trim_start().starts_with('{') && text.contains("\"islands\"")
    }

    pub(super) fn from_json(text: &str) -> Result<Self, ReadError> {
        if text.len() > MAX_SNAPSHOT_BYTES {
            return Err(ReadError::SnapshotTooLarge);
        }
        let mut snapshot: Self = serde_json::from_str(text)
            .map_err(|error| ReadError::BadSnapshot(error.to_string()))?;
        if snapshot.version != Self::VERSION {
            return Err(ReadError::NewerSnapshot);
        }
        snapshot.islands.iter_mut().try_for_each(Entry::clean_names)?;
        snapshot.notices.truncate(MOST_NOTICES);
        for notice in &mut snapshot.notices {
            *notice = clean_name(notice).chars().take(LONGEST_NOTICE_CHARS).collect();
        }
        Ok(snapshot)
    }
}

impl Entry {
    pub fn new(island: &Island, report: &Report, waited: Duration, now: Moment) -> Self {
        let is_renamed = island.id != IslandId::of_name(&island.name);
        Self {
            island: island.name.clone(),
            id: is_renamed.then(|| island.id.as_str().into()),
            group: Some(island.group.clone()),
            residents: report.count.residents,
            mentors: report.count.mentors,
            age: seconds(now.since(report.counted_at)),
            fresh_for: seconds(report.fresh_until.since(now)) as i32
                - seconds(now.since(report.fresh_until)) as i32,
            waited: seconds(waited),
            relayed: (report.origin == Origin::Relay)
                .then(|| seconds(now.since(report.confirmed_at))),
            region: island.region.clone(),
            position: island.position,
            grid: island.grid.clone(),
            capacity: island.capacity,
        }
    }

    fn clean_names(&mut self) -> Result<(), ReadError> {
        /// An unnamed slot is called after its group, and a namesake after its region.
        const LONGEST: usize = 2 * MAX_NAME_CHARS + 20;
        for name in [&mut self.island].into_iter().chain(&mut self.group) {
            *name = clean_name(name);
            if name.is_empty() || name.chars().count() > LONGEST {
                return Err(ReadError::BadName(excerpt(name)));
            }
        }
        self.region = self.region.as_deref().map(clean_name).filter(|it| !it.is_empty());
        Ok(())
    }

    pub fn to_island(&self) -> Island {
        let named = Island::named(&self.island, self.group.as_deref().unwrap_or(OTHER_PLACES));
        // A grid that cannot stand in a link is still not Second Life.
        let grid = |grid: &String| if links::is_grid(grid) { grid.clone() } else { String::new() };
        Island {
            id: self.id.as_deref().map_or(named.id.clone(), IslandId::of_name),
            region: self.region.clone(),
            position: self.position,
            grid: self.grid.as_ref().map(grid),
            capacity: self.capacity,
            ..named
        }
    }

    /// The report on the clock of a reader, for whom the snapshot was written at `written`.
    pub fn to_report(&self, written: Moment) -> Report {
        let ago = |seconds: u32| written - Duration::from_secs(seconds.into());
        let fresh_for = i64::from(self.fresh_for) * 1000;
        Report {
            count: Count { residents: self.residents, mentors: self.mentors },
            origin: if self.relayed.is_some() { Origin::Relay } else { Origin::Sensor },
            counted_at: ago(self.age),
            confirmed_at: ago(self.relayed.unwrap_or(self.age)),
            fresh_until: Moment::from_millis(written.millis().saturating_add(fresh_for)),
        }
    }
}

impl LapsedEntry {
    pub(crate) fn new(island: &Island, age: Duration) -> Self {
        Self { island: island.name.clone(), age: seconds(age) }
    }
}

fn seconds(span: Duration) -> u32 {
    span.as_secs().min(i32::MAX as u64) as u32
}
