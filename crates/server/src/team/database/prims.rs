//! Registered prims, in the table `prims`.

use anyhow::Result;
use islewatch_core::wire::Header;
use rusqlite::params;

use super::{Database, read_tuple, sound_rows, write_tuple};
use crate::team::registration::Registration;

impl Database {
    pub fn prims(&self) -> Result<Vec<Registration>> {
        sound_rows(&self.0, "SELECT * FROM prims", |row| {
            let place = Header {
                object_name: None,
                region: row.get("region")?,
                position: read_tuple(row.get("position")?),
                corner: read_tuple(row.get("corner")?),
                shard: row.get("shard")?,
            };
            Ok(Registration { id: row.get("id")?, url: row.get("url")?, place })
        })
    }

    pub fn put_prim(&self, Registration { id, url, place }: &Registration) -> Result<()> {
        let (position, corner) = (write_tuple(place.position), write_tuple(place.corner));
        let mut put = self.0.prepare_cached("REPLACE INTO prims VALUES (?, ?, ?, ?, ?, ?)")?;
        put.execute(params![id, url, place.region, position, corner, place.shard])?;
        Ok(())
    }

    /// Leaves the object alone if it has registered another URL since.
    pub fn delete_prim(&self, Registration { id, url, .. }: &Registration) -> Result<()> {
        self.0.prepare_cached("DELETE FROM prims WHERE id = ? AND url = ?")?.execute([id, url])?;
        Ok(())
    }
}
