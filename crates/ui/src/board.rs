//! The board: the totals, where to go next, and every island.

use islewatch_app::model::{FigureModel, PageModel, TotalsModel};
use islewatch_app::text;
use leptos::prelude::*;

use crate::Dispatch;
use crate::islands::islands;
use crate::panel::panel;
use crate::ranking::ranking;
use crate::toolbar::toolbar;

pub fn board(model: &PageModel, send: Dispatch) -> impl IntoView + use<> {
    let board = &model.board;
    view! {
        {model.awaits_first_report.then(set_up)}
        <div class="board">
            <div class="summary">
                {totals(&board.totals)}
                <div id="board-trend" class="trend-slot" data-label=text!(trend_placeholder)></div>
            </div>
            {ranking(&board.ranking)}
            <div class="all">{toolbar(&model.toolbar, send)} {islands(&board.islands, send)}</div>
        </div>
        {panel(model.panel.as_ref(), send)}
    }
}

pub fn totals(totals: &TotalsModel) -> impl IntoView + use<> {
    let figure = |figure: &FigureModel| {
        view! { <div><dt>{figure.label.clone()}</dt><dd data-total=figure.hook>{figure.number.clone()}</dd></div> }
    };
    view! {
        <dl class=if totals.is_old { "totals old" } else { "totals" }>
            {totals.figures.iter().map(figure).collect_view()}
        </dl>
    }
}

/// What a new server's page shows until its first report.
fn set_up() -> impl IntoView {
    let steps = [text!(set_up_address), text!(set_up_key), text!(set_up_prim)];
    view! {
        <section class="card set-up">
            <h2>{text!(set_up)}</h2>
            <ol>{steps.into_iter().map(|step| view! { <li>{step}</li> }).collect_view()}</ol>
            <p><a class="button" href="?demo">{text!(set_up_demo)}</a></p>
        </section>
    }
}
