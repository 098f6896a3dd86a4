//! A chunk holds one period of some subjects, each as a track.
//!
//! | Format | Chunk | Track, each part with its length |
//! |---|---|---|
//! | 1 | `1, key, tracks` | `name, group, entries` |
//! | 2 | `2, key, tracks`, then a CRC-32 of all that | `id, name, group, entries` |

use std::borrow::Cow;
use std::sync::LazyLock;

use crc::{CRC_32_ISO_HDLC, Crc, Table};

use super::entries::{self, Entry, Format};
use super::error::Unreadable;
use super::key::{ChunkKey, period_of};
use super::numbers::{self, ByteReader};
use crate::name_key;

/// Its table is worked out on first use, or it would add 16 kB to the page's download.
static CRC: LazyLock<Crc<u32, Table<16>>> =
    LazyLock::new(|| Crc::<u32, Table<16>>::new(&CRC_32_ISO_HDLC));

/// Whose a track is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Label<'a> {
    /// An island's id, the name key of a group, or empty for everything.
    pub id: Cow<'a, str>,
    /// The latest name in the chunk's period.
    pub name: Cow<'a, str>,
    /// The latest group of an island.
    pub group: Cow<'a, str>,
}

/// One subject's entries, oldest first. Format 1 could hold two tracks that now have one id.
#[derive(Clone, Debug)]
pub struct Track<'a, E> {
    pub label: Label<'a>,
    pub entries: Vec<E>,
}

impl Label<'_> {
    pub fn to_static(&self) -> Label<'static> {
        let owned = |text: &str| Cow::Owned(text.to_owned());
        Label { id: owned(&self.id), name: owned(&self.name), group: owned(&self.group) }
    }
}

/// Wraps a body as a chunk of the present format.
pub fn seal(key: ChunkKey, body: &[u8]) -> Vec<u8> {
    let mut chunk = Vec::new();
    numbers::write(&mut chunk, &[Format::Two as u64, key.into()]);
    chunk.extend_from_slice(body);
    chunk.extend(CRC.checksum(&chunk).to_le_bytes());
    chunk
}

/// Checks the chunk that is stored under `key`, and gives its format and body.
pub fn open(key: ChunkKey, chunk: &[u8]) -> Result<(Format, ByteReader<'_>), Unreadable> {
    let (format, rest) = match chunk {
        [1, rest @ ..] if !is_sealed_as_format_2(rest) => (Format::One, rest),
        [2, rest @ ..] if is_sealed_as_format_2(rest) => (Format::Two, &rest[..rest.len() - 4]),
        [3..0x80, ..] => return Err(Unreadable::Newer),
        _ => return Err(Unreadable::Damaged),
    };
    let mut body = ByteReader(rest);
    if body.number()? != u64::from(key) {
        return Err(Unreadable::Damaged);
    }
    Ok((format, body))
}

/// Whether what follows the version ends in the checksum that format 2 would give it.
fn is_sealed_as_format_2(after_version: &[u8]) -> bool {
    let Some((content, checksum)) = after_version.split_last_chunk() else { return false };
    let mut hasher = CRC.digest();
    hasher.update(&[Format::Two as u8]);
    hasher.update(content);
    hasher.finalize() == u32::from_le_bytes(*checksum)
}

/// The wanted tracks of a chunk. The entries of the others are not decoded.
pub fn read<'a, E: Entry>(
    key: ChunkKey,
    chunk: &'a [u8],
    is_wanted: &dyn Fn(&Label) -> bool,
) -> Result<Vec<Track<'a, E>>, Unreadable> {
    let (format, mut body) = open(key, chunk)?;
    let mut tracks = Vec::new();
    while !body.is_done() {
        let (label, bytes) = read_track(format, &mut body)?;
        if is_wanted(&label) {
            tracks.push(Track { label, entries: entries::read(format, bytes, period_of(key))? });
        }
    }
    Ok(tracks)
}

/// Whose tracks a chunk holds.
pub fn labels(key: ChunkKey, chunk: &[u8]) -> Result<Vec<Label<'_>>, Unreadable> {
    let (format, mut body) = open(key, chunk)?;
    let mut labels = Vec::new();
    while !body.is_done() {
        labels.push(read_track(format, &mut body)?.0);
    }
    Ok(labels)
}

pub fn write<E: Entry>(key: ChunkKey, tracks: &[Track<E>]) -> Vec<u8> {
    let mut body = Vec::new();
    for Track { label, entries } in tracks {
        for text in [&label.id, &label.name, &label.group] {
            numbers::write_bytes(&mut body, text.as_bytes());
        }
        numbers::write_bytes(&mut body, &entries::write(entries, period_of(key)));
    }
    seal(key, &body)
}

fn read_track<'a>(
    format: Format,
    body: &mut ByteReader<'a>,
) -> Result<(Label<'a>, &'a [u8]), Unreadable> {
    let (id, name) = match format {
        Format::One => {
            let name = body.text()?;
            (name_key(name).into(), name)
        }
        Format::Two => (body.text()?.into(), body.text()?),
    };
    Ok((Label { id, name: name.into(), group: body.text()?.into() }, body.bytes()?))
}
