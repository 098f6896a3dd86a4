//! The time slider: the board as it was.

use islewatch_app::history::HistoryCommand;
use islewatch_app::text;
use leptos::html::Input;
use leptos::prelude::*;

use super::Shown;
use crate::drivers::history::HistoryModel;
use crate::platform::watch;
use crate::runtime;

#[component]
pub fn Past(model: HistoryModel, report: Shown) -> impl IntoView {
    let past = model.past_board();
    let is_shown = Memo::new(move |_| past.read().is_some());
    let moment = move || past.get().map(|past| past.moment.clone());
    // The bounds go in first, or the browser would hold the value to the old ones.
    let slider = NodeRef::<Input>::new();
    watch(move || {
        let (Some(slider), report) = (slider.get(), report.get()) else { return };
        slider.set_min(&report.span.from.to_string());
        slider.set_max(&(report.span.to - 1).to_string());
        slider.set_step(&report.step().to_string());
        slider.set_value(&model.address().moment.unwrap_or(report.span.to).to_string());
    });
    let tiles = move || {
        let (totals, islands) = model.tiles_of(&*past.get()?);
        Some((islewatch_ui::totals(&totals), islewatch_ui::islands(&islands, runtime::command)))
    };
    let download = move |_| {
        if let Some(past) = past.get_untracked() {
            model.download(past.sheet());
        }
    };
    view! {
        <section class="card past" class:shown=is_shown>
            <header><h2>{text!(history_past)}</h2></header>
            <input
                type="range"
                node_ref=slider
                aria-label=text!(history_past_time)
                aria-valuetext=move || moment().unwrap_or_else(|| text!(history_past_no_time).into())
                on:input=move |event| model.send(HistoryCommand::ShowMoment(event_target_value(&event).parse().ok()))
            />
            <Show when=move || is_shown.get() fallback=|| view! { <p class="hint">{text!(history_past_hint)}</p> }>
                <header class="mark">
                    <p role="status">
                        <b>{move || moment().map(|moment| text!(history_past_mark, moment))}</b>" "
                        {move || past.get().map(|past| past.caveat.clone())}
                    </p>
                    <button aria-label=text!(history_past_csv) on:click=download>{text!(history_csv)}</button>
                    <button on:click=move |_| model.send(HistoryCommand::ShowMoment(None))>{text!(history_past_leave)}</button>
                </header>
                {tiles}
            </Show>
        </section>
    }
}
