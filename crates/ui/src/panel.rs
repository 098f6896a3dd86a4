//! One island in full. The page opens the dialog whenever there is an island in it.

use islewatch_app::model::PanelModel;
use islewatch_app::{Command, text};
use leptos::ev::{Event, MouseEvent};
use leptos::prelude::*;
use leptos::web_sys::Element;

use crate::Dispatch;
use crate::frame::button;

pub fn panel(panel: Option<&PanelModel>, send: Dispatch) -> impl IntoView + use<> {
    let close_from_outside = move |click: MouseEvent| {
        if event_target::<Element>(&click).tag_name() == "DIALOG" {
            send(Command::CloseIsland);
        }
    };
    // The event comes late, by when another island may have been opened.
    let follow_escape = move |event: Event| {
        if !event_target::<Element>(&event).has_attribute("open") {
            send(Command::CloseIsland);
        }
    };
    view! {
        <dialog
            class="panel"
            aria-labelledby="island"
            on:close=follow_escape
            on:click=close_from_outside
        >
            {panel.map(|panel| sheet(panel, send))}
        </dialog>
    }
}

fn sheet(panel: &PanelModel, send: Dispatch) -> impl IntoView + use<> {
    let fact = |(label, value): &(&'static str, String)| {
        view! { <div><dt>{*label}</dt><dd>{value.clone()}</dd></div> }
    };
    let pin = if panel.is_pinned { text!(panel_unpin) } else { text!(panel_pin) };
    view! {
        <div class="sheet">
            <h2 id="island">{panel.island.clone()}</h2>
            <button class="close" aria-label=text!(panel_close) on:click=move |_| send(Command::CloseIsland)>"×"</button>
            <dl class="facts">{panel.facts.iter().map(fact).collect_view()}</dl>
            <div class="actions">
                <a class="button primary" href=panel.teleport.clone()>{text!(teleport)}</a>
                <a class="button" href=panel.map.clone() target="_blank" rel="noreferrer">{text!(map)}</a>
                {button(text!(panel_copy), false, Command::CopyChatLine, send)}
                {button(pin, false, Command::TogglePin, send)}
            </div>
            <p class="hint" role="status">{panel.copy_outcome.clone()}</p>
            <div id="island-trend" class="trend-slot" data-label=text!(trend_placeholder)></div>
        </div>
    }
}
