//! `islewatch backup`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::team::database::{DataPaths, backup};
use crate::team::key::{self, Key};

/// Copy the database and the key into one new file, also while the server runs
#[derive(clap::Args)]
#[command(after_help = "To restore, copy FILE into an empty data folder as islewatch.sqlite.")]
pub struct Options {
    /// The file to write, which must not exist yet
    file: PathBuf,
    /// The server's data folder
    #[arg(long, value_name = "DIR", default_value = super::DEFAULT_DATA)]
    data: PathBuf,
}

pub fn run(options: &Options) -> Result<()> {
    let (paths, file) = (DataPaths::new(&options.data), options.file.display());
    let key = Key::find(&paths)?;
    backup::write(&paths.database(), key.as_ref().map(Key::reveal), &options.file)
        .with_context(|| format!("cannot back up to {file}"))?;
    let about_key = match key {
        Some(_) => "Keep it private: it holds your key.".into(),
        None => format!("It holds no key: the folder has none, and {} is not set.", key::VARIABLE),
    };
    Ok(writeln!(io::stdout(), "Wrote {file}. {about_key}")?)
}
