//! Which hours of the week, and which islands, most lack mentors.

use std::ops::Range;

use islewatch_core::history::{Measure, Shift, Subject};
use leptos::prelude::*;

use super::calendar::WEEKDAYS;
use super::report::Report;
use super::sheet::{Export, Folded, Sheet, percent};
use super::{Shown, tables};

/// The shades of need, not counting none.
const SHADES: f64 = 6.0;
const WORST_SHOWN: usize = 10;

#[component]
pub fn Coverage(report: Shown) -> impl IntoView {
    let legend = (1..=SHADES as usize).map(|shade| view! { <i data-shade=shade /> }).collect_view();
    view! {
        <section class="card">
            <header>
                <h2>"Coverage"<small>{move || format!("resident-minutes without a mentor, by hour in {}", report.read().calendar.name)}</small></h2>
                <Export report sheet=tables::shifts />
            </header>
            {move || heat_map(&report.read())}
            <p class="hint shades">
                <span><i data-shade="0" />" none"</span>
                <span>"least "{legend}" most"</span>
                <span><i class="unobserved" />" not observed"</span>
                <span><i class="partly" />" partly observed, and scaled to a whole hour"</span>
            </p>
            <Folded report sheet=tables::shifts />
        </section>
        <div class="pair">
            <Worst report heading="Worst shifts" sheet=tables::worst_shifts />
            <Show when=move || !matches!(report.read().subject, Subject::Island(_))>
                <Worst report heading="Worst islands" sheet=tables::worst_islands />
            </Show>
        </div>
    }
}

#[component]
fn Worst(report: Shown, heading: &'static str, sheet: fn(&Report) -> Sheet) -> impl IntoView {
    let content = move || {
        let report = report.read();
        let none = if report.total.observed(Measure::Mentors) == 0 {
            "No mentor counts in this time."
        } else {
            "There were always enough mentors."
        };
        sheet(&report).table_or(none, WORST_SHOWN)
    };
    view! {
        <section class="card">
            <header><h2>{heading}</h2><Export report sheet /></header>
            {content}
        </section>
    }
}

fn heat_map(report: &Report) -> impl IntoView + use<> {
    let needs = report.shifts.iter().filter_map(|shift| shift.figures.unmentored_minutes_an_hour());
    let scale =
        needs.fold(f64::INFINITY..0.0, |scale, need| scale.start.min(need)..scale.end.max(need));
    let hours = (0..24).map(|hour| view! { <th scope="col">{report.calendar.shift_start(hour).replace(":00", "")}</th> });
    let day = |(name, shifts): (&'static str, &[Shift])| {
        view! { <tr><th scope="row">{name}</th>{shifts.iter().map(|shift| cell(report, shift, &scale)).collect_view()}</tr> }
    };
    view! {
        <table class="heat" aria-label="Resident-minutes without a mentor, by weekday and hour">
            <thead><tr><td />{hours.collect_view()}</tr></thead>
            <tbody>{WEEKDAYS.into_iter().zip(report.shifts.chunks(24)).map(day).collect_view()}</tbody>
        </table>
    }
}

fn cell(report: &Report, shift: &Shift, scale: &Range<f64>) -> impl IntoView + use<> {
    let minutes = shift.figures.unmentored_minutes_an_hour();
    let observed = shift.figures.share_observed(Measure::WithoutMentor, shift.seconds);
    let (class, words) = match minutes {
        None if shift.seconds == 0 => ("", "outside this range".into()),
        None => ("unobserved", "not observed".into()),
        Some(minutes) => (
            if observed < 1.0 { "partly" } else { "" },
            format!(
                "{} resident-minutes without a mentor, {}% observed",
                minutes.round(),
                percent(Some(observed))
            ),
        ),
    };
    view! {
        <td
            class=class
            data-shade=minutes.map(|minutes| shade(minutes, scale))
            style=("--observed", format!("{:.0}%", 100.0 * observed))
            title=format!("{}: {words}", report.calendar.shift(shift))
        >
            {minutes.map(brief).unwrap_or_default()}
        </td>
    }
}

/// The shades span the hours shown, so that the worst stand out even where all are bad.
fn shade(minutes: f64, scale: &Range<f64>) -> usize {
    let share =
        if scale.is_empty() { 0.5 } else { (minutes - scale.start) / (scale.end - scale.start) };
    if minutes > 0.0 { (share * SHADES).ceil().max(1.0) as usize } else { 0 }
}

/// At most four characters.
fn brief(minutes: f64) -> String {
    match minutes {
        ..999.5 => minutes.round().to_string(),
        ..9_950.0 => format!("{:.1}k", minutes / 1e3),
        ..999_500.0 => format!("{:.0}k", minutes / 1e3),
        _ => format!("{:.0}M", minutes / 1e6),
    }
}
