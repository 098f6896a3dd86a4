//! Where the counts come from, how to read them, and how to put them on a screen.

mod add;
mod layout;
mod list;
mod screens;

use leptos::prelude::*;
use web_sys::HtmlInputElement;

use crate::feed::brought;
use crate::state::State;

#[component]
pub fn SourcesView() -> impl IntoView {
    view! {
        <div class="columns">
            <div>
                <section class="card form">
                    <h2>"Sources"</h2>
                    <list::SourceList />
                    <add::AddSource />
                </section>
                <section class="card form">
                    <h2>"Read one dump"</h2>
                    <p class="hint">"Paste a dump anywhere on the page, or drop a file on it. Chat logs and saved mail are fine."</p>
                    <PasteField />
                    <FileField label="Or choose a dump file" />
                </section>
            </div>
            <div>
                <layout::LayoutCard />
                <screens::ScreenLink />
            </div>
        </div>
    }
}

/// A touch screen can paste only into a field.
#[component]
fn PasteField() -> impl IntoView {
    let state = State::current();
    let text = RwSignal::new(String::new());
    let show = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        brought::take_text(state, &text.get_untracked());
    };
    view! {
        <form class="fields" on:submit=show>
            <label>"Paste it here"<textarea rows="2" required spellcheck="false" bind:value=text /></label>
            <button type="submit">"Show it"</button>
        </form>
    }
}

#[component]
fn FileField(label: &'static str) -> impl IntoView {
    let state = State::current();
    let take = move |event| {
        let field: HtmlInputElement = event_target(&event);
        if let Some(file) = field.files().and_then(|files| files.get(0)) {
            brought::take_file(state, file);
        }
        // Or choosing the same file again, after editing it, would do nothing.
        field.set_value("");
    };
    view! { <label>{label}<input type="file" on:change=take /></label> }
}
