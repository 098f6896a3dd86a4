//! When and where mentors were missing.

mod averages;
mod chart;
mod controls;
mod coverage;
mod keeping;
mod past;
mod sensors;
mod sheet;
mod trend;

use std::sync::Arc;

use islewatch_app::history::{HistoryNotice, HistoryReport};
use islewatch_app::text;
use leptos::prelude::*;
pub use trend::trend;

use crate::drivers::history::HistoryModel;

/// The latest report, from which the parts of the view redraw in place.
type Shown = Signal<Arc<HistoryReport>>;

/// The History view.
pub fn view() -> AnyView {
    let model = HistoryModel::open();
    let has_history = Memo::new(move |_| model.choice.read().is_some());
    let notices = Memo::new(move |_| model.notices());
    let notice = |notice: &HistoryNotice| view! { <p class="card problem" role="status">{notice.words()}</p> };
    let no_history = || view! { <p class="empty">{text!(history_of_snapshot)}</p> };
    view! {
        <Show when=move || has_history.get() fallback=no_history>
            <div class="history" aria-busy=move || model.is_busy().to_string()>
                <controls::Controls model />
                {move || notices.read().iter().map(notice).collect_view()}
                <Show when=move || model.is_loading()>
                    <p class="empty" role="status">{text!(history_loading)}</p>
                </Show>
                <Figures model />
                <sensors::Sensors model />
                <keeping::Keeping model />
            </div>
        </Show>
    }
    .into_any()
}

/// The parts that need a report. They are made once, so that the focus and open tables outlast a refresh.
#[component]
fn Figures(model: HistoryModel) -> impl IntoView {
    let has_report = Memo::new(move |_| model.report().is_some());
    move || {
        let first = has_report.get().then(|| untrack(|| model.report()))??;
        let report = Signal::derive(move || model.report().unwrap_or_else(|| Arc::clone(&first)));
        Some(view! {
            <averages::Averages report />
            <chart::ChartCard model report />
            <coverage::Coverage model report />
            <past::Past model report />
        })
    }
}
