//! Whose history, and of which time.

use islewatch_app::history::{HistoryAddress, HistoryCommand, SelectOption, TimeRange};
use islewatch_app::text;
use leptos::prelude::*;

use crate::drivers::history::HistoryModel;

#[component]
pub fn Controls(model: HistoryModel) -> impl IntoView {
    let shown_range = Memo::new(move |_| model.report()?.range);
    let range = move |range: TimeRange| {
        let is_pressed = move || (shown_range.get() == Some(range)).to_string();
        view! { <button aria-pressed=is_pressed on:click=move |_| model.send(HistoryCommand::ChooseRange(range))>{range.label()}</button> }
    };
    let fixed_time = move || {
        let words = model.report()?.fixed_time()?;
        let show_present = move |_| model.send(HistoryCommand::ShowPresent);
        Some(
            view! { <p class="hint">{words}" "<button class="link" on:click=show_present>{text!(history_show_present)}</button></p> },
        )
    };
    let journals = Memo::new(move |_| model.journal_options());
    let subjects = Memo::new(move |_| model.subject_options());
    view! {
        <div class="controls">
            <Show when=move || { journals.read().len() > 1 }>
                <Choice model label=text!(history_source) options=journals command=HistoryCommand::ChooseJournal />
            </Show>
            <Choice model label=text!(history_subject) options=subjects command=HistoryCommand::ChooseSubject />
            <div class="segments" role="group" aria-label=text!(history_range)>{TimeRange::ALL.map(range)}</div>
            <div class="segments">
                <button aria-label=text!(history_earlier) on:click=move |_| model.send(HistoryCommand::Earlier)>"‹"</button>
                <button
                    aria-label=text!(history_later)
                    disabled=move || model.address().span.is_none()
                    on:click=move |_| model.send(HistoryCommand::Later)
                >"›"</button>
            </div>
            <Switch model label=text!(history_compare) is_on=|it| it.last_week command=HistoryCommand::CompareWithLastWeek />
            <Switch model label=text!(history_local_time) is_on=|it| it.local_time command=HistoryCommand::UseLocalTime />
        </div>
        {fixed_time}
    }
}

#[component]
fn Choice(
    model: HistoryModel,
    label: &'static str,
    options: Memo<Vec<SelectOption>>,
    command: fn(String) -> HistoryCommand,
) -> impl IntoView {
    let option = |SelectOption { value, label, is_chosen }| view! { <option value=value prop:selected=is_chosen>{label}</option> };
    let choose = move |event| model.send(command(event_target_value(&event)));
    view! { <select aria-label=label on:change=choose>{move || options.get().into_iter().map(option).collect_view()}</select> }
}

#[component]
fn Switch(
    model: HistoryModel,
    label: &'static str,
    is_on: fn(&HistoryAddress) -> bool,
    command: fn(bool) -> HistoryCommand,
) -> impl IntoView {
    let switch = move |event| model.send(command(event_target_checked(&event)));
    view! { <label><input type="checkbox" prop:checked=move || is_on(&model.address()) on:change=switch />{label}</label> }
}
