//! Putting stored records back, and letting old ones go.

use std::borrow::Cow;
use std::time::Duration;

use super::{Changed, Collector, Relays, TooManyIslands};
use crate::ingest::record::UNUSED_AFTER;
use crate::limits::MAX_ISLANDS;
use crate::{Island, IslandId, IslandRecord, Moment, OTHER_PLACES};

/// An unlisted island whose sensor has died is missed for this long, and then forgotten.
const SENSOR_MISSED_FOR: Duration = Duration::from_hours(30 * 24);

impl Collector {
    /// Puts back stored records, under a layout that may have been edited since.
    ///
    /// A sensor's island is stored under the name that the sensor gave.
    pub fn restore_all(
        &mut self,
        mut stored: Vec<IslandRecord>,
        now: Moment,
    ) -> Result<(), TooManyIslands> {
        // Of two sensors with one name, the one that had the name gets it again.
        stored.sort_by_cached_key(|IslandRecord { island, .. }| {
            (
                self.roster.find_by_id(&island.id).is_none(),
                island.id != IslandId::of_name(&island.name),
            )
        });
        stored.into_iter().map(|record| self.restore(record, now)).fold(Ok(()), Result::and)
    }

    pub(super) fn restore(
        &mut self,
        mut stored: IslandRecord,
        now: Moment,
    ) -> Result<(), TooManyIslands> {
        let island = &*stored.island;
        let known = match &stored.place {
            Some(place) => {
                let is_unclaimed = |index: &usize| self.roster[*index].place.is_none();
                let by_id = || self.island_like(island).filter(is_unclaimed);
                self.island_for(place, None, now).or_else(by_id)
            }
            None => self.island_like(island).or_else(|| self.roster.find(&island.name)),
        };
        let has_lost_its_label = known.is_none()
            && stored.place.is_none()
            && !(island.spare || island.group == OTHER_PLACES);
        let by_region = || self.layout().find(island.region.as_deref()?);
        let index = match (known, has_lost_its_label.then(by_region).flatten()) {
            (Some(index), _) | (_, Some(index)) => index,
            _ if stored.observations.is_empty() => return Ok(()),
            _ => self.add_island(island.clone())?,
        };

        match stored.place.take() {
            Some(place) => self.settle(index, *place),
            // Its location was an earlier layout's, unless a report gave it.
            None if known.is_some() && stored.island.group != OTHER_PLACES => {}
            None if self.roster[index].place.is_none() => {
                self.roster.describe(index, &stored.island)
            }
            None => {}
        }
        // It may next be reported under any name, and must not then be counted twice.
        if has_lost_its_label && let Some(heard) = stored.last_heard() {
            stored.cut_off_at(heard);
        }
        self.roster.replace(index, |record| {
            for observation in &stored.observations {
                record.observe(&observation.reporter, observation.report, now);
            }
            record.waiting_since = stored.waiting_since;
            record.lapsed_at = stored.lapsed_at;
        });
        self.changed = Changed::All;
        Ok(())
    }

    pub fn restore_relays(&mut self, relays: Relays) {
        self.relays = relays;
    }

    /// Takes a record from another collector with the same layout, to keep up with that one.
    pub fn copy_record(&mut self, record: &IslandRecord) {
        match self.roster.find_by_id(&record.island.id) {
            Some(index) => self.roster.replace(index, |held| held.clone_from(record)),
            None => _ = self.roster.push(record.clone()),
        }
    }

    /// Forgets the unlisted islands that have long been silent, unless they are `wanted`.
    pub fn forget_silent(&mut self, now: Moment, wanted: &dyn Fn(&Island) -> bool) {
        self.retain_unlisted(|record| {
            let kept_for = if record.place.is_some() { SENSOR_MISSED_FOR } else { UNUSED_AFTER };
            record.last_heard().is_some_and(|heard| now < heard + kept_for)
                || wanted(&record.island)
        });
    }

    /// Makes every report stale from `moment` on, because what happened after it was missed.
    pub fn interrupt(&mut self, moment: Moment) {
        self.roster.records_mut().iter_mut().for_each(|record| record.cut_off_at(moment));
        self.changed = Changed::All;
    }

    /// Lets stale unlisted islands give way, the longest silent first, if these would not fit.
    pub(super) fn make_room_for(&mut self, names: &mut dyn Iterator<Item = Cow<str>>, now: Moment) {
        let room = MAX_ISLANDS.saturating_sub(self.roster.records().len());
        // Looking the names up is worth it only near the limit.
        if names.size_hint().1.is_some_and(|most| most <= room) {
            return;
        }
        let excess =
            names.filter(|name| self.roster.find(name).is_none()).count().saturating_sub(room);
        if excess == 0 {
            return;
        }
        let rank = |record: &IslandRecord| (record.place.is_some(), record.last_heard());
        let stale = self.unlisted().filter(|(_, record)| !record.is_fresh(now));
        let mut ranks: Vec<_> = stale.map(|(_, record)| rank(record)).collect();
        // Many at a time, since dropping any costs a pass over them all.
        let dropped = (excess + MAX_ISLANDS / 50).min(ranks.len());
        if let Some(last) = dropped.checked_sub(1) {
            let (_, &mut last_dropped, _) = ranks.select_nth_unstable(last);
            self.retain_unlisted(|record| record.is_fresh(now) || rank(record) > last_dropped);
        }
    }

    pub(super) fn add_island(&mut self, island: Island) -> Result<usize, TooManyIslands> {
        if self.roster.records().len() >= MAX_ISLANDS {
            return Err(TooManyIslands);
        }
        Ok(self.roster.add(island))
    }

    fn retain_unlisted(&mut self, keep: impl FnMut(&IslandRecord) -> bool) {
        if self.roster.retain_unlisted(keep) {
            self.changed = Changed::All;
        }
    }
}
