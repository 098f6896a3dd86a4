use std::fmt;

use super::{Header, ReadError};
use crate::Count;
use crate::limits::MAX_NAME_CHARS;
use crate::words::excerpt;

pub(super) const KEYWORD: &str = "NOTIFY~";

/// A sensor's report: `NOTIFY~HI 217~10~0`, or `NOTIFY~HI 217~10` from an older one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notify {
    pub header: Header,
    pub island: String,
    pub count: Count,
}

impl Notify {
    /// Reads every report in a text, each with the header above it.
    pub fn read_all(text: &str) -> Result<Vec<Self>, ReadError> {
        let mut header = Header::default();
        let mut reports = Vec::new();
        for line in text.split(['\n', '\r']) {
            if !header.take_line(line)
                && let Some((_, fields)) = line.split_once(KEYWORD)
            {
                let report = Self::from_fields(fields, std::mem::take(&mut header));
                reports.push(report.ok_or_else(|| ReadError::BadReport(excerpt(line)))?);
            }
        }
        Ok(reports)
    }

    fn from_fields(fields: &str, header: Header) -> Option<Self> {
        let (island, count) = fields.split_once('~')?;
        let island = island.trim();
        let is_name = (1..=MAX_NAME_CHARS).contains(&island.chars().count())
            && !island.contains(char::is_control);
        is_name.then_some(Self { header, island: island.into(), count: Count::parse(count)? })
    }
}

impl fmt::Display for Notify {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{KEYWORD}{}~{}", self.header, self.island, self.count.residents)?;
        self.count.mentors.map_or(Ok(()), |mentors| write!(f, "~{mentors}"))
    }
}
