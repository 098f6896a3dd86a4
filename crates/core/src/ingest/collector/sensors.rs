//! A sensor is known by its place, so that neither a new name nor a shared one misleads the board.

use std::sync::Arc;

use super::{Changed, Collector, Envelope, TooManyIslands};
use crate::wire::{Header, Notify, Scope};
use crate::{
    Island, IslandRecord, Moment, OTHER_PLACES, Report, Reporter, SensorPlace, is_same_name,
    name_key,
};

/// Who sent a `NOTIFY`.
pub(super) enum Sender {
    Sensor { object: Arc<str>, place: SensorPlace },
    Other(Arc<str>),
}

impl Collector {
    /// An object is a sensor once it has sent `scope=`, registered a URL, or reported under its
    /// own region's name.
    pub(super) fn sender_of(
        &self,
        notify: &Notify,
        header: &Header,
        reported: &Island,
        envelope: &Envelope,
        is_relayed: bool,
    ) -> Sender {
        let Some(region) = header.region.as_ref().filter(|_| !is_relayed) else {
            return Sender::Other(Arc::default());
        };
        let shard = header.shard.as_deref().unwrap_or_default();
        let mut key = match header.corner {
            Some([x, y]) => format!("{shard}/{x}/{y}"),
            None => format!("{shard}/{}", name_key(region)),
        };
        // A text with a header of its own may have been passed on. Its object is the one that stands there.
        let is_first_hand = notify.header.region.is_none();
        let [x, y, z] = header.position.unwrap_or_default();
        let object: Arc<str> = match envelope.sender.as_ref().filter(|_| is_first_hand) {
            Some(sender) => sender.as_str().into(),
            None => format!("{key}/{x}/{y}/{z}").into(),
        };
        let is_sensor = notify.scope.is_some()
            || envelope.is_registered && is_first_hand
            || is_same_name(region, &notify.island)
            || self.roster.find_by_reporter(&Reporter::Sensor(Arc::clone(&object))).is_some();
        if !is_sensor {
            return Sender::Other(object);
        }
        let counts_whole_region = notify.scope != Some(Scope::Parcel);
        if !counts_whole_region {
            key = format!("{key}/{object}");
        }
        let place = SensorPlace { key, counts_whole_region, reported: reported.clone() };
        Sender::Sensor { object, place }
    }

    pub(super) fn take_from_sensor(
        &mut self,
        object: Arc<str>,
        place: SensorPlace,
        report: Report,
        now: Moment,
    ) -> Result<(), TooManyIslands> {
        let (sensor, before_it_was_one) =
            (Reporter::Sensor(Arc::clone(&object)), Reporter::Object(object));
        let earlier = [&sensor, &before_it_was_one]
            .map(|reporter| Some((self.roster.find_by_reporter(reporter)?, reporter)));
        let earlier = || earlier.into_iter().flatten();
        if earlier().any(|(index, reporter)| self.is_overtaken(index, reporter, &report)) {
            return Ok(());
        }

        let own = earlier().map(|(index, _)| index).next();
        let at_its_place = self.roster.find_by_place(&place.key);
        // A report of this name from this region was the sensor's too, even if it bore no sender.
        let by_name = self.roster.find(&place.reported.name).filter(|&index| {
            let IslandRecord { island, place: held, .. } = &self.roster[index];
            held.is_none() && island.group == OTHER_PLACES && island.region == place.reported.region
        });
        let index = match self.island_for(&place, own, now) {
            Some(index) => index,
            None => self.add_island(place.reported.clone())?,
        };
        self.settle(index, place);
        self.observe(index, &sensor, report, now);
        self.roster[index].withdraw(&before_it_was_one, now);

        // What was counted here must not also stand on the island where it went before.
        let left = earlier().map(|(index, _)| index).chain(at_its_place).chain(by_name);
        let left: Vec<usize> = left.filter(|&left| left != index).collect();
        for &left in &left {
            let record = &mut self.roster[left];
            record.withdraw(&before_it_was_one, now);
            if by_name == Some(left) {
                record.withdraw(&Reporter::Object(Arc::default()), now);
            }
            record.observations.retain(|it| !matches!(it.reporter, Reporter::Sensor(_)));
            record.place = None;
            if let Some(listing) = self.roster.listing(left).cloned() {
                self.roster[left].island = listing;
            }
        }
        if !left.is_empty() {
            self.roster.retain_unlisted(|record| record.last_heard().is_some());
            self.changed = Changed::All;
        }
        Ok(())
    }

    /// Ties an island to a sensor's place, and takes its name and teleport from there.
    pub(super) fn settle(&mut self, index: usize, place: SensorPlace) {
        self.roster.describe(index, &place.reported);
        self.roster.replace(index, |record| {
            // The sensor that it is taken from must not find its way back, and share it.
            if record.place.as_ref().is_some_and(|held| held.key != place.key) {
                record.observations.retain(|it| !matches!(it.reporter, Reporter::Sensor(_)));
            }
            record.place = Some(Box::new(place));
        });
    }

    /// The known island that a sensor counts. `own` is the one that its last report went to.
    pub(super) fn island_for(
        &self,
        place: &SensorPlace,
        own: Option<usize>,
        now: Moment,
    ) -> Option<usize> {
        let (roster, reported) = (&self.roster, &place.reported);
        let is_listed = |index: &usize| roster.listing(*index).is_some();
        let is_here = |index: &usize| {
            let island = roster.listing(*index).unwrap_or(&roster[*index].island);
            !island.is_elsewhere_than(reported)
        };
        // Another place's sensor keeps its island while it reports.
        let is_available = |index: &usize| match &roster[*index].place {
            Some(held) if held.key != place.key && own != Some(*index) => {
                !roster[*index].is_fresh(now) && (is_listed(index) || is_here(index))
            }
            _ => true,
        };
        // A team's own layout says what its labels mean. The labels of 2008 are only coincidences.
        let may_be_elsewhere = |index: &usize| is_listed(index) && !roster.layout.is_built_in();

        let by_name = roster.find(&reported.name).filter(is_available);
        let region = reported.region.as_deref().filter(|_| place.counts_whole_region);
        let by_region = region.and_then(|region| roster.layout.find(region)).filter(is_available);
        let candidates = [
            by_name.filter(is_listed).filter(is_here),
            by_region.filter(is_here),
            by_name.filter(may_be_elsewhere),
            roster.find_by_place(&place.key),
            own.filter(|index| !is_listed(index) && is_here(index)),
            by_name.filter(|index| is_here(index) || own == Some(*index) && !is_listed(index)),
        ];
        candidates.into_iter().flatten().next()
    }
}
