use islewatch_core::history::{Aggregate, Measure, Period};
use leptos::prelude::*;

use super::Shown;
use super::chart::period_at;
use super::sheet::{number, percent};
use super::summary::MEASURES;

/// The chart's legend, with the figures of the period under the crosshair.
#[component]
pub fn Readout(report: Shown, period: Memo<Option<Period>>) -> impl IntoView {
    let content = move || {
        let (report, period) = (report.read(), period.get());
        let key = |class: &'static str,
                   label: &'static str,
                   measure,
                   figures: Option<Aggregate>| {
            view! { <li class=class>{label}" "<b>{figures.map(|it| value(&it, measure)).unwrap_or_default()}</b></li> }
        };
        let mut keys = Vec::from(MEASURES.map(|(measure, label, class)| {
            key(class, label, measure, period.map(|it| it.figures))
        }));
        if !report.last_week.is_empty() {
            let then = period.and_then(|period| period_at(&report.last_week, period.span.from));
            let is_gap = report.last_week.iter().all(|period| period.figures.is_gap());
            let label = if is_gap { "last week was not observed" } else { "residents last week" };
            keys.push(key("last-week", label, Measure::Residents, then.map(|it| it.figures)));
        }
        let when = report.calendar.span(period.map_or(report.span, |period| period.span));
        view! { <p>{when}{period.map(basis).unwrap_or_default()}</p> <ul>{keys}</ul> }
    };
    view! { <div class="readout" aria-live=move || period.read().is_some().then_some("polite")>{content}</div> }
}

fn value(figures: &Aggregate, measure: Measure) -> String {
    match (figures.mean(measure), figures.peak(measure)) {
        (Some(mean), Some(peak)) if mean < peak as f64 => {
            format!("{}, peak {peak}", number(Some(mean)))
        }
        (_, Some(peak)) => peak.to_string(),
        _ if figures.is_gap() => "–".into(),
        _ => "unknown".into(),
    }
}

fn basis(Period { span, figures }: Period) -> String {
    if figures.is_gap() {
        return " · not observed".into();
    }
    let observed = percent(Some(figures.share_observed(Measure::Residents, span.seconds())));
    format!(" · {observed}% observed · islands reporting: {}", number(figures.islands()))
}
