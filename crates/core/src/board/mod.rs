//! Every island at one moment: joined from its sources, added up and ranked.

mod alerts;
pub(crate) mod ranking;
mod selection;

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

pub use alerts::{AlertRule, Alerts};
pub use ranking::Intensity;
pub use selection::{Order, Selection, Show};

use crate::ingest::collector::Others;
use crate::{Collector, Count, Island, Layout, Moment, Need, Report};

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

/// One island on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tile {
    pub island: Arc<Island>,
    pub report: Option<Report>,
    pub state: TileState,
}

/// How far a tile's report can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileState {
    Fresh,
    /// Out of date, and left out of the totals and the ranking.
    Stale,
    /// Out of date like the whole board, which goes on showing it in the totals and the ranking.
    LastKnown,
    /// It has no report.
    Silent,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub residents: u32,
    /// Only those that sensors could count: see `mentors_unknown`.
    pub mentors: u32,
    /// Residents on islands known to have no mentor.
    pub without_mentor: u32,
    pub reporting: u32,
    /// Reporting islands whose sensors do not count mentors.
    pub mentors_unknown: u32,
    pub stale: u32,
    /// Islands with no report.
    pub silent: u32,
}

impl Board {
    pub fn of(collector: &Collector, now: Moment) -> Self {
        Self::join(collector.layout(), &[(collector, Moment::NEVER)], now)
    }

    /// Joins sources, each stale from its own moment on. Reports of one island are never added up.
    pub fn join(layout: &Layout, sources: &[(&Collector, Moment)], now: Moment) -> Self {
        let capped = |report: &Report, until: Moment| Report {
            fresh_until: report.fresh_until.min(until),
            ..*report
        };
        let better =
            |best: Report, next: Report| if next.outranks(&best, now) { next } else { best };

        let mut others = Others::new();
        for (collector, until) in sources {
            for (key, (island, report)) in collector.others() {
                let report = capped(report, *until);
                let best = others.get(key).map_or(report, |(_, held)| better(*held, report));
                others.insert(key.clone(), (Arc::clone(island), best));
            }
        }

        let mut groups: Vec<(&str, &str, Vec<Tile>)> = Vec::new();
        for group in layout.groups() {
            let tiles = layout.in_natural_order(group).iter().filter_map(|&slot| {
                let reports = sources
                    .iter()
                    .filter_map(|(it, until)| Some(capped(it.slots()[slot].as_ref()?, *until)));
                let (island, report) = (&layout.islands()[slot], reports.reduce(better));
                (report.is_some() || !island.spare).then(|| Tile::new(island, report, now))
            });
            groups.push((&group.name, &group.heading, tiles.collect()));
        }
        let mut group_named: HashMap<&str, usize> =
            groups.iter().map(|(name, ..)| *name).zip(0..).collect();
        for (island, report) in others.values() {
            let group = *group_named.entry(&island.group).or_insert_with(|| {
                groups.push((&island.group, &island.group, Vec::new()));
                groups.len() - 1
            });
            groups[group].2.push(Tile::new(island, Some(*report), now));
        }

        let mut board = Self::default();
        for (name, heading, tiles) in groups {
            let start = board.tiles.len();
            board.tiles.extend(tiles);
            board.sections.push(Section {
                name: name.into(),
                heading: heading.into(),
                tiles: start..board.tiles.len(),
            });
        }
        board.with_last_known_counted()
    }

    /// Whether there are reports, and none is fresh.
    pub fn is_stale(&self) -> bool {
        self.tiles.iter().any(|tile| tile.is_stale())
            && self.tiles.iter().all(|tile| tile.live().is_none())
    }

    pub fn totals(&self) -> Totals {
        Totals::of(&self.tiles)
    }

    /// When the next island goes stale, if nothing arrives first.
    pub fn next_expiry(&self) -> Moment {
        let fresh =
            self.tiles.iter().filter(|tile| !tile.is_stale()).filter_map(|tile| tile.report);
        fresh.map(|report| report.fresh_until).min().unwrap_or(Moment::NEVER)
    }

    /// The newest report, which dates the board.
    pub fn newest(&self) -> Option<Report> {
        self.tiles.iter().filter_map(|tile| tile.report).max_by_key(|report| report.counted_at)
    }

    /// When everything is stale, counts the islands that were fresh when anything was last heard.
    pub(crate) fn with_last_known_counted(mut self) -> Self {
        if !self.is_stale() {
            return self;
        }
        let last_heard = self.tiles.iter().filter_map(|tile| Some(tile.report?.confirmed_at)).max();
        for tile in &mut self.tiles {
            if tile.report.is_some_and(|it| Some(it.fresh_until.max(it.confirmed_at)) >= last_heard)
            {
                tile.state = TileState::LastKnown;
            }
        }
        self
    }
}

impl Tile {
    pub fn new(island: &Arc<Island>, report: Option<Report>, now: Moment) -> Self {
        let state = match report {
            Some(report) if report.is_fresh(now) => TileState::Fresh,
            Some(_) => TileState::Stale,
            None => TileState::Silent,
        };
        Self { island: Arc::clone(island), report, state }
    }

    /// Whether it has a report that is out of date.
    pub fn is_stale(&self) -> bool {
        matches!(self.state, TileState::Stale | TileState::LastKnown)
    }

    /// The last count, fresh or stale.
    pub fn count(&self) -> Option<Count> {
        self.report.map(|report| report.count)
    }

    /// The count, only if it is fresh. Alerts and history use nothing else.
    pub fn live(&self) -> Option<Count> {
        self.count().filter(|_| !self.is_stale())
    }

    /// The count, if it is in the totals and the ranking.
    pub fn tallied(&self) -> Option<Count> {
        self.count().filter(|_| self.state != TileState::Stale)
    }

    /// Whether a mentor would be turned away.
    pub fn is_full(&self) -> bool {
        self.count().zip(self.island.capacity).is_some_and(|(count, capacity)| {
            count.residents.saturating_add(count.mentors.unwrap_or(0)) >= capacity
        })
    }
}

impl Totals {
    pub fn of(tiles: &[Tile]) -> Self {
        let mut totals = Self::default();
        for tile in tiles {
            totals.stale += u32::from(tile.is_stale());
            totals.silent += u32::from(tile.report.is_none());
            if let Some(count) = tile.tallied() {
                let residents = u32::from(count.residents);
                totals.reporting += 1;
                totals.residents += residents;
                totals.mentors += u32::from(count.mentors.unwrap_or(0));
                totals.mentors_unknown += u32::from(count.mentors.is_none());
                totals.without_mentor += if count.need() == Need::Alone { residents } else { 0 };
            }
        }
        totals
    }

    /// Whether any island that reports can count mentors.
    pub fn knows_mentors(&self) -> bool {
        self.mentors_unknown < self.reporting
    }
}
