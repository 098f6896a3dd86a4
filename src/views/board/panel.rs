//! One island in full, opened by `?island=`.

use islewatch_core::history::Subject;
use islewatch_core::words::span;
use islewatch_core::{Moment, Need, Origin, Tile, is_same_name, links};
use leptos::html::Dialog;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::ranking::surface;
use crate::browser::{self, watch};
use crate::state::{Standing, State};
use crate::views::history::trend;

#[component]
pub fn Panel() -> impl IntoView {
    let state = State::current();
    let dialog = NodeRef::<Dialog>::new();
    let tile = move || {
        let address = state.address.read();
        let name = address.get("island")?;
        state.shown().whole.tiles.iter().find(|tile| is_same_name(&tile.island.name, name)).cloned()
    };
    let tile = Memo::new(move |_| tile());
    let mut opened_for = None;
    watch(move || match (dialog.get(), tile.get()) {
        (Some(dialog), Some(tile)) if !dialog.open() => {
            opened_for = Some(tile.island);
            // The dialog has to be in the document first.
            queue_microtask(move || _ = dialog.show_modal());
        }
        (Some(dialog), None) => {
            dialog.close();
            if let Some(island) = opened_for.take() {
                queue_microtask(move || _ = refocus(&island.name));
            }
        }
        _ => {}
    });
    let close = move || {
        if tile.read_untracked().is_some() {
            state.go(&|address| address.set("island", ""));
        }
    };
    let outside = move |event: web_sys::MouseEvent| {
        if browser::closest(&event, ".sheet").is_none() {
            close();
        }
    };
    let facts = move || {
        let now = state.past.read().as_ref().map_or_else(|| state.now.get(), |past| past.at);
        let fact = |(label, value): (&'static str, String)| view! { <div><dt>{label}</dt><dd>{value}</dd></div> };
        tile.read().iter().flat_map(|tile| facts(state, tile, now)).map(fact).collect_view()
    };
    view! {
        <dialog class="panel" node_ref=dialog aria-labelledby="island" on:close=move |_: web_sys::Event| close() on:click=outside>
            <div class="sheet">
                <h2 id="island">{move || tile.get().map(|it| it.island.name.clone()).unwrap_or_default()}</h2>
                <button class="close" aria-label="Close" on:click=move |_| close()>"×"</button>
                <dl class="facts">{facts}</dl>
                <Actions tile />
                {trend(Memo::new(move |_| Subject::Island(state.address.read().get("island").unwrap_or_default().into())).into())}
            </div>
        </dialog>
    }
}

/// The browser gives the focus back to the tile in the same place, but pinning moves an island.
fn refocus(island: &str) -> Option<()> {
    document().active_element()?.get_attribute("data-island")?;
    let selector = format!("[data-island={}]", web_sys::css::escape(island));
    document().query_selector(&selector).ok()??.unchecked_into::<HtmlElement>().focus().ok()
}

fn facts(state: State, tile: &Tile, now: Moment) -> Vec<(&'static str, String)> {
    let region =
        tile.island.region.clone().unwrap_or_else(|| "not in the layout, so no teleport".into());
    let Some(report) = tile.report else {
        return vec![("Report", "none".into()), ("Region", region)];
    };
    let age = span(now.since(report.counted_at));
    let age = match (state.standing(), tile.is_stale(), report.origin) {
        (_, true, _) => format!("{age} old: out of date"),
        (Standing::Demo, ..) => "simulated, not real".into(),
        (Standing::Snapshot, ..) => "a snapshot, not live".into(),
        (.., Origin::Relay) => format!("its dump changed {age} ago"),
        (.., Origin::Sensor) => format!("{age} ago"),
    };
    let mut facts = vec![
        ("Residents", report.count.residents.to_string()),
        ("Mentors", report.count.mentors.map_or_else(|| "unknown".into(), |it| it.to_string())),
        ("Report", age),
    ];
    let lack =
        if report.count.need() == Need::Alone { "Without a mentor" } else { "Short of mentors" };
    facts.extend(tile.waited().map(|waited| (lack, format!("at least {}", span(waited)))));
    facts.extend(tile.island.capacity.map(|it| {
        ("Capacity", format!("{it}, {}", if tile.is_full() { "full" } else { "not full" }))
    }));
    facts.push(("Region", region));
    facts
}

#[component]
fn Actions(tile: Memo<Option<Tile>>) -> impl IntoView {
    let state = State::current();
    let teleport = move || links::teleport(&tile.get()?.island, surface(state));
    let map = move || links::map(&tile.get()?.island);
    let is_pinned =
        move || tile.read().as_ref().is_some_and(|tile| state.selection.read().is_pinned(tile));
    let pin = move |_| {
        let pinned = untrack(is_pinned);
        if let Some(tile) = tile.get_untracked() {
            state.choose(&|choices| {
                let mut pins = choices.all("pin");
                pins.retain(|pin| !is_same_name(pin, &tile.island.name));
                pins.extend((!pinned).then(|| tile.island.name.clone()));
                choices.set_all("pin", &pins);
            });
        }
    };
    // The line is shown too, to copy by hand where the browser keeps the clipboard to itself.
    let copied = RwSignal::new(None::<String>);
    let copy = move |_| {
        let mark = match untrack(|| state.standing()) {
            Standing::Demo => "(simulated) ",
            Standing::Snapshot => "(not live) ",
            _ => "",
        };
        let line = mark.to_owned()
            + &tile.get_untracked().map(|tile| tile.chat_line()).unwrap_or_default();
        leptos::task::spawn_local(async move {
            let outcome = if browser::copy(&line).await { "Copied" } else { "Select and copy" };
            copied.try_set(Some(format!("{outcome}: {line}")));
        });
    };
    watch(move || {
        state.address.track();
        copied.set(None);
    });
    view! {
        <div class="actions">
            <a class="button primary" href=teleport>"Teleport"</a>
            <a class="button" href=map target="_blank" rel="noreferrer">"Map"</a>
            <button on:click=copy>"Copy for group chat"</button>
            <button on:click=pin>{move || if is_pinned() { "Unpin" } else { "Pin" }}</button>
        </div>
        <p class="hint" role="status">{move || copied.get().unwrap_or_default()}</p>
    }
}
