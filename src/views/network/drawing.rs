//! The small pictures inside the stages. A stage's figure says the same in words.

use islewatch_app::demo::{CacheAge, Dial, Dot, Lane, StageDrawing, StateCount};
use islewatch_app::text;
use islewatch_sim::Version;
use islewatch_sim::http::ScriptState;
use leptos::prelude::*;

pub fn draw(drawing: StageDrawing) -> AnyView {
    match drawing {
        StageDrawing::Sensors(dots) => view! {
            {cells("cells dots", dots.into_iter().map(dot_class).collect())}
            <p class="cells key" aria-hidden="true">
                <i class="occupied" />{text!(network_key_occupied)}<i class="lit" />{text!(network_key_sent)}
            </p>
        }
        .into_any(),
        StageDrawing::Scripts(states, counts) => view! {
            {cells("cells dots", states.into_iter().map(state_class).collect())}
            <ul class="cells states">{counts.map(state_count)}</ul>
        }
        .into_any(),
        StageDrawing::Trays(trays) => lanes(trays, |places| lit_cells("cells tray", &places)),
        StageDrawing::Racks(racks) => lanes(racks, |scripts| lit_cells("cells rack", &scripts)),
        StageDrawing::Dials(dials) => lanes(dials, dial),
        StageDrawing::Caches(caches) => {
            view! { <ul class="caches">{caches.into_iter().map(cache).collect_view()}</ul> }.into_any()
        }
        StageDrawing::Screens(totals) => {
            let screens = totals.into_iter().map(|total| view! { <li>{total}</li> });
            view! { <ul class="screens">{screens.collect_view()}</ul> }.into_any()
        }
    }
}

fn lanes<T>(lanes: Vec<Lane<T>>, draw: fn(T) -> AnyView) -> AnyView {
    let lane = |lane: Lane<T>| view! { <div class="lane"><small>{lane.label}</small> {draw(lane.content)}</div> };
    lanes.into_iter().map(lane).collect_view().into_any()
}

fn cells(shape: &'static str, classes: Vec<&'static str>) -> AnyView {
    let cells = classes.into_iter().map(|class| view! { <i class=class /> });
    view! { <div class=shape aria-hidden="true">{cells.collect_view()}</div> }.into_any()
}

fn lit_cells(shape: &'static str, lit: &[bool]) -> AnyView {
    cells(shape, lit.iter().map(|&is_lit| if is_lit { "lit" } else { "" }).collect())
}

fn dot_class(dot: Dot) -> &'static str {
    match dot {
        Dot::Dead => "dead",
        Dot::JustReported(Version::New) => "lit",
        Dot::JustReported(Version::Old) => "old lit",
        Dot::Occupied(Version::New) => "occupied",
        Dot::Occupied(Version::Old) => "old occupied",
        Dot::Empty(Version::New) => "",
        Dot::Empty(Version::Old) => "old",
    }
}

fn state_class(state: ScriptState) -> &'static str {
    match state {
        ScriptState::RegionDown => "dead",
        ScriptState::GettingUrl => "asking",
        ScriptState::Registering => "registering",
        ScriptState::Operational => "operational",
    }
}

fn state_count(count: StateCount) -> impl IntoView {
    view! { <li><i class=state_class(count.state) /> {count.label} <b>{count.scripts}</b></li> }
}

fn dial(dial: Dial) -> AnyView {
    let unit = text!(network_collector_islands, count = dial.islands);
    view! { <p class="dial" class:fast=dial.is_fast><b>{dial.islands}</b> " " {unit}</p> }
        .into_any()
}

fn cache(cache: CacheAge) -> impl IntoView {
    let version = (cache.version == Version::Old).then_some(text!(network_old_version));
    view! {
        <li style=("--filled", cache.percent.to_string())>
            <span>{cache.relay} " " <small>{version}</small></span>
            <b>{cache.age}</b>
        </li>
    }
}
