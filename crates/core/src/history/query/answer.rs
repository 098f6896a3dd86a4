//! Finds a subject's tracks, and adds them up by step or by island.

use std::collections::{BTreeMap, BTreeSet};

use super::directory::{Directory, find_island};
use super::scan::Scan;
use super::{By, HistoryQuery, HistoryReply, Series, Subject};
use crate::history::aggregate::Aggregate;
use crate::history::record::Recent;
use crate::history::span::{DAY, Span, floor};
use crate::history::store::chunk::{self, Label};
use crate::history::store::key::{
    ISLAND_SHARDS, SET_ASIDE, SUMS_SHARD, Tier, period_of, shard_for, shard_of,
};
use crate::history::store::{ChunkKey, ChunkStore, Chunks};
use crate::{IslandId, is_same_name, name_key};

const ALL_TIME: Span = Span::new(0, i64::MAX);

impl HistoryQuery {
    /// Answers from a store and from what is not yet saved. It writes nothing, and leaves out damaged chunks.
    pub async fn answer<S: ChunkStore>(
        &self,
        store: &S,
        recent: &Recent,
    ) -> Result<HistoryReply, S::Error> {
        let is_about_islands = self.by == By::Island || matches!(self.subject, Subject::Island(_));
        let directory = Directory::of(if is_about_islands { &recent.islands } else { &[] });
        let (id, shards) = match &self.subject {
            Subject::Island(name) => self.locate(name, &directory, store, recent).await?,
            subject if is_about_islands => (name_key(subject.name()), ISLAND_SHARDS.collect()),
            subject => (name_key(subject.name()), [SUMS_SHARD].into()),
        };
        let is_wanted = |label: &Label| match (&self.subject, self.by) {
            (Subject::Everything, By::Island) => true,
            (Subject::Group(group), By::Island) => is_same_name(&label.group, group),
            _ => directory.present_id(&label.id) == id,
        };
        let step = if let By::Step(seconds) = self.by { seconds.max(1) } else { DAY };
        let scan = Scan { span: self.span, step, shards };
        let chunks = recent.read(store, &scan.reads()).await?;
        Ok(match self.by {
            By::Step(_) => by_step(&scan, &chunks, &is_wanted),
            By::Island => by_island(&scan, &chunks, &is_wanted, &directory),
        })
    }

    /// An island's id, and the shards that hold its tracks.
    ///
    /// Format 1 chose the shard by the name as it was spelled, so the small tier of days is searched.
    async fn locate<S: ChunkStore>(
        &self,
        name: &str,
        directory: &Directory<'_>,
        store: &S,
        recent: &Recent,
    ) -> Result<(String, BTreeSet<u32>), S::Error> {
        let on_the_board = find_island(recent.islands.iter(), name);
        let span = if on_the_board.is_some() { self.span } else { ALL_TIME };
        let ranges: Vec<_> = ISLAND_SHARDS.map(|shard| Tier::Days.keys(shard, span)).collect();
        let days = recent.read(store, &ranges).await?;
        let mut labels = Vec::new();
        for (&key, stored) in days.range(..SET_ASIDE.start) {
            labels.extend(chunk::labels(key, stored).into_iter().flatten().map(|it| (key, it)));
        }

        let id = match on_the_board {
            Some(island) => island.id.as_str().to_owned(),
            None => directory.present_id(&last_id_named(name, &labels)).to_owned(),
        };
        let own = labels.iter().filter(|(_, label)| directory.present_id(&label.id) == id);
        let shards = own.map(|(key, _)| shard_of(*key)).chain([shard_for(&id)]).collect();
        Ok((id, shards))
    }
}

/// The id of the island that last had this name, for one that has left the board.
fn last_id_named(name: &str, labels: &[(ChunkKey, Label)]) -> String {
    let named = labels.iter().filter(|(_, label)| is_same_name(&label.name, name));
    match named.max_by_key(|(key, _)| period_of(*key).from) {
        Some((_, label)) => label.id.to_string(),
        None => name_key(name),
    }
}

fn by_step(scan: &Scan, chunks: &Chunks, is_wanted: &dyn Fn(&Label) -> bool) -> HistoryReply {
    let mut rows = BTreeMap::<i64, Aggregate>::new();
    let damaged = scan.run(chunks, is_wanted, &mut |_, found| {
        for figures in found {
            rows.entry(floor(figures.span.from, scan.step)).or_default().add(figures);
        }
    });
    let series = Series { rows: rows.into_values().collect(), ..Series::default() };
    HistoryReply { series: vec![series], damaged }
}

fn by_island(
    scan: &Scan,
    chunks: &Chunks,
    is_wanted: &dyn Fn(&Label) -> bool,
    directory: &Directory,
) -> HistoryReply {
    let mut islands = BTreeMap::<String, (Label, Aggregate)>::new();
    let damaged = scan.run(chunks, is_wanted, &mut |label, found| {
        let (latest, total) = islands.entry(directory.present_id(&label.id).into()).or_default();
        let found = Aggregate::total(found);
        if found.span.to > total.span.to {
            *latest = label.to_static();
        }
        total.add(&found);
    });
    let series = |(id, (latest, total)): (String, (Label, Aggregate))| {
        let (island, group) = match directory.island(&id) {
            Some(island) => (island.name.clone(), island.group.clone()),
            None => (latest.name.into(), latest.group.into()),
        };
        Series { id: IslandId::from_stored(&id), island, group, rows: vec![total] }
    };
    HistoryReply { series: islands.into_iter().map(series).collect(), damaged }
}
