//! What the address asks of history, so that any view of it can be shared.

use std::rc::Rc;

use islewatch_core::history::{DAY, HOUR, MINUTE, Resolution, Span, Subject, WEEK, YEAR};
use leptos::prelude::*;

use crate::browser::watch;
use crate::history::Journal;
use crate::state::{Params, State};

/// Each range's name in the address, its label and its seconds.
pub const RANGES: [(&str, &str, i64); 6] = [
    ("hour", "Hour", HOUR),
    ("6-hours", "6 hours", 6 * HOUR),
    ("day", "Day", DAY),
    ("week", "Week", WEEK),
    ("month", "Month", 30 * DAY),
    ("year", "Year", 365 * DAY),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    /// Counted from 1, or 0 for the whole board.
    pub source: usize,
    pub subject: Subject,
    pub when: When,
    pub local_time: bool,
    pub last_week: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum When {
    /// The last week or, while there is less history than that, a range that it fills better.
    Lately,
    Last(i64),
    Between(Span),
}

impl Question {
    pub fn follow(state: State) -> Memo<Self> {
        // An island's panel and its tile name it as `island`, which would reopen the panel later.
        watch(move || {
            let island =
                state.address.read().get("island").map(|name| Subject::Island(name.into()));
            if let Some(island) = island {
                state.amend(&|address| {
                    address.set("island", "");
                    address.set("of", &subject_value(&island));
                });
            }
        });
        Memo::new(move |_| Self::of(&state.address.read()))
    }

    fn of(address: &Params) -> Self {
        let between = address
            .number("from")
            .zip(address.number("to"))
            .map(|(from, to)| Span::new(from.into(), to.into()));
        let last = RANGES.iter().find(|(name, ..)| address.get("range") == Some(name));
        Self {
            source: address.number("of-source").unwrap_or(0) as usize,
            subject: match address.get("of").and_then(|of| of.split_once(':')) {
                Some(("group", name)) => Subject::Group(name.into()),
                Some(("island", name)) => Subject::Island(name.into()),
                _ => Subject::Everything,
            },
            when: match (between.filter(|span| !span.is_empty()), last) {
                (Some(span), _) => When::Between(span),
                (_, Some((.., seconds))) => When::Last(*seconds),
                _ => When::Lately,
            },
            local_time: address.get("zone") == Some("local"),
            last_week: address.get("compare") == Some("week"),
        }
    }

    pub fn journal(&self, state: State) -> Option<Rc<Journal>> {
        let journals = state.history.journals();
        journals.get(self.source).or(journals.first()).cloned()
    }
}

/// The value of `of` in the address.
pub fn subject_value(subject: &Subject) -> String {
    match subject {
        Subject::Everything => String::new(),
        Subject::Group(name) => format!("group:{name}"),
        Subject::Island(name) => format!("island:{name}"),
    }
}

/// Shows a fixed span. The back button returns from it.
pub fn go_to(state: State, span: Span) {
    state.go(&|address| {
        address.set("from", &span.from.to_string());
        address.set("to", &span.to.to_string());
    });
}

/// What is shown for a span that was asked for: a minute to a year of the past, in whole steps.
pub fn showable(span: Span, now: i64) -> Span {
    let to = span.to.min(now);
    let span = Span::new(span.from.clamp(to - YEAR, to - MINUTE), to);
    // Changes have expired by then, and an hour cannot be split.
    let step = if span.from < now - WEEK { HOUR } else { Resolution::of(span).step() };
    let span = span.rounded_out(step);
    Span::new(span.from, span.to.min(now))
}
