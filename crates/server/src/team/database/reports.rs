use std::sync::Arc;

use anyhow::Result;
use islewatch_core::{
    Collector, Count, Island, IslandId, LastChange, Layout, Moment, Origin, Relays, Report,
    name_key,
};
use rusqlite::{Row, params};

use super::{Database, read_position, write_position};

impl Database {
    /// The stored reports, placed by name in a layout that may have been edited since.
    pub fn collector(&self, layout: Arc<Layout>) -> Result<Collector> {
        let mut collector = Collector::new(layout);
        let mut select = self.0.prepare("SELECT * FROM reports ORDER BY seen")?;
        for stored in select.query_map([], read_report)? {
            let (island, report) = stored?;
            if let Err(full) = collector.refile(island, report) {
                tracing::warn!("a stored report is dropped: {full}");
            }
        }
        let mut select = self.0.prepare("SELECT * FROM relays ORDER BY rowid")?;
        collector.relays =
            Relays(select.query_map([], read_last_change)?.collect::<Result<_, _>>()?);
        Ok(collector)
    }

    pub fn replace_reports(&self, collector: &Collector) -> Result<()> {
        self.0.execute("DELETE FROM reports", [])?;
        collector.reports().try_for_each(|(island, report)| self.put_report(island, report))
    }

    pub fn put_report(&self, island: &Island, report: &Report) -> Result<()> {
        let mut put =
            self.0.prepare_cached("REPLACE INTO reports VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?)")?;
        put.execute(params![
            name_key(&island.name),
            island.name,
            island.region,
            write_position(island.position),
            report.count.residents,
            report.count.mentors,
            report.origin == Origin::Relay,
            report.counted_at.millis(),
            report.fresh_until.millis(),
            report.confirmed_at.millis(),
            report.waiting_since.millis(),
            island.group,
            island.spare,
        ])?;
        Ok(())
    }

    pub fn delete_report(&self, island: &str) -> Result<()> {
        self.0
            .prepare_cached("DELETE FROM reports WHERE name_key = ?")?
            .execute([name_key(island)])?;
        Ok(())
    }

    pub fn put_relays(&self, relays: &Relays) -> Result<()> {
        self.0.execute("DELETE FROM relays", [])?;
        let mut put = self.0.prepare_cached("INSERT INTO relays VALUES (?, ?, ?)")?;
        for last in &relays.0 {
            put.execute(params![last.relay, last.fingerprint.cast_signed(), last.at.millis()])?;
        }
        Ok(())
    }
}

fn read_report(row: &Row) -> rusqlite::Result<(Island, Report)> {
    let moment = |column| row.get(column).map(Moment::from_millis);
    let name: String = row.get("island")?;
    let island = Island {
        id: IslandId::of_name(&name),
        name,
        spare: row.get("spare")?,
        group: row.get("island_group")?,
        region: row.get("region")?,
        position: read_position(row.get("position")?),
        ..Island::default()
    };
    let report = Report {
        count: Count { residents: row.get("residents")?, mentors: row.get("mentors")? },
        origin: if row.get("relayed")? { Origin::Relay } else { Origin::Sensor },
        counted_at: moment("at")?,
        fresh_until: moment("fresh_until")?,
        confirmed_at: moment("seen")?,
        waiting_since: moment("since")?,
    };
    Ok((island, report))
}

fn read_last_change(row: &Row) -> rusqlite::Result<LastChange> {
    Ok(LastChange {
        relay: row.get("relay")?,
        fingerprint: row.get("fingerprint").map(i64::cast_unsigned)?,
        at: row.get("at").map(Moment::from_millis)?,
    })
}
