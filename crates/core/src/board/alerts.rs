//! Decides when residents have been left alone for long enough to tell somebody.

use std::collections::HashMap;
use std::time::Duration;

use super::ranking::heaviest_first;
use crate::{Board, IslandId, Moment, Need, Tile};

/// When a mentor wants to be told: this many residents, with no mentor, for this long.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AlertRule {
    pub residents: u16,
    pub after: Duration,
}

/// Raises one alert per episode. An episode ends when a mentor arrives or the residents leave.
#[derive(Debug, Default)]
pub struct Alerts {
    episodes: HashMap<IslandId, Episode>,
}

/// What a board shows of the watched islands' episodes.
#[derive(Debug, Default)]
pub struct Episodes<'a> {
    /// Those to raise an alert for now.
    pub due: Vec<&'a Tile>,
    /// Those that have had their alert and are still waiting, the most urgent first.
    pub outstanding: Vec<&'a Tile>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Episode {
    /// Since when enough residents have been seen alone, without a break.
    crowded_since: Option<Moment>,
    is_raised: bool,
}

impl Alerts {
    /// Leaves time that the clock leapt over out of every wait, since it may never have passed.
    pub fn discount(&mut self, leap: Duration) {
        for episode in self.episodes.values_mut() {
            episode.crowded_since = episode.crowded_since.map(|since| since + leap);
        }
    }

    pub fn observe<'a>(
        &mut self,
        board: &'a Board,
        rule: AlertRule,
        is_watched: &dyn Fn(&Tile) -> bool,
    ) -> Episodes<'a> {
        let earlier = std::mem::take(&mut self.episodes);
        let (mut due, mut outstanding) = (Vec::new(), Vec::new());
        for (tile, index) in board.tiles.iter().zip(0..) {
            if !is_watched(tile) || tile.ends_an_episode() {
                continue;
            }
            let mut episode = earlier.get(&tile.island.id).copied().unwrap_or_default();
            let is_crowded = tile
                .live()
                .is_some_and(|it| it.need() == Need::Alone && it.residents >= rule.residents);
            // Only time that the source has confirmed counts, and none from before a break in the wait.
            let waiting_since = tile.report.map(|report| report.confirmed_at - tile.waited);
            let since = episode.crowded_since.or(Some(tile.vouched_at)).max(waiting_since);
            episode.crowded_since = since.filter(|_| is_crowded);

            if let Some(since) = episode.crowded_since {
                if !episode.is_raised && tile.vouched_at.since(since) >= rule.after {
                    episode.is_raised = true;
                    due.push(tile);
                }
                if episode.is_raised {
                    outstanding.push((tile.urgency(), index));
                }
            }
            if episode.is_raised || is_crowded {
                self.episodes.insert(tile.island.id.clone(), episode);
            }
        }
        let outstanding = heaviest_first(outstanding.into_iter());
        Episodes {
            due,
            outstanding: outstanding.iter().map(|&index| &board.tiles[index]).collect(),
        }
    }
}

impl Tile {
    /// Whether a mentor has arrived or the residents have left. A lost or partial report does not say so.
    pub fn ends_an_episode(&self) -> bool {
        self.live().is_some_and(|count| !matches!(count.need(), Need::Alone | Need::Unknown))
    }
}
