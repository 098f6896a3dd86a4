//! Where the counts come from, how to read them, and how to put them on a screen.

mod fields;
mod layout;
mod list;
mod screens;

use islewatch_app::{App, Command, text};
use leptos::prelude::*;

use self::fields::{file_field, on_submit};
use crate::runtime;

#[component]
pub fn SourcesView() -> impl IntoView {
    let model = runtime::model(App::sources_model);
    view! {
        <div class="columns">
            <div>
                <list::SourcesCard model />
                <PasteCard />
            </div>
            <div>
                <layout::LayoutCard model />
                <screens::ScreenLinkCard />
            </div>
        </div>
    }
}

/// A touch screen can paste only into a field.
#[component]
fn PasteCard() -> impl IntoView {
    let typed = RwSignal::new(String::new());
    view! {
        <section class="card form">
            <h2>{text!(paste_heading)}</h2>
            <p class="hint">{text!(paste_hint)}</p>
            <form class="fields" on:submit=on_submit(typed, Command::TakeText)>
                <label>{text!(paste_field)}<textarea rows="2" required spellcheck="false" bind:value=typed /></label>
                <button type="submit">{text!(paste_show)}</button>
            </form>
            {file_field(text!(paste_file), Command::TakeText)}
        </section>
    }
}
