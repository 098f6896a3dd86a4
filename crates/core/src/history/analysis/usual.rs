//! Whether the present is busier or quieter than this hour usually is.

use crate::Board;
use crate::history::aggregate::{Aggregate, Measure};
use crate::history::instant_totals::InstantTotals;
use crate::history::query::{By, HistoryQuery, Subject};
use crate::history::span::{DAY, HOUR, Span, floor};

/// How many days back to look, and on how many of them half the hour must have been observed.
const DAYS: i64 = 14;
const ENOUGH_DAYS: usize = 3;
/// A difference counts from this share of the usual figure, and from this many residents.
const MARGIN: f64 = 0.2;
const MARGIN_RESIDENTS: f64 = 2.0;

/// What this hour of the day was like on recent days.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Usual {
    residents: f64,
    islands: f64,
}

/// How the present compares with the usual.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bustle {
    Quieter,
    AsUsual,
    Busier,
}

impl Usual {
    /// Asks for the rows that [`Self::of`] needs. The answer holds for the rest of the hour.
    pub fn query(subject: Subject, now: i64) -> HistoryQuery {
        HistoryQuery {
            subject,
            span: Span::before(floor(now, HOUR), DAYS * DAY + HOUR),
            by: By::Step(HOUR),
        }
    }

    /// `None` until there is enough history to say. `offset_at` gives a time zone's offset from UTC.
    pub fn of(hours: &[Aggregate], now: i64, offset_at: &dyn Fn(i64) -> i64) -> Option<Self> {
        let (hour, offset) = (floor(now, HOUR), offset_at(now));
        let (mut total, mut days) = (Aggregate::default(), 0);
        for back in 1..=DAYS {
            let then = hour - back * DAY;
            let then = then + offset - offset_at(then);
            let row = hours.iter().find(|row| floor(row.span.from, HOUR) == then);
            if let Some(row) = row.filter(|row| row.observed(Measure::Residents) >= HOUR / 2) {
                total.add(row);
                days += 1;
            }
        }
        let usual = Self { residents: total.mean(Measure::Residents)?, islands: total.islands()? };
        (days >= ENOUGH_DAYS).then_some(usual)
    }

    /// `None` when many more or fewer islands report than usual: dead sensors are not a quiet hour.
    pub fn compare(&self, subject: &Subject, board: &Board) -> Option<Bustle> {
        let InstantTotals { residents, islands, .. } =
            InstantTotals::of_tiles(subject.tiles(board));
        let comparable = (f64::from(islands) - self.islands).abs() <= MARGIN * self.islands;
        let margin = MARGIN_RESIDENTS.max(MARGIN * self.residents);
        comparable.then_some(match f64::from(residents) - self.residents {
            more if more > margin => Bustle::Busier,
            more if more < -margin => Bustle::Quieter,
            _ => Bustle::AsUsual,
        })
    }
}
