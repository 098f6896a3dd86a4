//! The sensors that someone should go and look at.

use islewatch_app::text;
use leptos::prelude::*;

use super::sheet::{is_open, table_of};
use crate::drivers::history::HistoryModel;

const MOST_SHOWN: usize = 500;

#[component]
pub fn Sensors(model: HistoryModel) -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <details class="card" on:toggle=move |event| open.set(is_open(&event))>
            <summary><h2>{text!(history_sensors)}<small>{move || model.sensor_counts()}</small></h2></summary>
            <Show when=move || open.get()><List model /></Show>
        </details>
    }
}

/// It takes a year of every island, so it waits until someone looks.
#[component]
fn List(model: HistoryModel) -> impl IntoView {
    let sensors = model.sensors();
    let label = text!(history_csv_of, name = text!(history_sheet_sensors));
    view! {
        <p class="problem" role="status">{move || sensors.read().1.map(|error| error.words())}</p>
        {move || table_of(&sensors.read().0, MOST_SHOWN)}
        <button aria-label=label on:click=move |_| model.download(sensors.get_untracked().0)>{text!(history_csv)}</button>
    }
}
