//! The layout in use, and loading another.

use islewatch_app::{Command, SourcesModel, text};
use leptos::prelude::*;

use super::fields::{file_field, on_submit};
use crate::runtime::command;

#[component]
pub fn LayoutCard(model: Memo<SourcesModel>) -> impl IntoView {
    let typed = RwSignal::new(String::new());
    view! {
        <section class="card form">
            <h2>{text!(layout_heading)}</h2>
            <p role="status">{move || model.read().layout.clone()}</p>
            <p class="hint">{text!(layout_hint)}</p>
            <p class="hint" hidden=move || !model.read().is_on_server>{text!(layout_server_hint)}</p>
            <div class="actions">
                <button on:click=|_| command(Command::DownloadLayout)>{text!(layout_download)}</button>
                <button hidden=move || !model.read().has_own_layout on:click=|_| command(Command::UseDefaultLayout)>
                    {text!(layout_default)}
                </button>
            </div>
            {file_field(text!(layout_file), Command::TakeLayoutFile)}
            <form class="fields" on:submit=on_submit(typed, Command::LoadLayoutFrom)>
                <label>{text!(layout_address)}<input type="text" inputmode="url" required spellcheck="false" bind:value=typed /></label>
                <button type="submit">{text!(layout_load)}</button>
            </form>
        </section>
    }
}
