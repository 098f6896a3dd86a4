use islewatch_core::Layout;
use islewatch_core::words::counted;
use leptos::prelude::*;

use super::FileField;
use super::add::with_scheme;
use crate::browser::{self, storage};
use crate::feed::connection;
use crate::feed::layout::{Origin, adopt};
use crate::state::State;

#[component]
pub fn LayoutCard() -> impl IntoView {
    let state = State::current();
    let typed = RwSignal::new(String::new());
    let in_use = move || {
        let origin = match Origin::of(state) {
            Origin::BuiltIn => "The built-in layout of 2008".into(),
            Origin::File(_) if !storage::lasts(&state.storage_key("layout")) => {
                "Your file, for this visit only (storage is blocked or full)".into()
            }
            Origin::File(_) => "Your file".into(),
            Origin::Url(url) => url,
        };
        let size = state.layout.get().map_or_else(
            || "not loaded".into(),
            |it| {
                format!(
                    "{} in {}",
                    counted(it.islands().len() as u32, "slot"),
                    counted(it.groups().len() as u32, "group")
                )
            },
        );
        format!("{origin}: {size}.")
    };
    let load = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        let url = with_scheme(typed.read_untracked().trim());
        // Tried first, so that a mistyped address does not cost the layout in use.
        leptos::task::spawn_local(async move {
            let text = connection::fetch(&url).await.map_err(|failure| failure.to_string());
            let layout =
                text.and_then(|text| Layout::from_csv(&text).map_err(|error| error.to_string()));
            state.refusal.set(
                layout
                    .as_ref()
                    .err()
                    .map(|why| format!("The layout at {url} was not loaded: {why}.")),
            );
            if layout.is_ok() {
                adopt(state, Some(&url));
            }
        });
    };
    let download =
        move |_| browser::download("islewatch-layout.csv", &state.layout_text.read_value());
    view! {
        <section class="card form">
            <h2>"Layout"</h2>
            <p role="status">{in_use}</p>
            <p class="hint">"The layout says which island each slot of a dump is. Download it, edit it in a spreadsheet, and load it again."</p>
            <p class="hint" class:absent=browser::meta("islewatch-source").is_none()>
                "A layout loaded here is for this browser only. For everyone, start the server with "<code>"--layout FILE"</code>"."
            </p>
            <div class="actions">
                <button on:click=download>"Download the layout"</button>
                <button class:absent=move || Origin::of(state) == Origin::BuiltIn on:click=move |_| adopt(state, None)>"Back to the default"</button>
            </div>
            <FileField label="Load a layout file" />
            <form class="fields" on:submit=load>
                <label>"Or a layout's address"<input type="text" inputmode="url" required spellcheck="false" bind:value=typed /></label>
                <button type="submit">"Load"</button>
            </form>
        </section>
    }
}
