//! "Go here next".

use islewatch_app::model::{RankingModel, RowModel};
use islewatch_app::text;
use leptos::prelude::*;

pub fn ranking(ranking: &RankingModel) -> impl IntoView + use<> {
    view! {
        <section class=if ranking.is_old { "ranking old" } else { "ranking" } aria-labelledby="next">
            <h2 id="next"><span>{ranking.heading}</span><small>{ranking.note.clone()}</small></h2>
            <ol data-list="ranking" tabindex="-1">{ranking.rows.iter().map(row).collect_view()}</ol>
            <p class="empty" hidden=ranking.why_empty.is_empty()>{ranking.why_empty.clone()}</p>
        </section>
    }
}

fn row(row: &RowModel) -> impl IntoView + use<> {
    let island = &row.island;
    let residents = row.residents.map(|count| count.to_string()).unwrap_or_default();
    let residents_on = text!(ranking_residents_on, count = row.residents.unwrap_or(0));
    let teleport = |link: String| {
        view! { <a class="button" href=link aria-label=text!(ranking_teleport_to, island)>{text!(teleport)}</a> }
    };
    view! {
        <li data-next=island.clone()>
            <b class=row.tone><span>{residents}</span><span class="unseen">{format!(" {residents_on}")}</span></b>
            <a href=row.panel_link.clone() class=if row.has_long_name { "long" } else { "" } dir="auto">
                {island.clone()}
            </a>
            <small>{row.reason.clone()}</small>
            {row.teleport.clone().map(teleport)}
        </li>
    }
}
