//! The steady clock, from one run to the next.

use std::time::Duration;

use anyhow::Result;
use islewatch_core::Moment;

use super::{Database, sound_rows};
use crate::clock::Time;

impl Database {
    /// The latest time at which the server is known to have run.
    pub fn clock(&self) -> Result<Time> {
        let query = "SELECT max(latest, (SELECT coalesce(max(confirmed_at), 0) FROM reports)), set_back FROM clock";
        let rows = sound_rows(&self.0, query, |row| {
            let set_back = Duration::from_millis(row.get::<_, i64>(1)?.max(0).cast_unsigned());
            Ok(Time { now: Moment::from_millis(row.get(0)?), set_back })
        })?;
        Ok(rows.first().copied().unwrap_or_default())
    }

    pub fn put_clock(&self, time: Time) -> Result<()> {
        let mut put = self.0.prepare_cached("UPDATE clock SET latest = ?, set_back = ?")?;
        put.execute([time.now.millis(), time.set_back.as_millis().try_into()?])?;
        Ok(())
    }
}
