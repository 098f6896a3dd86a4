//! A chunk is `version, key`, then for each track `name, group, entries`, each with its length.

use super::ChunkKey;
use super::numbers::{self, Reader};

pub(super) const VERSION: u64 = 1;

/// Why stored history cannot be read. Nothing is written over it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FormatError {
    #[error("the stored history was written by a newer Islewatch")]
    Newer,
    #[error("the stored history is damaged")]
    Damaged,
}

/// One subject's entries within a chunk.
#[derive(Clone, Copy)]
pub(super) struct Track<'a> {
    pub name: &'a str,
    /// The group that an island was last seen in.
    pub group: &'a str,
    pub entries: &'a [u8],
}

impl Track<'_> {
    pub fn write(&self, chunk: &mut Vec<u8>) {
        for part in [self.name.as_bytes(), self.group.as_bytes(), self.entries] {
            numbers::write_bytes(chunk, part);
        }
    }
}

/// A chunk with nothing in it yet.
pub(super) fn start(key: ChunkKey) -> Vec<u8> {
    let mut chunk = Vec::new();
    numbers::write(&mut chunk, &[VERSION, key.into()]);
    chunk
}

/// A chunk's key and body.
pub(super) fn open(chunk: &[u8]) -> Result<(ChunkKey, &[u8]), FormatError> {
    let mut reader = Reader(chunk);
    match reader.number()? {
        VERSION => Ok((reader.number()? as ChunkKey, reader.0)),
        0 => Err(FormatError::Damaged),
        _ => Err(FormatError::Newer),
    }
}

/// The body of the chunk with this key, which is empty if there is none.
pub(super) fn find(chunks: &[Vec<u8>], key: ChunkKey) -> Result<&[u8], FormatError> {
    for chunk in chunks {
        let (found, body) = open(chunk)?;
        if found == key {
            return Ok(body);
        }
    }
    Ok(&[])
}

pub(super) fn tracks(body: &[u8]) -> Result<Vec<Track<'_>>, FormatError> {
    let (mut reader, mut tracks) = (Reader(body), Vec::new());
    while !reader.is_done() {
        tracks.push(Track {
            name: reader.text()?,
            group: reader.text()?,
            entries: reader.bytes()?,
        });
    }
    Ok(tracks)
}
