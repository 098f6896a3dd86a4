//! Dumps from relays, which carry no time and may come from several.

use std::sync::Arc;
use std::time::Duration;

use super::{Collector, TooManyIslands};
use crate::wire::Dump;
use crate::{Island, Moment, Origin, Report};

impl Collector {
    /// Takes a relay's dump in place of its last one. It never overrides a sensor's fresh report.
    ///
    /// Its counts go stale once it has stood still for too long, or `trusted_for` from now.
    pub fn take_dump(
        &mut self,
        relay: &str,
        dump: &Dump,
        now: Moment,
        trusted_for: Duration,
    ) -> Result<(), TooManyIslands> {
        let changed_before = self.relays.changed_at(relay);
        let at = self.relays.note(relay, dump, now);
        let is_only_relay = self.relays.0.len() == 1;
        let is_its_own = |held: &Report| {
            held.origin == Origin::Relay
                && (is_only_relay || Some(held.counted_at) == changed_before)
        };
        let fresh_until = (at + dump.may_stand_still_for()).min(now + trusted_for);
        let seen = now.min(fresh_until);
        let relayed = |count| Report {
            count,
            origin: Origin::Relay,
            counted_at: at,
            fresh_until,
            confirmed_at: seen,
            waiting_since: seen,
        };

        // Of two relays' fresh counts, the one that changed later is the newer.
        let displaces = |new: Report, held: Report| {
            new.outranks(&held, now)
                || held.origin == Origin::Relay
                    && new.is_fresh(now)
                    && new.counted_at > held.counted_at
        };

        self.others.retain(|_, (_, report)| !is_its_own(report));
        let layout = Arc::clone(&self.layout);
        for (section, group) in layout.groups().iter().enumerate() {
            let mut cells =
                dump.sections.get(section).into_iter().flatten().map(|cell| cell.map(relayed));
            for held in &mut self.slots[group.slots.clone()] {
                let offered = cells.next().flatten();
                if held.is_none_or(|held| {
                    is_its_own(&held) || offered.is_some_and(|new| displaces(new, held))
                }) {
                    *held = offered.map(|new| new.following(held.as_ref()));
                }
            }
            for (surplus, slot) in cells.zip(group.slots.len() + 1..) {
                let Some(report) = surplus else { continue };
                let island = Island::spare(&group.name, slot);
                if self.get(&island.name).is_none_or(|(_, held)| displaces(report, *held)) {
                    self.restore(island, report)?;
                }
            }
        }
        Ok(())
    }

    /// Whether this relay has given a dump since `moment`, so that one from then is out of date.
    pub fn has_dump_after(&self, relay: &str, moment: Moment) -> bool {
        let Some(changed) = self.relays.changed_at(relay) else { return false };
        let is_repeated_later = |report: &Report| {
            report.origin == Origin::Relay
                && report.counted_at == changed
                && report.confirmed_at > moment
        };
        changed > moment || self.reports().any(|(_, report)| is_repeated_later(report))
    }
}
