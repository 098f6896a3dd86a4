//! The span's averages.

use islewatch_app::history::Average;
use leptos::prelude::*;

use super::Shown;

#[component]
pub fn Averages(report: Shown) -> impl IntoView {
    let card = |Average { name, figure, label, basis }| {
        view! {
            <div data-average=name>
                <dt>{label}<small>{basis}</small></dt>
                <dd>{figure}</dd>
            </div>
        }
    };
    view! { <dl class="totals">{move || report.read().averages().map(card)}</dl> }
}
