//! An answer, and its JSON.

use serde::{Deserialize, Serialize};

use crate::IslandId;
use crate::history::aggregate::{Aggregate, MISSING_ISLAND_SECONDS};
use crate::history::span::Span;
use crate::history::store::ChunkKey;

/// The version of the JSON, which is not that of the stored format.
const VERSION: u32 = 1;

/// The names of a row's numbers: its span, then the first of `Aggregate::numbers`.
const COLUMNS: [&str; 14] = [
    "from",
    "to",
    "observed_seconds",
    "judged_seconds",
    "island_seconds",
    "judged_resident_seconds",
    "resident_seconds",
    "mentor_seconds",
    "without_mentor_seconds",
    "lacking_mentor_seconds",
    "peak_residents",
    "peak_mentors",
    "peak_without_mentor",
    "peak_lacking_mentors",
];

/// The answer to a [`HistoryQuery`](super::HistoryQuery).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "ReplyJson", from = "ReplyJson")]
pub struct HistoryReply {
    pub series: Vec<Series>,
    /// The damaged chunks that the answer had to do without.
    pub damaged: Vec<ChunkKey>,
}

/// One subject's rows, oldest first. The id and the names are empty in an answer by step.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Series {
    pub id: IslandId,
    pub island: String,
    pub group: String,
    pub rows: Vec<Aggregate>,
}

impl HistoryReply {
    /// The rows of an answer by step.
    pub fn into_rows(mut self) -> Vec<Aggregate> {
        self.series.pop().unwrap_or_default().rows
    }
}

impl Series {
    pub fn total(&self) -> Aggregate {
        Aggregate::total(&self.rows)
    }
}

#[derive(Serialize, Deserialize)]
struct ReplyJson {
    version: u32,
    #[serde(skip_deserializing)]
    columns: [&'static str; COLUMNS.len()],
    series: Vec<SeriesJson>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    damaged: Vec<ChunkKey>,
}

#[derive(Serialize, Deserialize)]
struct SeriesJson {
    #[serde(default, skip_serializing_if = "String::is_empty")]
    id: String,
    island: String,
    group: String,
    rows: Vec<[u64; COLUMNS.len()]>,
    /// One for each row, or none if all would be zero.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    missing_island_seconds: Vec<u64>,
}

impl From<HistoryReply> for ReplyJson {
    fn from(HistoryReply { series, damaged }: HistoryReply) -> Self {
        let series = series.into_iter().map(SeriesJson::from).collect();
        Self { version: VERSION, columns: COLUMNS, series, damaged }
    }
}

impl From<ReplyJson> for HistoryReply {
    fn from(json: ReplyJson) -> Self {
        Self { series: json.series.into_iter().map(Series::from).collect(), damaged: json.damaged }
    }
}

impl From<Series> for SeriesJson {
    fn from(Series { id, island, group, rows }: Series) -> Self {
        let mut missing: Vec<_> =
            rows.iter().map(|row| row.numbers[MISSING_ISLAND_SECONDS]).collect();
        if missing.iter().all(|&seconds| seconds == 0) {
            missing.clear();
        }
        let columns = |row: &Aggregate| {
            let mut columns = [0; COLUMNS.len()];
            columns[..2].copy_from_slice(&[row.span.from as u64, row.span.to as u64]);
            columns[2..].copy_from_slice(&row.numbers[..COLUMNS.len() - 2]);
            columns
        };
        let rows = rows.iter().map(columns).collect();
        Self { id: id.as_str().into(), island, group, rows, missing_island_seconds: missing }
    }
}

impl From<SeriesJson> for Series {
    fn from(json: SeriesJson) -> Self {
        let mut missing = json.missing_island_seconds.into_iter();
        let row = |[from, to, numbers @ ..]: [u64; COLUMNS.len()]| {
            let mut row =
                Aggregate { span: Span::new(from as i64, to as i64), ..Aggregate::default() };
            row.numbers[..numbers.len()].copy_from_slice(&numbers);
            row.numbers[MISSING_ISLAND_SECONDS] = missing.next().unwrap_or(0);
            row
        };
        let rows = json.rows.into_iter().map(row).collect();
        Self { id: IslandId::from_stored(&json.id), island: json.island, group: json.group, rows }
    }
}
