//! Which hours of the week, and which islands, most lack mentors.

use islewatch_app::history::{HeatCell, HeatMap, ReportTable, SHADES};
use islewatch_app::text;
use islewatch_core::history::Subject;
use leptos::prelude::*;

use super::Shown;
use super::sheet::{Export, Folded, table_of};
use crate::drivers::history::HistoryModel;

const WORST_SHOWN: usize = 10;

#[component]
pub fn Coverage(model: HistoryModel, report: Shown) -> impl IntoView {
    let map = Memo::new(move |_| report.read().heat_map());
    let shades = (1..=SHADES).map(|shade| view! { <i data-shade=shade /> }).collect_view();
    view! {
        <section class="card">
            <header>
                <h2>{text!(history_coverage)}<small>{move || map.read().unit.clone()}</small></h2>
                <Export model report table=ReportTable::Coverage />
            </header>
            {move || heat_map(map.get())}
            <p class="hint shades">
                <span><i data-shade="0" />" "{text!(history_shade_none)}</span>
                <span>{text!(history_shade_least)}" "{shades}" "{text!(history_shade_most)}</span>
                <span><i class="unobserved" />" "{text!(history_shade_unobserved)}</span>
                <span><i class="partly" />" "{text!(history_shade_partly)}</span>
            </p>
            <Folded report table=ReportTable::Coverage />
        </section>
        <div class="pair">
            <Worst model report heading=text!(history_worst_shifts) table=ReportTable::WorstShifts />
            <Show when=move || !matches!(report.read().subject, Subject::Island(_))>
                <Worst model report heading=text!(history_worst_islands) table=ReportTable::WorstIslands />
            </Show>
        </div>
    }
}

#[component]
fn Worst(
    model: HistoryModel,
    report: Shown,
    heading: &'static str,
    table: ReportTable,
) -> impl IntoView {
    view! {
        <section class="card">
            <header><h2>{heading}</h2><Export model report table /></header>
            {move || table_of(&report.read().sheet(table), WORST_SHOWN)}
        </section>
    }
}

fn heat_map(HeatMap { hours, days, .. }: HeatMap) -> impl IntoView {
    let hours = hours.into_iter().map(|hour| view! { <th scope="col">{hour}</th> });
    let day = |(name, cells): (&'static str, Vec<HeatCell>)| {
        view! { <tr><th scope="row">{name}</th>{cells.into_iter().map(cell).collect_view()}</tr> }
    };
    view! {
        <table class="heat" aria-label=text!(history_heat_map)>
            <thead><tr><td />{hours.collect_view()}</tr></thead>
            <tbody>{days.into_iter().map(day).collect_view()}</tbody>
        </table>
    }
}

fn cell(HeatCell { figure, shade, observed, description }: HeatCell) -> impl IntoView {
    let class = match observed {
        Some(_) if shade.is_none() => "unobserved",
        Some(..1.0) => "partly",
        _ => "",
    };
    let observed = format!("{:.0}%", 100.0 * observed.unwrap_or(0.0));
    view! { <td class=class data-shade=shade style=("--observed", observed) title=description>{figure}</td> }
}
