//! Reads a journal together with those of its parts, so that adding a feed hides no history.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use islewatch_core::history::{Aggregate, By, HistoryQuery, HistoryReply, Measure, Series, floor};

use super::id::JournalId;
use super::list::JournalChoice;
use crate::history::notice::HistoryError;

/// Wherever journals are kept.
pub trait JournalStore {
    /// Includes what has been observed but not yet saved.
    fn answer(
        &self,
        journal: &JournalId,
        query: &HistoryQuery,
    ) -> impl Future<Output = Result<HistoryReply, HistoryError>>;
}

/// One chosen history.
pub struct JournalReader<'a, S> {
    pub store: &'a S,
    pub choice: &'a JournalChoice,
}

impl<S: JournalStore> JournalReader<'_, S> {
    /// The chosen journal's answer, with its gaps filled from its parts.
    pub async fn answer(&self, query: &HistoryQuery) -> Result<HistoryReply, HistoryError> {
        let mut reply = self.store.answer(&self.choice.journal, query).await?;
        let islands = reply.series.first().and_then(|series| series.total().islands());
        for part in &self.choice.parts {
            let other = self.store.answer(part, query).await?;
            reply.damaged.extend(&other.damaged);
            reply.series = match query.by {
                By::Island => best_observed(reply.series, other.series),
                By::Step(step) => {
                    let held = reply.series.pop().unwrap_or_default().rows;
                    let mut added =
                        self.outside(&held, other.into_rows(), part, query, step).await?;
                    if part.feeds().len() < self.choice.journal.feeds().len() {
                        added.iter_mut().for_each(|row| row.expect_islands(islands.unwrap_or(0.0)));
                    }
                    vec![Series {
                        rows: in_steps(held.iter().chain(&added), step),
                        ..Series::default()
                    }]
                }
            };
        }
        Ok(reply)
    }

    /// What a part's `rows` have of the time before and after each of the `held` rows.
    async fn outside(
        &self,
        held: &[Aggregate],
        rows: Vec<Aggregate>,
        part: &JournalId,
        query: &HistoryQuery,
        step: i64,
    ) -> Result<Vec<Aggregate>, HistoryError> {
        let mut outside = Vec::new();
        for row in rows {
            // Only an hour's figures may be left, which can cover many steps.
            let steps = row.span.rounded_out(step);
            let first = held.partition_point(|held| held.span.to <= steps.from);
            let known =
                Aggregate::total(held[first..].iter().take_while(|held| held.span.from < steps.to));
            if known.is_gap() {
                outside.push(row);
                continue;
            }
            for span in row.span.without(known.span).into_iter().filter(|span| !span.is_empty()) {
                let reply =
                    self.store.answer(part, &HistoryQuery { span, ..query.clone() }).await?;
                if !reply.exceeds(span) {
                    outside.extend(reply.into_rows());
                }
            }
        }
        Ok(outside)
    }
}

fn in_steps<'a>(rows: impl Iterator<Item = &'a Aggregate>, step: i64) -> Vec<Aggregate> {
    let mut steps = BTreeMap::<i64, Aggregate>::new();
    for row in rows {
        steps.entry(floor(row.span.from, step)).or_default().add(row);
    }
    steps.into_values().collect()
}

/// Each island from the journal that observed it for longest.
fn best_observed(held: Vec<Series>, others: Vec<Series>) -> Vec<Series> {
    let observed = |series: &Series| series.total().observed(Measure::Residents);
    let mut best = BTreeMap::new();
    for series in held.into_iter().chain(others) {
        match best.entry(series.id.clone()) {
            Entry::Vacant(place) => _ = place.insert(series),
            Entry::Occupied(mut place) if observed(&series) > observed(place.get()) => {
                _ = place.insert(series)
            }
            Entry::Occupied(_) => {}
        }
    }
    best.into_values().collect()
}
