//! Reading what users hand over.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Error, Result, ensure};
use islewatch_app::text::Worded;
use islewatch_core::Layout;
use islewatch_core::limits::MAX_TEXT_BYTES;
use islewatch_core::wire::ReadError;

/// A file's bytes, or those of standard input for `None` or `-`.
pub fn bytes(path: Option<&Path>) -> Result<Vec<u8>> {
    match path.filter(|path| *path != "-") {
        Some(path) => File::open(path)
            .map_err(Into::into)
            .and_then(within_limit)
            .with_context(|| format!("cannot read {}", path.display())),
        None => within_limit(io::stdin()),
    }
}

/// UTF-8, unless a byte-order mark says otherwise.
pub fn text(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// The layout in a file, or else the built-in one, with its CSV text.
pub fn layout(path: Option<&Path>) -> Result<(Layout, String)> {
    let Some(path) = path else { return Ok((Layout::built_in(), Layout::BUILT_IN_CSV.into())) };
    let csv = text(&bytes(Some(path))?);
    let layout =
        Layout::from_csv(&csv).map_err(problem).with_context(|| path.display().to_string())?;
    Ok((layout, csv))
}

/// A problem with what was handed over, in the words that the page has for it.
pub fn problem(problem: impl Worded) -> Error {
    Error::msg(problem.words())
}

fn within_limit(source: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= MAX_TEXT_BYTES, ReadError::TooLarge.words());
    Ok(bytes)
}
