//! Everything that outlives the process.

pub mod backup;
mod clock;
mod folder;
mod history;
mod migrations;
mod prims;
mod relays;
mod reports;

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use rusqlite::{Connection, OpenFlags, Row, ffi};
use rusqlite_migration::{Migrations, SchemaVersion};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub use folder::{DataPaths, Folder};

/// One connection to `islewatch.sqlite`.
pub struct Database(Connection);

impl Database {
    /// Opens or creates a database, and brings its schema up to date.
    pub fn open(path: &Path) -> Result<Self> {
        let open = || {
            let mut connection = connect(path)?;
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

/// Connects without changing the database, also on a full disk.
fn connect(path: &Path) -> rusqlite::Result<Connection> {
    let connection = Connection::open(path)?;
    // The first read makes the `-shm` file, in which processes share the write-ahead log's index.
    let Err(error) = is_blank(&connection) else { return Ok(connection) };
    let code = error.sqlite_error().map(|error| error.extended_code);
    if !matches!(code, Some(ffi::SQLITE_IOERR_SHMSIZE | ffi::SQLITE_IOERR_SHMOPEN)) {
        return Err(error);
    }
    drop(connection);
    // This VFS keeps the index in memory, and so locks other processes out.
    Connection::open_with_flags_and_vfs(path, OpenFlags::default(), "unix-excl").map_err(|_| error)
}

/// Whether no migration has ever run on a database.
fn is_blank(connection: &Connection) -> rusqlite::Result<bool> {
    connection.query_one("SELECT user_version = 0 FROM pragma_user_version", [], |row| row.get(0))
}

/// Moves everything from the write-ahead log into the database's own file.
fn checkpoint(connection: &Connection) -> Result<()> {
    let is_blocked: bool =
        connection.query_one("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get("busy"))?;
    ensure!(!is_blocked, "another program is in the middle of using it");
    Ok(())
}

/// Reads every row of a query. A damaged one is logged and left out, so that the rest goes on.
fn sound_rows<T>(
    connection: &Connection,
    query: &str,
    read: impl FnMut(&Row) -> rusqlite::Result<T>,
) -> Result<Vec<T>> {
    let mut sound = Vec::new();
    for row in connection.prepare(query)?.query_map([], read)? {
        match row {
            Ok(row) => sound.push(row),
            Err(error @ rusqlite::Error::SqliteFailure(..)) => return Err(error.into()),
            Err(damage) => tracing::warn!("a damaged row of the database is set aside: {damage}"),
        }
    }
    Ok(sound)
}

/// A position or a corner, as a column holds it.
fn write_tuple(tuple: Option<impl Serialize>) -> Option<String> {
    serde_json::to_string(&tuple?).ok()
}

fn read_tuple<T: DeserializeOwned>(json: Option<String>) -> Option<T> {
    serde_json::from_str(&json?).ok()
}
