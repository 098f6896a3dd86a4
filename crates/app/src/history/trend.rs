//! The last hours' residents, and how the present compares with the usual.

use std::time::Duration;

use islewatch_core::Board;
use islewatch_core::history::{
    Aggregate, Bustle, By, HOUR, HistoryQuery, MINUTE, Measure, Span, Subject, Usual,
};

use super::calendar::Zones;
use super::journal::{JournalReader, JournalStore};
use super::notice::HistoryError;
use super::plot::{Line, Look, Plot};
use crate::text;

const LONGEST: i64 = 6 * HOUR;
const SHORTEST: i64 = 5 * MINUTE;
/// With fewer islands missing than this share, the picture is much the same.
const PARTLY_OBSERVED: f64 = 0.05;
const COLOR: &str = "var(--text)";

/// A small chart with a caption.
#[derive(Clone, Debug, PartialEq)]
pub struct Trend {
    pub caption: String,
    pub plot: Plot,
    subject: Subject,
    usual: Option<Usual>,
}

impl Trend {
    /// A trend that has only words.
    pub fn saying(caption: &str) -> Self {
        Self {
            caption: caption.into(),
            plot: Plot::default(),
            subject: Subject::Everything,
            usual: None,
        }
    }

    pub async fn load<S: JournalStore>(
        reader: &JournalReader<'_, S>,
        subject: Subject,
        now: i64,
        zones: Zones,
    ) -> Result<Self, HistoryError> {
        let span = Span::before(now, LONGEST).rounded_out(MINUTE);
        let query = HistoryQuery { subject: subject.clone(), span, by: By::Step(MINUTE) };
        let rows = reader.answer(&query).await?.into_rows();
        let hours = reader.answer(&Usual::query(subject.clone(), now)).await?.into_rows();

        let total = Aggregate::total(&rows);
        let span = Span::before(now, (now - total.span.from).clamp(SHORTEST, LONGEST));
        let time = text::duration(Duration::from_secs(span.seconds() as u64));
        let mut caption = match (total.peak(Measure::Residents), &subject) {
            (None, _) => text!(history_trend_none).into(),
            (Some(peak), Subject::Group(group)) => text!(history_trend_of_group, group, time, peak),
            (Some(peak), _) => text!(history_trend, time, peak),
        };
        if total.share_missing() >= PARTLY_OBSERVED {
            caption = text!(history_trend_partly_observed, caption);
        }
        let lines = vec![
            Line::peaks(&rows, Measure::Residents, COLOR, Look::Tint),
            Line::means(&rows, Measure::Residents, COLOR, Look::Tint),
            Line::means(&rows, Measure::Residents, COLOR, Look::Solid),
        ];
        // Asking a browser for a zone's offset is slow the first time.
        let usual = if hours.is_empty() { None } else { Usual::of(&hours, now, &zones.slt) };
        Ok(Self { caption, plot: Plot::new(span, lines), subject, usual })
    }

    /// Empty while there is too little history to say.
    pub fn comparison(&self, board: &Board) -> &'static str {
        match self.usual.and_then(|usual| usual.compare(&self.subject, board)) {
            Some(Bustle::Busier) => text!(history_trend_busier),
            Some(Bustle::AsUsual) => text!(history_trend_as_usual),
            Some(Bustle::Quieter) => text!(history_trend_quieter),
            None => "",
        }
    }
}
