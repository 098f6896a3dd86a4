//! Makes one board of several collectors' records.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use crate::ingest::Witness;
use crate::sorting::sorted_by;
use crate::{Board, Collector, IslandId, IslandRecord, Layout, Moment, Report, Tile, name_key};

/// Two live copies of one dump change this close together. Until the first listed is further
/// behind than that, it stays, so that the board does not flip between the two.
const MIRRORS_LAG: Duration = Duration::from_secs(60);

/// One witness's record of an island.
type Account<'a> = (&'a Witness<'a>, &'a IslandRecord);

impl Board {
    /// The board of a collector that is at hand, and so is always up to date.
    pub fn of(collector: &Collector, now: Moment) -> Self {
        let witness = Witness { collector, live_until: Moment::NEVER, vouched_at: now };
        Self::join(collector.layout(), &[witness], now)
    }

    pub(crate) fn join(layout: &Layout, witnesses: &[Witness], now: Moment) -> Self {
        let mut groups: Vec<(&str, &str, Vec<Tile>)> = Vec::new();
        for group in layout.groups() {
            let tile_in = |&slot: &usize| {
                let accounts = witnesses.iter().map(|it| (it, &it.collector.listed()[slot]));
                let silent = || Tile::new(&layout.islands()[slot], None, now);
                tile_of(accounts, now).unwrap_or_else(silent)
            };
            let tiles = layout.in_natural_order(group).iter().map(tile_in);
            let is_shown = |it: &Tile| !it.island.spare || it.report.is_some() || it.is_expected;
            groups.push((&group.name, &group.heading, tiles.filter(is_shown).collect()));
        }

        let mut unlisted: Vec<(&str, Account)> = Vec::new();
        for witness in witnesses {
            unlisted.extend(witness.collector.unlisted().map(|(key, it)| (key, (witness, it))));
        }
        let unlisted = sorted_by(unlisted, |(one, _), (other, _)| one.cmp(other));
        let mut group_by_key: HashMap<String, usize> =
            groups.iter().map(|(name, ..)| name_key(name)).zip(0..).collect();
        let mut last_group: Option<(&str, usize)> = None;
        let namesakes = unlisted.chunk_by(|one, other| one.0 == other.0);
        for (name, tile) in namesakes.flat_map(|namesakes| tiles_of_one_name(namesakes, now)) {
            // Neighbours nearly always share a group, which spares working out its key.
            let group = match last_group {
                Some((last_name, group)) if last_name == name => group,
                _ => *group_by_key.entry(name_key(name)).or_insert_with(|| {
                    groups.push((name, name, Vec::new()));
                    groups.len() - 1
                }),
            };
            last_group = Some((name, group));
            groups[group].2.push(tile);
        }

        let mut board = Self::default();
        for (name, heading, tiles) in groups {
            board.add_section(name, heading, &tiles);
        }
        board.with_last_known()
    }
}

/// Sources' islands of one name are one island, unless they are in different regions.
///
/// Gives each tile with the name of its group.
fn tiles_of_one_name<'a>(
    namesakes: &'a [(&str, Account<'a>)],
    now: Moment,
) -> impl Iterator<Item = (&'a str, Tile)> {
    let accounts = || namesakes.iter().map(|(_, account)| *account);
    let first = accounts().map(|(_, record)| &record.island).find(|it| it.region.is_some());
    let other_region = move |(_, record): Account<'a>| {
        let is_elsewhere = first.is_some_and(|first| first.is_elsewhere_than(&record.island));
        record.island.region.as_deref().filter(|_| is_elsewhere)
    };
    accounts().enumerate().filter_map(move |(at, account)| {
        let region = other_region(account);
        let is_there = |other: &Account<'a>| other_region(*other) == region;
        if accounts().take(at).any(|earlier| is_there(&earlier)) {
            return None;
        }
        let mut tile =
            tile_of(accounts().filter(is_there), now).filter(|it| it.report.is_some())?;
        if let Some(region) = region {
            let island = Arc::make_mut(&mut tile.island);
            island.name = format!("{} ({region})", island.name);
            island.id = IslandId::of_name(&island.name);
        }
        Some((account.1.island.group.as_str(), tile))
    })
}

/// The tile of the best account of an island. Accounts are never added up.
fn tile_of<'a>(accounts: impl Iterator<Item = Account<'a>>, now: Moment) -> Option<Tile> {
    let mut best: Option<(Account, Option<Report>)> = None;
    let mut is_expected = false;
    for account @ (witness, record) in accounts {
        is_expected |= record.is_expected(now);
        // A dead source's pick stays as it was, however its reports age.
        let report = record.best(now.min(witness.live_until));
        let is_better = match (best, report) {
            (None, _) | (Some((_, None)), Some(_)) => true,
            (Some(((holder, _), Some(held))), Some(report)) => {
                let held = held.cut_off_at(holder.live_until);
                report.cut_off_at(witness.live_until).outranks(&held, MIRRORS_LAG, now)
            }
            (Some(_), None) => false,
        };
        if is_better {
            best = Some((account, report));
        }
    }
    let ((witness, record), report) = best?;
    Some(Tile {
        waited: report.map_or(Duration::ZERO, |report| record.waited(&report)),
        is_expected,
        is_cut_off: report.is_some_and(|report| report.fresh_until > witness.live_until),
        vouched_at: witness.vouched_at.min(now),
        ..Tile::new(&record.island, report.map(|it| it.cut_off_at(witness.live_until)), now)
    })
}
