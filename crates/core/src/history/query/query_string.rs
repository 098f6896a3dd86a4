//! A [`HistoryQuery`] as the query string of `/api/history`.

use std::fmt;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::{By, HistoryQuery, Subject};
use crate::Moment;
use crate::history::span::{DAY, HOUR, Span, second};

/// The most steps that one query may span: enough for a year of hours.
const MAX_ROWS: i64 = 10_000;

/// Why a query string was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum QueryError {
    #[error("{name}: expected a whole number of seconds, found {found:?}")]
    NotSeconds { name: String, found: String },
    #[error("expected from, to, step, by=island, group or island, found {0:?}")]
    Unknown(String),
    #[error("`from` must come before `to`")]
    Backwards,
    #[error("that is more than {MAX_ROWS} rows: ask for a step of at least {0} seconds")]
    TooManyRows(i64),
}

impl HistoryQuery {
    /// Reads what `Display` writes. Left out, the parts mean everything, for the last day, by hour.
    pub fn parse(text: &str, now: Moment) -> Result<Self, QueryError> {
        let (mut subject, mut by, mut from, mut to) =
            (Subject::Everything, By::Step(HOUR), None, second(now));
        for pair in text.split('&').filter(|pair| !pair.is_empty()) {
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            let value =
                percent_decode_str(&value.replace('+', " ")).decode_utf8_lossy().into_owned();
            let seconds = || {
                let error = |_| QueryError::NotSeconds { name: name.into(), found: value.clone() };
                value.parse::<u32>().map(i64::from).map_err(error)
            };
            match name {
                "from" => from = Some(seconds()?),
                "to" => to = seconds()?,
                "step" => by = By::Step(seconds()?),
                "by" if value == "island" => by = By::Island,
                "group" => subject = Subject::Group(value),
                "island" => subject = Subject::Island(value),
                _ => return Err(QueryError::Unknown(pair.into())),
            }
        }
        let span = Span::new(from.unwrap_or(to - DAY), to);
        let finest = (span.seconds() + MAX_ROWS - 1) / MAX_ROWS;
        match by {
            _ if span.is_empty() => Err(QueryError::Backwards),
            By::Step(step) if step < finest => Err(QueryError::TooManyRows(finest)),
            _ => Ok(Self { subject, span, by }),
        }
    }
}

impl fmt::Display for HistoryQuery {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "from={}&to={}", self.span.from, self.span.to)?;
        match self.by {
            By::Step(seconds) => write!(f, "&step={seconds}")?,
            By::Island => f.write_str("&by=island")?,
        }
        let kind = match self.subject {
            Subject::Everything => return Ok(()),
            Subject::Group(_) => "group",
            Subject::Island(_) => "island",
        };
        write!(f, "&{kind}={}", utf8_percent_encode(self.subject.name(), NON_ALPHANUMERIC))
    }
}
