use islewatch_core::Freshness;
use islewatch_core::words::{counted, span};
use leptos::prelude::*;

use crate::browser::storage;
use crate::feed::layout::{Origin, adopt};
use crate::state::{Input, Listed, Sources, Standing, State};

#[component]
pub fn SourceList() -> impl IntoView {
    let state = State::current();
    move || match state.input.get() {
        Input::Sources(sources) => {
            let rows = sources.urls.iter().enumerate().map(|(index, url)| view! { <SourceRow index name=url.clone() removable=sources.listed != Listed::ByServer /> });
            view! { <ol class="sources">{rows.collect_view()}</ol><Whose sources /> }.into_any()
        }
        other => {
            let name = match other {
                Input::Demo => "The simulated network",
                Input::Fragment => "The dump in the address",
                _ => "What you loaded",
            };
            view! { <ol class="sources"><SourceRow index=0 name=name.into() removable=false /></ol> }.into_any()
        }
    }
}

#[component]
fn SourceRow(index: usize, name: String, removable: bool) -> impl IntoView {
    let state = State::current();
    let url = name.clone();
    let remove = move |_| edit_sources(state, &|urls| urls.retain(|it| *it != url));
    let raw_text = move || {
        state.feed.track();
        let text = state.raw_texts.read_value().get(index).cloned();
        text.filter(|text| !text.is_empty()).unwrap_or_else(|| "Nothing yet.".into())
    };
    let failure = move || {
        state.feed.read().sources().get(index)?.failure().map(|why| format!("It failed: {why}."))
    };
    view! {
        <li>
            <code>{name.clone()}</code>
            {removable.then(|| view! { <button aria-label=format!("Remove {name}") on:click=remove>"Remove"</button> })}
            <p>{move || condition(state, index)}</p>
            <p class="problem">{failure}</p>
            <details><summary>"Its last text"</summary><pre tabindex="0">{raw_text}</pre></details>
        </li>
    }
}

fn condition(state: State, index: usize) -> Option<String> {
    let (feed, now) = (state.feed.read(), state.now.get());
    let sources = feed.sources().get(index..=index)?;
    let board = feed.board_of(sources, now);
    let word = match (state.present_standing(), Freshness::of(sources, &board, now)) {
        (_, Freshness::Connecting) => return Some("Connecting…".into()),
        (_, Freshness::Stale) => "Not live",
        (Standing::Demo, _) => "Simulated",
        (Standing::Snapshot, _) => "Snapshot",
        (_, Freshness::Live) => "Live",
    };
    let heard = sources[0]
        .heard()
        .map_or_else(|| "nothing heard".into(), |at| format!("heard {} ago", span(now.since(at))));
    Some(format!("{word} · {heard} · {}", counted(board.totals().reporting, "island")))
}

/// Says whose list this is. A link's sources are never saved unless the user asks.
#[component]
fn Whose(sources: Sources) -> impl IntoView {
    let state = State::current();
    let Sources { urls, every, listed } = sources;
    let make_mine = move |_| {
        if let Some(layout) = untrack(|| Origin::of(state)).stored_form() {
            storage::set(&State::own_storage_key("layout"), layout);
        }
        state.save(&|saved| {
            saved.set_all("source", &urls);
            saved.set("every", &every.as_secs().to_string());
        });
    };
    let set_interval = move |event| {
        let edit = |it: &mut crate::state::Params| it.set("every", &event_target_value(&event));
        if listed == Listed::ByUser { state.save(&edit) } else { state.amend(&edit) }
    };
    let is_mine = move || state.saved.read().all("source") == state.address.read().all("source");
    let whose = move || match listed {
        Listed::InLink if !is_mine() => "These come from the link you opened, and are not saved.",
        Listed::ByServer => "This is the server that gave you this page.",
        _ => "These are saved in this browser.",
    };
    view! {
        <p class="hint">{whose}" "<button class="link" class:absent=move || listed != Listed::InLink || is_mine() on:click=make_mine>"Save them as mine"</button></p>
        <label>"Seconds between polls"<input type="number" min="1" value=every.as_secs() on:change=set_interval /></label>
    }
}

/// Edits the list where it lives: in the link, or among the user's saved settings.
pub(super) fn edit_sources(state: State, edit: &dyn Fn(&mut Vec<String>)) {
    let sources = Sources::of(&state.address.read_untracked(), &state.saved.read_untracked());
    let (mut urls, listed) =
        sources.map_or((Vec::new(), Listed::ByUser), |it| (it.urls, it.listed));
    let layout = untrack(|| Origin::of(state));
    edit(&mut urls);
    if listed == Listed::ByUser {
        state.save(&|saved| saved.set_all("source", &urls));
    }
    state.brought.set(None);
    state.amend(&|address| {
        address.set("demo", "");
        if listed != Listed::ByUser {
            address.set_all("source", &urls);
        }
    });
    // A link with other sources is another link, but its counts are still for the same islands.
    if !urls.is_empty() && untrack(|| Origin::of(state)) != layout {
        adopt(state, layout.stored_form());
    }
}
