use islewatch_core::history::Measure;
use leptos::prelude::*;

use super::Shown;
use super::report::Report;
use super::sheet::{number, or_dash, percent};

/// The measures on show, with their labels and their classes.
pub const MEASURES: [(Measure, &str, &str); 3] = [
    (Measure::Residents, "residents", "residents"),
    (Measure::Mentors, "mentors", "mentors"),
    (Measure::WithoutMentor, "without a mentor", "without-mentor"),
];

/// The span's averages, each with how much of the span it rests on.
#[component]
pub fn Summary(report: Shown) -> impl IntoView {
    move || {
        let Report { total, span, .. } = **report.read();
        let observed = |measure| {
            format!("{}% observed", percent(Some(total.share_observed(measure, span.seconds()))))
        };
        let average = |(measure, label, name): (Measure, &str, &'static str)| {
            let peak =
                total.peak(measure).map(|peak| format!("peak {peak} · ")).unwrap_or_default();
            card(
                name,
                number(total.mean(measure)),
                format!("{label} on average"),
                peak + &observed(measure),
            )
        };
        let covered = total.covered().map(|share| percent(Some(share)) + "%").unwrap_or_default();
        view! {
            <dl class="totals">
                {MEASURES.map(average)}
                {card("covered", covered, "of resident time had a mentor".into(), observed(Measure::Mentors))}
            </dl>
        }
    }
}

fn card(name: &'static str, figure: String, label: String, basis: String) -> impl IntoView {
    view! {
        <div data-average=name>
            <dt>{label}<small>{basis}</small></dt>
            <dd>{or_dash(figure)}</dd>
        </div>
    }
}
