//! A report's figures as sheets.

use islewatch_core::history::{Aggregate, Measure, Period, Series, Shift, worst};

use super::chart::period_at;
use super::load::HistoryReport;
use crate::history::calendar::utc_stamp;
use crate::history::figures::{number, percent, whole};
use crate::history::sheet::Sheet;
use crate::text;

/// The tables of a report.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReportTable {
    OverTime,
    Coverage,
    WorstShifts,
    WorstIslands,
}

impl ReportTable {
    pub fn name(self) -> &'static str {
        match self {
            Self::OverTime => text!(history_sheet_over_time),
            Self::Coverage => text!(history_sheet_coverage),
            Self::WorstShifts => text!(history_sheet_worst_shifts),
            Self::WorstIslands => text!(history_sheet_worst_islands),
        }
    }
}

impl HistoryReport {
    pub fn sheet(&self, table: ReportTable) -> Sheet {
        let by_shift = |shifts: Vec<&Shift>| {
            let hour = text!(history_column_hour, zone = self.calendar.name);
            let rows = shifts.into_iter().map(|shift| self.shift_row(shift)).collect();
            (need_headings(&hour, text!(history_column_minutes_an_hour)), rows)
        };
        let (headings, rows) = match table {
            ReportTable::OverTime => (
                self.period_headings(),
                self.periods.iter().map(|it| self.period_row(it)).collect(),
            ),
            ReportTable::Coverage => {
                by_shift(self.shifts.iter().filter(|it| it.seconds > 0).collect())
            }
            ReportTable::WorstShifts => {
                let shifts = self.shifts.iter().collect();
                by_shift(worst(
                    shifts,
                    |shift| shift.figures,
                    Aggregate::unmentored_minutes_an_hour,
                ))
            }
            ReportTable::WorstIslands => (
                need_headings(text!(history_column_island), text!(history_column_minutes)),
                self.worst_islands.iter().map(|island| self.island_row(island)).collect(),
            ),
        };
        Sheet {
            name: table.name(),
            headings,
            rows,
            if_empty: self.if_empty(table),
            about: self.title.clone(),
        }
    }

    fn if_empty(&self, table: ReportTable) -> &'static str {
        match (table, self.total.sum(Measure::Lacking)) {
            (ReportTable::OverTime | ReportTable::Coverage, _) => text!(history_no_rows),
            (_, None) => text!(history_no_mentor_counts),
            (ReportTable::WorstShifts, Some(1..)) => text!(history_too_little_to_rank),
            (ReportTable::WorstIslands, Some(1..)) => text!(history_no_rows),
            (_, Some(0)) => text!(history_enough_mentors),
        }
    }

    fn period_headings(&self) -> Vec<String> {
        let from = text!(history_column_from, zone = self.calendar.name);
        let mut headings = vec![
            from.as_str(),
            text!(history_column_from_utc),
            text!(history_column_seconds),
            text!(history_column_observed),
            text!(history_column_mentors_known),
            text!(history_column_islands),
            text!(history_column_average_residents),
            text!(history_column_peak_residents),
            text!(history_column_average_mentors),
            text!(history_column_peak_mentors),
            text!(history_column_average_without_mentor),
            text!(history_column_peak_without_mentor),
        ];
        if !self.last_week.is_empty() {
            headings.extend([
                text!(history_column_last_week),
                text!(history_column_observed_last_week),
            ]);
        }
        headings.into_iter().map(String::from).collect()
    }

    fn period_row(&self, period: &Period) -> Vec<String> {
        let observed =
            |it: &Period, measure| percent(it.figures.share_observed(measure, it.span.seconds()));
        let Period { span, figures } = period;
        let mut row = vec![
            self.calendar.stamp(span.from),
            utc_stamp(span.from),
            span.seconds().to_string(),
            observed(period, Measure::Residents),
            observed(period, Measure::Mentors),
            number(figures.islands()),
        ];
        for measure in [Measure::Residents, Measure::Mentors, Measure::WithoutMentor] {
            row.extend([number(figures.mean(measure)), whole(figures.peak(measure))]);
        }
        if let Some(then) = period_at(&self.last_week, span.from) {
            row.extend([
                number(then.figures.mean(Measure::Residents)),
                observed(then, Measure::Residents),
            ]);
        }
        row
    }

    fn shift_row(&self, shift: &Shift) -> Vec<String> {
        let minutes = shift.figures.unmentored_minutes_an_hour();
        need_row(self.calendar.shift(shift), minutes, &shift.figures, shift.seconds)
    }

    fn island_row(&self, island: &Series) -> Vec<String> {
        let total = island.total();
        need_row(island.island.clone(), total.unmentored_minutes(), &total, self.span.seconds())
    }
}

fn need_headings(what: &str, minutes: &str) -> Vec<String> {
    let headings = [
        what,
        minutes,
        text!(history_column_needed),
        text!(history_column_needed_at_peak),
        text!(history_column_covered),
        text!(history_column_observed),
    ];
    headings.map(String::from).into()
}

fn need_row(what: String, minutes: Option<f64>, figures: &Aggregate, seconds: i64) -> Vec<String> {
    vec![
        what,
        whole(minutes.map(f64::round)),
        whole(minutes.and(figures.mentors_needed())),
        whole(figures.peak(Measure::Lacking)),
        figures.covered().map(percent).unwrap_or_default(),
        percent(figures.share_observed(Measure::Mentors, seconds)),
    ]
}
