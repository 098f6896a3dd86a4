//! A sensor's report.

use std::fmt;

use super::{Header, ReadError};
use crate::excerpt;
use crate::limits::MAX_NAME_CHARS;
use crate::{Count, clean_name, name_key};

pub(super) const KEYWORD: &str = "NOTIFY~";

/// A sensor's report: `NOTIFY~HI 217~10~0`, or `NOTIFY~HI 217~10` from an older one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notify {
    pub header: Header,
    pub island: String,
    pub count: Count,
    /// What was counted, if the sensor says.
    pub scope: Option<Scope>,
}

/// How much land a sensor counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Region,
    Parcel,
}

impl Scope {
    fn field(self) -> &'static str {
        match self {
            Self::Region => "scope=region",
            Self::Parcel => "scope=parcel",
        }
    }
}

impl Notify {
    /// A report that does not say where it was counted.
    pub fn new(island: &str, count: Count) -> Self {
        Self { header: Header::default(), island: island.into(), count, scope: None }
    }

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
        let island = clean_name(island);
        let is_name = island.chars().count() <= MAX_NAME_CHARS && !name_key(&island).is_empty();
        let has = |scope: &Scope| count.split('~').any(|field| field.trim() == scope.field());
        let scope = [Scope::Region, Scope::Parcel].into_iter().find(has);
        is_name.then_some(Self { header, island, count: Count::parse(count)?, scope })
    }
}

impl fmt::Display for Notify {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{KEYWORD}{}~{}", self.header, self.island, self.count.residents)?;
        match (self.count.mentors, self.scope) {
            (Some(mentors), _) => write!(f, "~{mentors}")?,
            (None, Some(_)) => f.write_str("~")?,
            (None, None) => {}
        }
        self.scope.map_or(Ok(()), |scope| write!(f, "~{}", scope.field()))
    }
}
