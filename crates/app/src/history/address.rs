//! What the address asks of history, so that any view of it can be shared.

use islewatch_core::history::{DAY, HOUR, Span, Subject, WEEK};

use crate::{Params, text};

/// History's part of the page's address.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HistoryAddress {
    /// The [fingerprint](super::JournalId::fingerprint) of the journal that the address was made for.
    pub journal: Option<String>,
    /// One of the board's sources, counted from 1.
    pub source: Option<usize>,
    pub subject: Subject,
    /// How much ends at the present or, beside `span`, the range that was paged back.
    pub range: Option<TimeRange>,
    pub span: Option<Span>,
    /// The second whose board is on show.
    pub moment: Option<i64>,
    pub local_time: bool,
    pub last_week: bool,
    /// The parameters that could not be read, with their values.
    pub unreadable: Vec<(&'static str, String)>,
}

/// A length of time that has a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeRange {
    Hour,
    SixHours,
    Day,
    Week,
    Month,
    Year,
}

impl TimeRange {
    pub const ALL: [Self; 6] =
        [Self::Hour, Self::SixHours, Self::Day, Self::Week, Self::Month, Self::Year];

    pub fn seconds(self) -> i64 {
        match self {
            Self::Hour => HOUR,
            Self::SixHours => 6 * HOUR,
            Self::Day => DAY,
            Self::Week => WEEK,
            Self::Month => 30 * DAY,
            Self::Year => 365 * DAY,
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Hour => text!(history_range_hour),
            Self::SixHours => text!(history_range_six_hours),
            Self::Day => text!(history_range_day),
            Self::Week => text!(history_range_week),
            Self::Month => text!(history_range_month),
            Self::Year => text!(history_range_year),
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Hour => "hour",
            Self::SixHours => "6-hours",
            Self::Day => "day",
            Self::Week => "week",
            Self::Month => "month",
            Self::Year => "year",
        }
    }
}

impl HistoryAddress {
    pub fn read(params: &Params) -> Self {
        let second = |name| params.number::<u32>(name).map(i64::from);
        let span = second("from").zip(second("to")).map(|(from, to)| Span::new(from, to));
        let mut address = Self {
            journal: params.text("history"),
            source: params.number("of-source"),
            // A tile's address names an island as `island`.
            subject: match params.text("island") {
                Some(name) => Subject::Island(name),
                None => read_subject(params.get("of").unwrap_or_default()),
            },
            range: TimeRange::ALL
                .into_iter()
                .find(|range| params.get("range") == Some(range.name())),
            span: span.filter(|span| !span.is_empty()),
            moment: second("moment"),
            local_time: params.get("zone") == Some("local"),
            last_week: params.get("compare") == Some("week"),
            unreadable: Vec::new(),
        };
        for (name, understood) in address.values() {
            if let Some(given) = params.text(name).filter(|_| understood.is_empty()) {
                address.unreadable.push((name, given));
            }
        }
        address
    }

    /// Sets or removes each of history's parameters, and leaves the others alone.
    pub fn write(&self, params: &mut Params) {
        params.set("island", "");
        for (name, value) in self.values() {
            params.set(name, &value);
        }
        for (name, value) in &self.unreadable {
            params.set(name, value);
        }
    }

    /// Each parameter with its value, which is empty for the default.
    fn values(&self) -> [(&'static str, String); 9] {
        let number = |number: Option<i64>| number.map(|it| it.to_string()).unwrap_or_default();
        let flag = |is_on: bool, value: &str| if is_on { value.into() } else { String::new() };
        [
            ("history", self.journal.clone().unwrap_or_default()),
            ("of-source", number(self.source.map(|source| source as i64))),
            ("of", write_subject(&self.subject)),
            ("range", self.range.map_or("", TimeRange::name).into()),
            ("from", number(self.span.map(|span| span.from))),
            ("to", number(self.span.map(|span| span.to))),
            ("moment", number(self.moment)),
            ("zone", flag(self.local_time, "local")),
            ("compare", flag(self.last_week, "week")),
        ]
    }
}

pub(super) fn read_subject(value: &str) -> Subject {
    match value.split_once(':').filter(|(_, name)| !name.trim().is_empty()) {
        Some(("group", name)) => Subject::Group(name.into()),
        Some(("island", name)) => Subject::Island(name.into()),
        _ => Subject::Everything,
    }
}

pub(super) fn write_subject(subject: &Subject) -> String {
    match subject {
        Subject::Everything => String::new(),
        Subject::Group(name) => format!("group:{name}"),
        Subject::Island(name) => format!("island:{name}"),
    }
}
