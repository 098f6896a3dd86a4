//! The last hours' residents, on the board and in an island's panel.

use islewatch_app::history::TrendPlace;
use islewatch_app::text;
use leptos::prelude::*;

use crate::charts::Canvas;
use crate::drivers::history::TrendModel;

/// A trend, as a link to its subject's history.
pub fn trend(place: TrendPlace) -> AnyView {
    let TrendModel { trend, comparison, link } = TrendModel::follow(place);
    view! {
        <a class="trend" href=link title=text!(history_trend_open)>
            <span>{move || trend.read().caption.clone()}</span>
            <b>{comparison}</b>
            <Canvas plot=move || trend.read().plot.clone() />
        </a>
    }
    .into_any()
}
