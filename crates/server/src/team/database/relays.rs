//! What is known of relays, in the tables `relays` and `relay_objects`.

use std::collections::BTreeSet;

use anyhow::Result;
use islewatch_app::text::Worded;
use islewatch_core::wire::Notice;
use islewatch_core::{LastDump, Moment, Relays};
use rusqlite::{Row, params};

use super::{Database, sound_rows};

impl Database {
    pub(super) fn relays(&self) -> Result<Relays> {
        let objects = sound_rows(&self.0, "SELECT sender FROM relay_objects", |row| row.get(0))?;
        Ok(Relays {
            dumps: sound_rows(&self.0, "SELECT * FROM relays ORDER BY rowid", read_last_dump)?,
            objects,
        })
    }

    /// Stores how the relays differ from what they were `before`.
    pub fn put_relays(&self, before: &Relays, relays: &Relays) -> Result<()> {
        self.0.prepare_cached("DELETE FROM relays")?.execute([])?;
        let mut put = self.0.prepare_cached("INSERT INTO relays VALUES (?, ?, ?, ?, ?)")?;
        for dump in &relays.dumps {
            let notices: Vec<String> = dump.notices.iter().map(Worded::words).collect();
            put.execute(params![
                dump.relay,
                dump.fingerprint.cast_signed(),
                dump.changed_at.millis(),
                dump.heard_at.millis(),
                serde_json::to_string(&notices)?,
            ])?;
        }
        let [held, wanted]: [BTreeSet<&String>; 2] =
            [before, relays].map(|it| it.objects.iter().collect());
        for gone in held.difference(&wanted) {
            self.0.execute("DELETE FROM relay_objects WHERE sender = ?", [gone])?;
        }
        for new in wanted.difference(&held) {
            self.0.execute("REPLACE INTO relay_objects VALUES (?)", [new])?;
        }
        Ok(())
    }
}

fn read_last_dump(row: &Row) -> rusqlite::Result<LastDump> {
    let notices: Vec<String> =
        serde_json::from_str(&row.get::<_, String>("notices")?).unwrap_or_default();
    Ok(LastDump {
        relay: row.get("relay")?,
        fingerprint: row.get("fingerprint").map(i64::cast_unsigned)?,
        changed_at: row.get("changed_at").map(Moment::from_millis)?,
        heard_at: row.get("heard_at").map(Moment::from_millis)?,
        notices: notices.into_iter().map(Notice::FromServer).collect(),
    })
}
