//! A report's figures as sheets.

use islewatch_core::history::{Aggregate, Measure, Period, Series, Shift, worst};

use super::calendar::stamp;
use super::chart::period_at;
use super::report::Report;
use super::sheet::{Sheet, number, percent, whole};
use super::summary::MEASURES;

pub fn over_time(report: &Report) -> Sheet {
    let mut headings = vec![format!("From ({})", report.calendar.name)];
    headings.extend(
        ["From (UTC)", "Seconds", "Observed %", "Mentors known %", "Islands reporting"]
            .map(String::from),
    );
    headings.extend(
        MEASURES
            .iter()
            .flat_map(|(_, label, _)| [format!("Average {label}"), format!("Peak {label}")]),
    );
    if !report.last_week.is_empty() {
        headings.extend(["Average residents last week", "Observed % last week"].map(String::from));
    }
    let observed = |period: &Period, measure| {
        percent(Some(period.figures.share_observed(measure, period.span.seconds())))
    };
    let row = |period @ Period { span, figures }: &Period| {
        let mut row =
            vec![report.calendar.stamp(span.from), stamp(span.from), span.seconds().to_string()];
        row.extend([
            observed(period, Measure::Residents),
            observed(period, Measure::Mentors),
            number(figures.islands()),
        ]);
        row.extend(MEASURES.iter().flat_map(|(measure, ..)| {
            [number(figures.mean(*measure)), whole(figures.peak(*measure))]
        }));
        if let Some(then) = period_at(&report.last_week, span.from.max(report.span.from)) {
            row.extend([
                number(then.figures.mean(Measure::Residents)),
                observed(&then, Measure::Residents),
            ]);
        }
        row
    };
    Sheet { name: "counts over time", headings, rows: report.periods.iter().map(row).collect() }
}

pub fn shifts(report: &Report) -> Sheet {
    shift_sheet(
        "coverage",
        report,
        report.shifts.iter().filter(|shift| shift.seconds > 0).collect(),
    )
}

pub fn worst_shifts(report: &Report) -> Sheet {
    let worst = worst(
        report.shifts.iter().collect(),
        |shift| shift.figures,
        Aggregate::unmentored_minutes_an_hour,
    );
    shift_sheet("worst shifts", report, worst)
}

pub fn worst_islands(report: &Report) -> Sheet {
    let row = |island: &Series| {
        let total = island.total();
        need(island.island.clone(), total.unmentored_minutes(), &total, report.span.seconds())
    };
    let headings = need_headings("Island", "");
    Sheet { name: "worst islands", headings, rows: report.worst_islands.iter().map(row).collect() }
}

fn shift_sheet(name: &'static str, report: &Report, shifts: Vec<&Shift>) -> Sheet {
    let row = |it: &Shift| {
        need(
            report.calendar.shift(it),
            it.figures.unmentored_minutes_an_hour(),
            &it.figures,
            it.seconds,
        )
    };
    let headings = need_headings(&format!("Hour ({})", report.calendar.name), " in the hour");
    Sheet { name, headings, rows: shifts.into_iter().map(row).collect() }
}

fn need_headings(what: &str, per: &str) -> Vec<String> {
    let minutes = &format!("Resident-minutes without a mentor{per}");
    [what, minutes, "More mentors needed", "At the peak", "Had a mentor %", "Observed %"]
        .map(String::from)
        .into()
}

fn need(what: String, minutes: Option<f64>, figures: &Aggregate, seconds: i64) -> Vec<String> {
    vec![
        what,
        whole(minutes.map(f64::round)),
        whole(figures.mentors_needed()),
        whole(figures.peak(Measure::Lacking)),
        percent(figures.covered()),
        percent(Some(figures.share_observed(Measure::Mentors, seconds))),
    ]
}
