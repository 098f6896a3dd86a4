//! `NOTIFY`s: a sensor's go to the island where it stands, and all others go by name.

use super::sensors::Sender;
use super::{Collector, Envelope, TooManyIslands};
use crate::wire::{Header, Notify};
use crate::{Island, IslandId, Moment, OTHER_PLACES, Report, Reporter, is_same_name};

impl Collector {
    pub(super) fn take_reports(
        &mut self,
        reports: &[Notify],
        envelope: &Envelope,
        now: Moment,
    ) -> Result<(), TooManyIslands> {
        let has_several_names =
            reports.windows(2).any(|pair| !is_same_name(&pair[0].island, &pair[1].island));
        let is_relayed = has_several_names || envelope.relay.is_some();
        if is_relayed {
            self.relays.note_object(envelope);
        }
        self.make_room_for(&mut reports.iter().map(|it| it.island.as_str().into()), now);
        let is_known_relay = self.relays.knows(envelope);
        let mut outcome = Ok(());
        for notify in reports {
            // A relay stands somewhere else than the islands that it reports.
            let is_relayed = is_relayed || notify.scope.is_none() && is_known_relay;
            let has_own_header = notify.header.region.is_some();
            let header =
                if has_own_header || is_relayed { &notify.header } else { &envelope.place };
            let reported = island_of(notify, header);
            let report = Report::from_sensor(notify.count, envelope.written_at);
            let taken = match self.sender_of(notify, header, &reported, envelope, is_relayed) {
                Sender::Sensor { object, place } => {
                    self.take_from_sensor(object, place, report, now)
                }
                Sender::Other(object) => {
                    self.take_by_name(&Reporter::Object(object), reported, report, now)
                }
            };
            outcome = outcome.and(taken);
        }
        outcome
    }

    fn take_by_name(
        &mut self,
        reporter: &Reporter,
        reported: Island,
        report: Report,
        now: Moment,
    ) -> Result<(), TooManyIslands> {
        // An island's first name still finds it after its sensor has renamed it.
        let by_first_name = || self.roster.find_by_id(&IslandId::of_name(&reported.name));
        let index = match self.roster.find(&reported.name).or_else(by_first_name) {
            Some(index) => index,
            None => self.add_island(reported.clone())?,
        };
        if self.is_overtaken(index, reporter, &report) {
            return Ok(());
        }
        // A report that says nothing of a place does not take the island's teleport away.
        if reported.region.is_some() && self.roster[index].place.is_none() {
            self.roster.describe(index, &reported);
        }
        self.observe(index, reporter, report, now);
        Ok(())
    }

    /// Whether the reporter has already given a later report, as happens when mail is slow.
    pub(super) fn is_overtaken(&self, index: usize, reporter: &Reporter, report: &Report) -> bool {
        let held = self.roster[index].observation_by(reporter);
        held.is_some_and(|held| held.counted_at > report.counted_at)
    }

    pub(super) fn observe(
        &mut self,
        index: usize,
        reporter: &Reporter,
        report: Report,
        now: Moment,
    ) {
        self.roster.replace(index, |record| record.observe(reporter, report, now));
        self.note_change(index);
    }
}

/// The island as a report describes it.
fn island_of(notify: &Notify, header: &Header) -> Island {
    Island {
        region: header.region.clone(),
        position: header.position,
        grid: header.grid(),
        ..Island::named(&notify.island, OTHER_PLACES)
    }
}
