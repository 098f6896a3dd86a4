//! Every island's tile, by group.

use islewatch_app::model::{GroupModel, IslandsModel, PagerModel, TileModel};
use islewatch_app::{Command, text};
use leptos::ev::MouseEvent;
use leptos::prelude::*;
use leptos::web_sys::Element;

use crate::Dispatch;

pub fn islands(islands: &IslandsModel, send: Dispatch) -> impl IntoView + use<> {
    // One handler serves every tile.
    let open_panel = move |click: MouseEvent| {
        let tile = event_target::<Element>(&click).closest("[data-island]").ok().flatten();
        if let Some(island) = tile.and_then(|tile| tile.get_attribute("data-island")) {
            send(Command::OpenIsland(island));
        }
    };
    view! {
        <div class="islands" data-list="tiles" tabindex="-1" on:click=open_panel>
            {islands.pager.as_ref().map(pager)}
            {islands.groups.iter().map(group).collect_view()}
            <p class="empty" hidden=islands.why_empty.is_empty()>{islands.why_empty}</p>
        </div>
    }
}

pub fn tiles(tiles: &[TileModel], style: String) -> impl IntoView + use<> {
    view! { <div class="tiles" style=style>{tiles.iter().map(tile).collect_view()}</div> }
}

fn group(group: &GroupModel) -> impl IntoView + use<> {
    let fitted =
        |shown: &[TileModel]| tiles(shown, format!("--name:{}", TileModel::width_of(shown)));
    view! {
        <section class="group">
            <h2><bdi>{group.heading.clone()}</bdi><small>{group.subtotal.clone()}</small></h2>
            {fitted(&group.tiles)}
            <details hidden=group.folded.is_empty()>
                <summary>{text!(group_folded, count = group.folded.len())}</summary>
                {fitted(&group.folded)}
            </details>
        </section>
    }
}

fn tile(tile: &TileModel) -> impl IntoView + use<> {
    let residents = tile.residents.map(|count| count.to_string());
    view! {
        <button
            class=["tile ", tile.tone, if tile.is_pinned { " pinned" } else { "" }].concat()
            data-island=tile.island.clone()
            data-residents=residents.clone()
            data-mentors=tile.mentors.map(|count| count.to_string())
            aria-label=tile.sentence.clone()
        >
            <span>{tile.island.clone()}</span>
            <b>{residents.clone().unwrap_or("–".into())}</b>
            <i>{tile.corner.clone()}</i>
        </button>
    }
}

fn pager(pager: &PagerModel) -> impl IntoView + use<> {
    view! {
        <nav class="pager" aria-label=text!(pager)>
            <a class="button" href=pager.previous.clone()>{text!(pager_previous)}</a>
            <span>{pager.position.clone()}</span>
            <a class="button" href=pager.next.clone()>{text!(pager_next)}</a>
        </nav>
    }
}
