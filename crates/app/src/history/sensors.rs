//! The sensors that someone should go and look at.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use islewatch_core::history::{By, DAY, HistoryQuery, Span, Subject, YEAR};
use islewatch_core::{Board, IslandId, Tile};

use super::calendar::Calendar;
use super::journal::{JournalReader, JournalStore};
use super::notice::HistoryError;
use super::sheet::Sheet;
use crate::text;

/// When each island was last observed.
#[derive(Clone, Debug, Default)]
pub struct LastObserved(BTreeMap<IslandId, i64>);

impl LastObserved {
    /// This reads a year of every island.
    pub async fn load<S: JournalStore>(
        reader: &JournalReader<'_, S>,
        now: i64,
    ) -> Result<Self, HistoryError> {
        let span = Span::before(now, YEAR).rounded_out(DAY);
        let reply = reader
            .answer(&HistoryQuery { subject: Subject::Everything, span, by: By::Island })
            .await?;
        Ok(Self(reply.series.iter().map(|it| (it.id.clone(), it.total().span.to)).collect()))
    }

    pub fn of(&self, tile: &Tile) -> Option<i64> {
        self.0.get(&tile.island.id).copied()
    }
}

pub fn sensor_counts(board: &Board) -> String {
    let stale = board.tiles.iter().filter(|tile| tile.is_stale()).count();
    let silent = board.tiles.iter().filter(|tile| tile.count().is_none()).count();
    text!(history_sensors_counts, stale, silent)
}

/// The islands without a fresh count. The most recently heard come first: they are the likeliest to be faults.
pub fn sensor_sheet(
    board: &Board,
    last_heard: &dyn Fn(&Tile) -> Option<i64>,
    calendar: &Calendar,
) -> Sheet {
    let unheard = board.tiles.iter().filter(|tile| tile.live().is_none());
    let mut tiles: Vec<_> = unheard.map(|tile| (last_heard(tile), tile)).collect();
    tiles.sort_by_key(|(heard, _)| Reverse(*heard));
    let row = |(heard, tile): (Option<i64>, &Tile)| {
        let state = if tile.is_stale() {
            text!(history_sensor_stale)
        } else {
            text!(history_sensor_silent)
        };
        let heard = heard.map(|second| calendar.stamp(second)).unwrap_or_default();
        vec![tile.island.name.clone(), tile.island.group.clone(), state.into(), heard]
    };
    Sheet {
        name: text!(history_sheet_sensors),
        headings: vec![
            text!(history_column_island).into(),
            text!(history_column_group).into(),
            text!(history_column_sensor).into(),
            text!(history_column_last_heard, zone = calendar.name),
        ],
        rows: tiles.into_iter().map(row).collect(),
        if_empty: text!(history_sensors_none),
        about: text!(history_sheet_now).into(),
    }
}
