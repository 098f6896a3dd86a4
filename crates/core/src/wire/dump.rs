//! The dump: every slot's count, with no names and no time.

use std::fmt;
use std::hash::Hasher;

use fnv::FnvHasher;

use crate::Count;

/// The counts of every slot, section by section. `None` is no report.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Dump {
    pub sections: Vec<Vec<Option<Count>>>,
}

impl Dump {
    /// The older form, which answers `QUERY ALL`: bare resident counts, where empty reads as no report.
    pub fn without_mentors(&self) -> Self {
        let bare = |cell: &Option<Count>| {
            cell.filter(|it| it.residents > 0).map(|it| Count { mentors: None, ..it })
        };
        Self {
            sections: self.sections.iter().map(|cells| cells.iter().map(bare).collect()).collect(),
        }
    }

    pub fn residents(&self) -> u32 {
        self.sections.iter().flatten().flatten().map(|count| u32::from(count.residents)).sum()
    }

    /// Tells a changed dump from a repeated one. It is stored, so it must never change.
    pub(crate) fn fingerprint(&self) -> u64 {
        fingerprint(&self.to_string())
    }
}

/// A hash that stays the same from one release to the next.
pub(crate) fn fingerprint(text: &str) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(text.as_bytes());
    hasher.finish()
}

/// The dump as a collector sends it.
impl fmt::Display for Dump {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (section, cells) in self.sections.iter().enumerate() {
            f.write_str(if section == 0 { "" } else { "!" })?;
            for (slot, cell) in cells.iter().enumerate() {
                f.write_str(if slot == 0 { "" } else { ", " })?;
                match cell {
                    Some(count) => count.fmt(f)?,
                    None => f.write_str("0")?,
                }
            }
        }
        Ok(())
    }
}
