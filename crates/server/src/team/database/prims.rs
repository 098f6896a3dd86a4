use anyhow::Result;
use islewatch_core::wire::Header;
use rusqlite::params;

use super::{Database, read_position, write_position};
use crate::team::prims::Registration;

impl Database {
    pub fn prims(&self) -> Result<Vec<Registration>> {
        let mut select = self.0.prepare("SELECT * FROM prims")?;
        let prims = select.query_map([], |row| {
            let (region, position) = (row.get("region")?, read_position(row.get("position")?));
            let place = Header { region, position, ..Header::default() };
            Ok(Registration { id: row.get("id")?, url: row.get("url")?, place })
        })?;
        Ok(prims.collect::<Result<_, _>>()?)
    }

    pub fn put_prim(&self, Registration { id, url, place }: &Registration) -> Result<()> {
        let mut put = self.0.prepare_cached("REPLACE INTO prims VALUES (?, ?, ?, ?)")?;
        put.execute(params![id, url, place.region, write_position(place.position)])?;
        Ok(())
    }

    /// Leaves the object alone if it has registered another URL since.
    pub fn delete_prim(&self, Registration { id, url, .. }: &Registration) -> Result<()> {
        self.0.prepare_cached("DELETE FROM prims WHERE id = ? AND url = ?")?.execute([id, url])?;
        Ok(())
    }
}
