use std::cmp::Reverse;
use std::collections::HashMap;
use std::time::Duration;

use crate::{Board, Moment, Need, Tile};

/// When a mentor wants to be told: this many residents, with no mentor, for this long.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AlertRule {
    pub residents: u16,
    pub after: Duration,
}

/// Raises one alert per episode. An episode ends when a mentor arrives or the residents leave.
#[derive(Debug, Default)]
pub struct Alerts {
    episodes: HashMap<String, Episode>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Episode {
    /// Since when enough residents have been seen waiting, without a break.
    crowded_since: Option<Moment>,
    raised: bool,
}

impl Alerts {
    /// Returns the watched islands to raise an alert for now.
    pub fn observe<'a>(
        &mut self,
        board: &'a Board,
        rule: AlertRule,
        watched: &dyn Fn(&Tile) -> bool,
        now: Moment,
    ) -> Vec<&'a Tile> {
        let earlier = std::mem::take(&mut self.episodes);
        let mut due = Vec::new();
        for tile in board.tiles.iter().filter(|tile| watched(tile)) {
            let mut episode = earlier.get(&tile.island.name).copied().unwrap_or_default();
            let Some(report) = tile.report.filter(|it| it.count.need() == Need::Alone) else {
                // A lost or partial report does not say that the episode is over.
                if episode.raised && tile.count().is_none_or(|it| it.need() == Need::Unknown) {
                    self.episodes.insert(
                        tile.island.name.clone(),
                        Episode { crowded_since: None, ..episode },
                    );
                }
                continue;
            };
            // `report.waiting_since` starts over after any time that nobody observed.
            let since = episode.crowded_since.unwrap_or(now).max(report.waiting_since);
            episode.crowded_since =
                (!tile.is_stale() && report.count.residents >= rule.residents).then_some(since);
            if !episode.raised
                && episode.crowded_since.is_some_and(|since| now.since(since) >= rule.after)
            {
                episode.raised = true;
                due.push(tile);
            }
            self.episodes.insert(tile.island.name.clone(), episode);
        }
        due
    }

    /// The islands that have had their alert and are still waiting, the most urgent first.
    pub fn outstanding<'a>(&self, board: &'a Board) -> Vec<&'a Tile> {
        let is_waiting = |tile: &&Tile| {
            self.episodes
                .get(&tile.island.name)
                .is_some_and(|it| it.raised && it.crowded_since.is_some())
        };
        let mut waiting: Vec<&Tile> = board.tiles.iter().filter(is_waiting).collect();
        waiting.sort_by_key(|tile| Reverse(tile.urgency()));
        waiting
    }
}
