//! Builds the address of a kiosk or a HUD, in which everything about it is set.

use leptos::prelude::*;

use crate::browser;
use crate::feed::connection::absolute;
use crate::feed::layout::Origin;
use crate::state::{Input, Listed, Params, State};

/// The longest address that media on a prim takes.
const PRIM_URL_CHARS: usize = 1024;

#[component]
pub fn ScreenLink() -> impl IntoView {
    let state = State::current();
    let options = RwSignal::new(Params::parse("view=kiosk"));
    let link = Memo::new(move |_| address(state, options.get()));
    let is_hud = move || options.read().get("view") == Some("hud");
    let set = move |name: &'static str| {
        move |event| options.write().set(name, &event_target_value(&event))
    };
    let tick = move |name: &'static str, value: String, label: String| {
        let toggle =
            move |event| options.write().toggle(name, &value, event_target_checked(&event));
        view! { <label class="check"><input type="checkbox" on:change=toggle />{label}</label> }
    };
    let groups = move || {
        let layout = state.layout.get().unwrap_or_default();
        layout
            .groups()
            .iter()
            .map(|it| tick("group", it.name.clone(), it.heading.clone()))
            .collect_view()
    };
    let copy = move |_| {
        leptos::task::spawn_local(async move { _ = browser::copy(&link.get_untracked()).await })
    };
    view! {
        <section class="card form">
            <h2>"Kiosk or HUD link"</h2>
            <div class="fields">
                <label>"Screen"<select on:change=set("view")><option value="kiosk">"Kiosk"</option><option value="hud">"HUD"</option></select></label>
                <label>"Title"<input type="text" placeholder="Islewatch" on:input=set("title") /></label>
                <label>
                    "Theme"
                    <select on:change=set("theme")><option value="">"The system's"</option><option value="dark">"Dark"</option><option value="light">"Light"</option></select>
                </label>
                <label class:absent=is_hud>"Seconds a page"<input type="number" min="1" placeholder="15" on:input=set("rotate") /></label>
            </div>
            <fieldset><legend>"Only these groups"</legend>{groups}</fieldset>
            <div class:absent=move || !is_hud()>{tick("transparent", "1".into(), "Transparent background".into())}</div>
            <label>"The link"<input type="text" readonly prop:value=link /></label>
            <div class="actions">
                <a class="button primary" href=link target="_blank">"Open"</a>
                <button on:click=copy>"Copy"</button>
            </div>
            <p class="problem">{move || caveats(state, &link.read())}</p>
        </section>
    }
}

/// A screen has no saved settings, so its address names the sources and the layout too.
fn address(state: State, mut options: Params) -> String {
    match state.input.get() {
        Input::Sources(sources) if sources.listed != Listed::ByServer => {
            options.set_all("source", &sources.urls);
            options.set("every", &sources.every.as_secs().to_string());
        }
        Input::Demo => options.add("demo", state.address.read().get("demo").unwrap_or_default()),
        _ => {}
    }
    if let Origin::Url(url) = Origin::of(state) {
        options.set("layout", &url);
    }
    absolute(&options.to_query())
}

fn caveats(state: State, link: &str) -> String {
    let caveats = [
        (
            matches!(Origin::of(state), Origin::File(_)),
            "A link cannot carry your layout file: put it on the web and load it by its address.",
        ),
        (
            matches!(*state.input.read(), Input::Brought | Input::Fragment),
            "A link cannot carry a snapshot: add a source first.",
        ),
        (
            link.len() > PRIM_URL_CHARS,
            "This is longer than the 1,024 characters that a prim takes.",
        ),
        (
            !window().is_secure_context(),
            "Starting offline and keeping the screen awake need https or localhost.",
        ),
    ];
    caveats
        .iter()
        .filter(|(applies, _)| *applies)
        .map(|(_, caveat)| *caveat)
        .collect::<Vec<_>>()
        .join(" ")
}
