//! The secret that writing needs.

use std::{env, fs};

use anyhow::{Context, Result, ensure};
use subtle::ConstantTimeEq;
use uuid::Uuid;

use super::database::Folder;

const VARIABLE: &str = "ISLEWATCH_KEY";
const SAFE_LENGTH: usize = 16;

/// Has no `Debug` or `Display`, so that it cannot slip into a log.
pub struct Key(String);

impl Key {
    /// From the environment, or else from the folder, where it is made if there is none.
    pub fn load(folder: &Folder) -> Result<Self> {
        if let Some(key) = env::var_os(VARIABLE) {
            return Self::parse(&key.to_string_lossy()).context(VARIABLE);
        }
        let path = folder.key();
        let read_or_make = || {
            if !path.try_exists()? {
                folder.write_private(&path, &format!("{}\n", Uuid::new_v4().simple()))?;
            }
            Self::parse(&crate::input::text(&fs::read(&path)?))
        };
        read_or_make().with_context(|| format!("cannot use the key in {}", path.display()))
    }

    pub fn matches(&self, offered: &str) -> bool {
        self.0.as_bytes().ct_eq(offered.as_bytes()).into()
    }

    pub fn reveal(&self) -> &str {
        &self.0
    }

    fn parse(text: &str) -> Result<Self> {
        let key = text.trim();
        let fits_a_url = key.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
        ensure!(fits_a_url && !key.is_empty(), "expected a key of letters, digits, - and _");
        if key.len() < SAFE_LENGTH {
            tracing::warn!("a key of fewer than {SAFE_LENGTH} characters can be guessed");
        }
        Ok(Self(key.into()))
    }
}
