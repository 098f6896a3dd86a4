//! The data folder. Its files hold secrets, so only their owner can read them.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use tempfile::NamedTempFile;

use super::{Database, checkpoint, connect, is_blank};

/// Where a data folder's files are.
pub struct DataPaths(PathBuf);

/// A data folder that this server has to itself.
pub struct Folder {
    pub paths: DataPaths,
    is_new: bool,
    _lock: File,
}

impl DataPaths {
    pub fn new(folder: &Path) -> Self {
        Self(folder.into())
    }

    pub fn database(&self) -> PathBuf {
        self.0.join("islewatch.sqlite")
    }

    pub fn key(&self) -> PathBuf {
        self.0.join("key")
    }

    fn lock(&self) -> PathBuf {
        self.0.join("lock")
    }
}

impl Folder {
    /// Makes the folder if it is not there, and keeps other servers out of it.
    pub fn lock(path: &Path) -> Result<Self> {
        let lock = || {
            let paths = DataPaths::new(path);
            let is_new = !paths.lock().exists() && !paths.key().exists();
            fs::create_dir_all(path)?;
            let lock = open_private(&paths.lock())?;
            match lock.try_lock() {
                Err(TryLockError::WouldBlock) => bail!("another Islewatch is using it"),
                locked => locked?,
            }
            // SQLite gives its other files the permissions of this one.
            open_private(&paths.database())?;
            Ok(Self { paths, is_new, _lock: lock })
        };
        lock().with_context(|| format!("cannot use the data folder {}", path.display()))
    }

    /// Whether this is the first start of a server here.
    pub fn is_new(&self) -> bool {
        self.is_new
    }

    /// Opens the database, and warns if what an earlier start stored is gone.
    pub fn open_database(&self) -> Result<Database> {
        let path = self.paths.database();
        // If it cannot be read, opening it says why.
        if !self.is_new && connect(&path).and_then(|it| is_blank(&it)) == Ok(true) {
            tracing::warn!(
                "{} was emptied or deleted since the last start, so reports, prims and history \
                 start from nothing. To get them back, restore a backup",
                path.display()
            );
        }
        Database::open(&path)
    }

    /// Replaces the key file, whole or not at all.
    pub fn write_key(&self, key: &str) -> Result<()> {
        let path = self.paths.key();
        let write = || -> io::Result<()> {
            let mut draft = NamedTempFile::new_in(&self.paths.0)?;
            writeln!(draft, "{key}")?;
            draft.as_file().sync_all()?;
            draft.persist(&path)?;
            Ok(())
        };
        write().with_context(|| format!("cannot write the key to {}", path.display()))
    }

    /// Leaves all the data in the database's one file. Call it when nothing more will be written.
    pub fn close(self) -> Result<()> {
        let path = self.paths.database();
        let close = || checkpoint(&connect(&path)?);
        close().with_context(|| {
            format!("keep the -wal file with {}, which cannot take in its data", path.display())
        })
    }
}

fn open_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).write(true).open(path)
}
