use std::collections::BTreeMap;
use std::sync::Arc;

use super::{By, HistoryQuery, HistoryReply, Series, Span, Subject};
use crate::{Board, Island, Moment, Report, Section, Tile, name_key};

/// The group of islands that have a past but no place on today's board.
const GONE: &str = "No longer on the board";

impl HistoryQuery {
    /// Asks what [`HistoryReply::board`] needs.
    pub fn board_at(second: i64) -> Self {
        Self { subject: Subject::Everything, span: Span::new(second, second + 1), by: By::Island }
    }
}

impl HistoryReply {
    /// The board as it was at `second`, laid out as it is `today`.
    pub fn board(&self, second: i64, today: &Board) -> Board {
        let then = Moment::from_millis(second * 1000);
        let tile = |island: &Arc<Island>, past: Option<&Series>| {
            let count = past.and_then(|past| past.total().count());
            Tile::new(island, count.map(|count| Report::from_sensor(count, then)), then)
        };
        let mut unplaced = self.by_name();
        let tiles = today
            .tiles
            .iter()
            .map(|now| tile(&now.island, unplaced.remove(&name_key(&now.island.name))));
        let mut board = Board { tiles: tiles.collect(), sections: today.sections.clone() };
        if !unplaced.is_empty() {
            let tiles = board.tiles.len()..board.tiles.len() + unplaced.len();
            board.sections.push(Section { name: GONE.into(), heading: GONE.into(), tiles });
        }
        for past in unplaced.into_values() {
            let island = Island::named(&past.island, GONE);
            board.tiles.push(tile(&Arc::new(island), Some(past)));
        }
        board
    }

    /// Whether the changes have expired, so that an hour's figures stand in for a second's.
    pub fn is_hourly(&self) -> bool {
        self.series.iter().any(|series| series.total().span.seconds() > 1)
    }

    /// An answer by island, under each island's [`name_key`].
    pub fn by_name(&self) -> BTreeMap<String, &Series> {
        self.series.iter().map(|series| (name_key(&series.island), series)).collect()
    }
}
