//! Each island's record, in the tables `islands` and `reports`.

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::Result;
use islewatch_core::{
    Collector, Count, Island, IslandId, IslandRecord, Layout, Moment, OTHER_PLACES, Observation,
    Origin, Report, Reporter, SensorPlace, clean_name,
};
use rusqlite::{Row, params};

use super::{Database, read_tuple, sound_rows, write_tuple};

impl Database {
    /// The stored records, placed in a layout that may have been edited since.
    pub fn collector(&self, layout: Arc<Layout>, now: Moment) -> Result<Collector> {
        let mut observations: HashMap<String, Vec<Observation>> = HashMap::new();
        let reports = "SELECT * FROM reports ORDER BY counted_at";
        for (island, observation) in sound_rows(&self.0, reports, read_observation)? {
            observations.entry(island).or_default().push(observation);
        }
        let records = sound_rows(&self.0, "SELECT * FROM islands", |row| {
            let observations = observations.remove(&row.get::<_, String>("id")?);
            read_record(row, observations.unwrap_or_default())
        })?;

        let mut collector = Collector::new(layout);
        collector.restore_relays(self.relays()?);
        if collector.restore_all(records, now).is_err() {
            tracing::warn!("the layout leaves no room for some stored islands, which are dropped");
        }
        Ok(collector)
    }

    pub fn replace_records(&self, collector: &Collector) -> Result<()> {
        self.0.execute_batch("DELETE FROM reports; DELETE FROM islands;")?;
        collector.records().try_for_each(|record| self.put_record(None, record))
    }

    /// Stores how a record differs from what it was `before`.
    pub fn put_record(&self, before: Option<&IslandRecord>, record: &IslandRecord) -> Result<()> {
        let id = &record.island.id;
        let is_blank =
            |record: &IslandRecord| record.observations.is_empty() && record.lapsed_at.is_none();
        let before = before.filter(|before| !is_blank(before));
        if is_blank(record) {
            return before.map_or(Ok(()), |_| self.delete_record(id));
        }
        let description =
            |it: &IslandRecord| (it.waiting_since, it.lapsed_at, Arc::clone(&it.island));
        if before
            .is_none_or(|it| description(it) != description(record) || it.place != record.place)
        {
            self.put_island(record)?;
        }

        let earlier = before.map_or(&[][..], |before| &before.observations);
        for gone in earlier.iter().filter(|it| record.observation_by(&it.reporter).is_none()) {
            let (kind, reporter) = write_reporter(&gone.reporter);
            let delete = "DELETE FROM reports WHERE island = ? AND kind = ? AND reporter = ?";
            self.0.prepare_cached(delete)?.execute([id.as_str(), kind, reporter])?;
        }
        let mut changed = record.observations.iter().filter(|it| !earlier.contains(it));
        changed.try_for_each(|observation| self.put_observation(id, observation))
    }

    pub fn delete_record(&self, id: &IslandId) -> Result<()> {
        self.0.prepare_cached("DELETE FROM reports WHERE island = ?")?.execute([id.as_str()])?;
        self.0.prepare_cached("DELETE FROM islands WHERE id = ?")?.execute([id.as_str()])?;
        Ok(())
    }

    fn put_island(&self, record: &IslandRecord) -> Result<()> {
        let place = record.place.as_deref();
        let island = place.map_or(&*record.island, |place| &place.reported);
        self.0.prepare_cached("REPLACE INTO islands VALUES (?,?,?,?,?,?,?,?,?,?,?)")?.execute(
            params![
                record.island.id.as_str(),
                island.name,
                island.group,
                island.spare,
                island.region,
                write_tuple(island.position),
                island.grid,
                place.map(|place| &place.key),
                place.map(|place| place.counts_whole_region),
                record.waiting_since.map(Moment::millis),
                record.lapsed_at.map(Moment::millis),
            ],
        )?;
        Ok(())
    }

    fn put_observation(&self, island: &IslandId, observation: &Observation) -> Result<()> {
        let ((kind, reporter), report) =
            (write_reporter(&observation.reporter), observation.report);
        self.0.prepare_cached("REPLACE INTO reports VALUES (?,?,?,?,?,?,?,?)")?.execute(
            params![
                island.as_str(),
                kind,
                reporter,
                report.count.residents,
                report.count.mentors,
                report.counted_at.millis(),
                report.confirmed_at.millis(),
                report.fresh_until.millis(),
            ],
        )?;
        Ok(())
    }
}

fn write_reporter(reporter: &Reporter) -> (&'static str, &str) {
    match reporter {
        Reporter::Sensor(key) => ("sensor", key),
        Reporter::Object(key) => ("object", key),
        Reporter::Relay(name) => ("relay", name),
    }
}

/// An observation, with the id of its island.
fn read_observation(row: &Row) -> rusqlite::Result<(String, Observation)> {
    let moment = |column| row.get(column).map(Moment::from_millis);
    let key = row.get::<_, String>("reporter")?.into();
    let (reporter, origin) = match row.get::<_, String>("kind")?.as_str() {
        "sensor" => (Reporter::Sensor(key), Origin::Sensor),
        "relay" => (Reporter::Relay(key), Origin::Relay),
        _ => (Reporter::Object(key), Origin::Sensor),
    };
    let report = Report {
        count: Count { residents: row.get("residents")?, mentors: row.get("mentors")? },
        origin,
        counted_at: moment("counted_at")?,
        confirmed_at: moment("confirmed_at")?,
        fresh_until: moment("fresh_until")?,
    };
    Ok((row.get("island")?, Observation { reporter, report }))
}

fn read_record(row: &Row, observations: Vec<Observation>) -> rusqlite::Result<IslandRecord> {
    let moment = |column| {
        Ok::<_, rusqlite::Error>(row.get::<_, Option<_>>(column)?.map(Moment::from_millis))
    };
    let island = Island {
        // Schema 2 stored names and their keys as they came.
        id: IslandId::of_name(&row.get::<_, String>("id")?),
        name: clean_name(&row.get::<_, String>("name")?),
        group: row.get("island_group")?,
        spare: row.get("spare")?,
        region: row.get("region")?,
        position: read_tuple(row.get("position")?),
        grid: row.get("grid")?,
        capacity: None,
    };
    let counts_whole_region = row.get::<_, Option<bool>>("whole_region")?.unwrap_or(true);
    let place = row.get::<_, Option<String>>("place")?.map(|key| {
        let reported = Island {
            id: IslandId::of_name(&island.name),
            group: OTHER_PLACES.into(),
            ..island.clone()
        };
        Box::new(SensorPlace { key, counts_whole_region, reported })
    });
    Ok(IslandRecord {
        island: island.into(),
        observations,
        waiting_since: moment("waiting_since")?,
        lapsed_at: moment("lapsed_at")?,
        place,
    })
}
