//! The last hours' residents, on the board and in an island's panel.

use islewatch_app::text;
use islewatch_core::history::Subject;
use leptos::prelude::*;

use crate::charts::Canvas;
use crate::drivers::history::TrendModel;

/// A subject's trend, as a link to its history.
pub fn trend(subject: Signal<Subject>) -> AnyView {
    let TrendModel { trend, comparison, link } = TrendModel::follow(subject);
    view! {
        <a class="trend" href=link title=text!(history_trend_open)>
            <span>{move || trend.read().caption.clone()}</span>
            <b>{comparison}</b>
            <Canvas plot=move || trend.read().plot.clone() />
        </a>
    }
    .into_any()
}
