use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

/// The data folder, which one server uses at a time. Its files hold secrets, so only their owner reads them.
pub struct Folder {
    path: PathBuf,
    _lock: File,
}

impl Folder {
    pub fn claim(path: &Path) -> Result<Self> {
        let claim = || {
            fs::create_dir_all(path)?;
            let lock = open_private(&path.join("lock"))?;
            match lock.try_lock() {
                Err(TryLockError::WouldBlock) => bail!("another Islewatch is using it"),
                locked => locked?,
            }
            let folder = Self { path: path.into(), _lock: lock };
            // SQLite gives its other files the permissions of this one.
            open_private(&folder.database())?;
            Ok(folder)
        };
        claim().with_context(|| format!("cannot use the data folder {}", path.display()))
    }

    pub fn database(&self) -> PathBuf {
        self.path.join("islewatch.sqlite")
    }

    pub fn key(&self) -> PathBuf {
        self.path.join("key")
    }

    /// Writes a file whole or not at all.
    pub fn write_private(&self, path: &Path, text: &str) -> io::Result<()> {
        let draft = self.path.join("draft");
        let mut file = open_private(&draft)?;
        file.set_len(0)?;
        file.write_all(text.as_bytes())?;
        file.sync_all()?;
        fs::rename(draft, path)
    }
}

fn open_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).write(true).open(path)
}
