//! The secret that writing needs.

use std::path::{Path, PathBuf};
use std::{env, fmt, fs};

use anyhow::{Context, Result, ensure};
use subtle::ConstantTimeEq;
use uuid::Uuid;

use super::database::{DataPaths, Folder};
use crate::input;

/// The environment variable that overrides the folder's key.
pub const VARIABLE: &str = "ISLEWATCH_KEY";
const SAFE_LENGTH: usize = 16;

/// The key. It has no `Debug` or `Display`, so that it cannot slip into a log.
pub struct Key(String);

/// Where the operator can look a server's key up.
pub enum KeySource {
    Environment,
    File(PathBuf),
}

impl Key {
    /// The key of a folder's server: the environment's, or else the folder's own, if it has one.
    pub fn find(paths: &DataPaths) -> Result<Option<Self>> {
        if let Some(key) = Self::from_environment()? {
            return Ok(Some(key));
        }
        let path = paths.key();
        let read = || if path.try_exists()? { Self::read(&path).map(Some) } else { Ok(None) };
        read().with_context(|| format!("cannot use the key in {}", path.display()))
    }

    pub fn find_or_make(folder: &Folder) -> Result<Self> {
        let Some(key) = Self::find(&folder.paths)? else {
            let key = Uuid::new_v4().simple().to_string();
            folder.write_key(&key)?;
            return Ok(Self(key));
        };
        if key.0.len() < SAFE_LENGTH {
            tracing::warn!("a key of fewer than {SAFE_LENGTH} characters can be guessed");
        }
        Ok(key)
    }

    pub fn from_environment() -> Result<Option<Self>> {
        let key = env::var_os(VARIABLE).map(|key| Self::parse(&key.to_string_lossy()));
        key.transpose().context(VARIABLE)
    }

    pub fn read(file: &Path) -> Result<Self> {
        Self::parse(&input::text(&fs::read(file)?))
    }

    pub fn parse(text: &str) -> Result<Self> {
        let key = text.trim();
        let fits_a_url = key.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
        ensure!(fits_a_url && !key.is_empty(), "expected a key of letters, digits, - and _");
        Ok(Self(key.into()))
    }

    pub fn matches(&self, offered: &str) -> bool {
        self.0.as_bytes().ct_eq(offered.as_bytes()).into()
    }

    /// A short key is left alone, because it may be an ordinary word of the text.
    pub fn hide_in(&self, text: String) -> String {
        if self.0.len() < SAFE_LENGTH { text } else { text.replace(&self.0, "KEY") }
    }

    pub fn reveal(&self) -> &str {
        &self.0
    }
}

impl KeySource {
    pub fn of(folder: &Folder) -> Self {
        match env::var_os(VARIABLE) {
            Some(_) => Self::Environment,
            None => Self::File(folder.paths.key()),
        }
    }
}

impl fmt::Display for KeySource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Environment => write!(f, "the environment variable {VARIABLE}"),
            Self::File(path) => write!(f, "the file {}", path.display()),
        }
    }
}
