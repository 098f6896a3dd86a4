//! Everything that outlives the process.

mod folder;
mod history;
mod migrations;
mod prims;
mod reports;

use std::path::Path;

use anyhow::{Context, Result, bail};
use rusqlite::Connection;
use rusqlite_migration::{Migrations, SchemaVersion};

pub use folder::Folder;

pub struct Database(Connection);

impl Database {
    pub fn open(path: &Path) -> Result<Self> {
        let open = || {
            let mut connection = Connection::open(path)?;
            let migrations = Migrations::from_slice(migrations::ALL);
            if let SchemaVersion::Outside(_) = migrations.current_version(&connection)? {
                bail!("it was written by a newer Islewatch");
            }
            // FULL makes a commit outlast a power cut as well as a crash.
            connection.execute_batch(
                "PRAGMA journal_mode = WAL;
                 PRAGMA synchronous = FULL;
                 PRAGMA journal_size_limit = 8388608;",
            )?;
            migrations.to_latest(&mut connection)?;
            Ok(Self(connection))
        };
        open().with_context(|| format!("cannot open the database {}", path.display()))
    }

    /// Does all of `work` or none of it, on one view of the data.
    pub fn atomically<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let transaction = self.0.unchecked_transaction()?;
        let done = work()?;
        transaction.commit()?;
        Ok(done)
    }

    #[cfg(test)]
    pub fn bytes(&self) -> i64 {
        let size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
        self.0.query_one(size, [], |row| row.get(0)).unwrap()
    }
}

fn write_position(position: Option<[u16; 3]>) -> Option<String> {
    serde_json::to_string(&position?).ok()
}

fn read_position(json: Option<String>) -> Option<[u16; 3]> {
    serde_json::from_str(&json?).ok()
}
