//! Every island at one moment: joined from its sources, added up and ranked.

mod alerts;
mod freshness;
mod join;
mod ranking;
mod selection;
mod tile;
mod totals;

use std::ops::Range;
use std::time::Duration;

pub use alerts::{AlertRule, Alerts, Episodes};
pub use freshness::Freshness;
pub use ranking::Intensity;
pub use selection::{Order, Selection, Show};
pub use tile::{Tile, TileState};
pub use totals::Totals;

use crate::{IslandId, Moment, Report, is_same_name, name_key};

/// Sources that one outage silences go stale within this time of each other.
const ONE_OUTAGE: Duration = Duration::from_secs(30);
/// Reports of one moment may be dated this far apart, since ages travel as whole seconds.
const ONE_MOMENT: Duration = Duration::from_secs(2);

/// What is on screen at one moment: every island, by group, in natural order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Board {
    pub tiles: Vec<Tile>,
    pub sections: Vec<Section>,
}

/// One group's run of tiles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Section {
    pub name: String,
    pub heading: String,
    pub tiles: Range<usize>,
}

impl Board {
    /// Whether there are reports, and none is fresh.
    pub fn is_stale(&self) -> bool {
        self.tiles.iter().any(Tile::is_stale) && self.tiles.iter().all(|it| it.live().is_none())
    }

    pub fn totals(&self) -> Totals {
        Totals::of(&self.tiles)
    }

    /// The tile of the island that has this name, or had it first.
    pub fn find(&self, name: &str) -> Option<&Tile> {
        let id = IslandId::of_name(name);
        let by_name = self.tiles.iter().find(|tile| is_same_name(&tile.island.name, name));
        by_name.or_else(|| self.tiles.iter().find(|tile| tile.island.id == id))
    }

    /// When the next island goes stale, if nothing arrives first.
    pub fn next_expiry(&self) -> Moment {
        let fresh = self.tiles.iter().filter(|it| !it.is_stale()).filter_map(|tile| tile.report);
        fresh.map(|report| report.fresh_until).min().unwrap_or(Moment::NEVER)
    }

    /// The newest report, which dates the board.
    pub fn newest(&self) -> Option<Report> {
        self.tiles.iter().filter_map(|tile| tile.report).max_by_key(|report| report.counted_at)
    }

    /// The board of just these groups, named by their short names or headings.
    pub fn of_groups(&self, groups: &[String]) -> Self {
        let keys: Vec<String> = groups.iter().map(|name| name_key(name)).collect();
        let is_named = |name: &String| keys.contains(&name_key(name));
        let mut board = Self::default();
        for section in self.sections.iter().filter(|it| is_named(&it.name) || is_named(&it.heading))
        {
            board.add_section(&section.name, &section.heading, &self.tiles[section.tiles.clone()]);
        }
        board.with_last_known()
    }

    fn add_section(&mut self, name: &str, heading: &str, tiles: &[Tile]) {
        let start = self.tiles.len();
        self.tiles.extend_from_slice(tiles);
        let tiles = start..self.tiles.len();
        self.sections.push(Section { name: name.into(), heading: heading.into(), tiles });
    }

    /// When everything is stale, the board keeps what it showed as it ceased to be live.
    /// An island that had left the totals by then stays out.
    fn with_last_known(mut self) -> Self {
        let expiry = |tile: &Tile| Some(tile.report?.fresh_until);
        let ended = self.tiles.iter().filter_map(expiry).max().filter(|_| self.is_stale());
        let Some(ended) = ended else { return self };
        for tile in &mut self.tiles {
            let leeway = if tile.is_cut_off { ONE_OUTAGE } else { ONE_MOMENT };
            if expiry(tile).is_some_and(|expiry| expiry + leeway >= ended) {
                tile.state = TileState::LastKnown;
            }
        }
        self
    }
}
