//! A backup is a copy of the database with one more table, which carries the key.
//!
//! A server that starts on a backup moves the key into its folder, and drops that table.

use std::path::{self, Path};

use anyhow::{Context, Result, ensure};
use rusqlite::{Connection, ErrorCode};

use super::{Database, Folder, connect, is_blank};

/// Copies a database, which may be in use, to a new private file that appears whole or not at all.
pub fn write(database: &Path, key: Option<&str>, file: &Path) -> Result<()> {
    ensure!(!file.try_exists()?, "it exists already: choose another name, or delete it first");
    let source = open_source(database)?;
    // SQLite would read a relative name that starts with `file:` as a URI.
    let file = path::absolute(file)?;
    let folder = file.parent().context("expected a file's name")?;
    let draft = tempfile::Builder::new().prefix(".unfinished-backup-").tempfile_in(folder)?;

    // This reads in one transaction. SQLite's backup API starts over at each write, and may never end.
    source.execute("VACUUM INTO ?", [draft.path().to_str().context("expected a UTF-8 path")?])?;
    if let Some(key) = key {
        let copy = Connection::open(draft.path())?;
        copy.execute("CREATE TABLE IF NOT EXISTS backup_key (key TEXT NOT NULL) STRICT", [])?;
        copy.execute("REPLACE INTO backup_key (rowid, key) VALUES (1, ?)", [key])?;
    }
    draft.as_file().sync_all()?;
    draft.persist_noclobber(file).map_err(|failure| failure.error)?;
    Ok(())
}

/// If the database is a restored backup, makes its key the folder's.
pub fn restore_key(Database(connection): &Database, folder: &Folder) -> Result<()> {
    if connection.table_exists(None, "backup_key")? {
        let key: String =
            connection.query_one("SELECT key FROM backup_key", [], |row| row.get(0))?;
        folder.write_key(&key)?;
        connection.execute("DROP TABLE backup_key", [])?;
        tracing::info!("restored a backup, and put its key in {}", folder.paths.key().display());
    }
    Ok(())
}

/// Runs no migration, because an older server may be using the database.
fn open_source(path: &Path) -> Result<Connection> {
    let name = path.display();
    ensure!(path.try_exists()?, "there is no {name}: give the server's folder with --data");
    let source = connect(path).map_err(|error| {
        let advice = match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy) => " (restart a server that started on a full disk)",
            _ => "",
        };
        anyhow::Error::new(error).context(format!("cannot read {name}{advice}"))
    })?;
    ensure!(!is_blank(&source)?, "{name} is empty");
    Ok(source)
}
