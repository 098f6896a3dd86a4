use islewatch_core::{Freshness, Totals as Sums};
use leptos::prelude::*;

use crate::state::{Picture, State};

#[component]
pub fn Totals() -> impl IntoView {
    let state = State::current();
    move || {
        let Picture { totals, freshness, .. } = *state.shown();
        let (reports, knows_mentors) = (totals.reporting > 0, totals.knows_mentors());
        let figures = vec![
            figure(
                "residents",
                reports.then_some(totals.residents),
                if totals.residents == 1 { "resident" } else { "residents" }.into(),
            ),
            figure("mentors", knows_mentors.then_some(totals.mentors), mentors_label(totals)),
            figure(
                "without-mentor",
                knows_mentors.then_some(totals.without_mentor),
                "without a mentor".into(),
            ),
            figure(
                "reporting",
                reports.then_some(totals.reporting),
                reporting_label(totals, freshness),
            ),
        ];
        view! { <dl class="totals" class:old=freshness == Freshness::Stale>{figures}</dl> }
    }
}

/// What nobody has counted is a dash, never a zero.
fn figure(name: &'static str, number: Option<u32>, label: String) -> impl IntoView {
    view! {
        <div>
            <dt>{label}</dt>
            <dd data-total=name>{number.map_or_else(|| "–".into(), |number| number.to_string())}</dd>
        </div>
    }
}

/// Older sensors cannot count mentors, so there may be more.
fn mentors_label(totals: Sums) -> String {
    match totals.mentors_unknown {
        0 if totals.mentors == 1 => "mentor",
        0 => "mentors",
        _ if totals.mentors == 1 => "mentor seen",
        _ if totals.knows_mentors() => "mentors seen",
        _ => "mentors unknown",
    }
    .into()
}

fn reporting_label(totals: Sums, freshness: Freshness) -> String {
    match totals.stale {
        0 if totals.reporting == 1 => "island reporting".into(),
        0 => "islands reporting".into(),
        _ if freshness == Freshness::Stale => "were reporting".into(),
        stale => format!("reporting, {stale} stale"),
    }
}
