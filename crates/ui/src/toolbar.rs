//! Finding, filtering and sorting, and the legend.

use islewatch_app::model::{OptionModel, ToolbarModel};
use islewatch_app::{Command, Named, text};
use leptos::prelude::*;

use crate::Dispatch;

pub fn toolbar(toolbar: &ToolbarModel, send: Dispatch) -> impl IntoView + use<> {
    let group = |name: String| Command::ChooseGroup(Some(name).filter(|name| !name.is_empty()));
    let show = |name: String| Command::ChooseShow(Named::from_name(&name).unwrap_or_default());
    let order = |name: String| Command::ChooseOrder(Named::from_name(&name).unwrap_or_default());
    view! {
        <div class="toolbar">
            <input
                type="search"
                aria-label=text!(search)
                aria-keyshortcuts="/"
                placeholder=text!(search_placeholder)
                value=toolbar.search.clone()
                on:input=move |event| send(Command::Search(event_target_value(&event)))
            />
            {menu(text!(choose_group), &toolbar.groups, group, send)}
            {menu(text!(choose_show), &toolbar.shows, show, send)}
            {menu(text!(choose_order), &toolbar.orders, order, send)}
        </div>
        {legend()}
    }
}

fn menu(
    label: &'static str,
    options: &[OptionModel],
    choose: fn(String) -> Command,
    send: Dispatch,
) -> impl IntoView + use<> {
    let option = |option: &OptionModel| {
        view! { <option value=option.value.clone() selected=option.is_chosen>{option.label.clone()}</option> }
    };
    view! {
        <select aria-label=label on:change=move |event| send(choose(event_target_value(&event)))>
            {options.iter().map(option).collect_view()}
        </select>
    }
}

fn legend() -> impl IntoView {
    let keys = [
        ("tile many", "", text!(island_no_mentor)),
        ("tile many", "◆1", text!(legend_too_few)),
        ("tile covered", "◆2", text!(legend_enough)),
        ("tile unknown", "◆?", text!(mentors_unknown)),
        ("tile stale", "", text!(out_of_date)),
    ];
    let key = |(class, mark, meaning): (&'static str, &'static str, &'static str)| {
        view! { <li><span class=class>{mark}</span>{meaning}</li> }
    };
    view! { <ul class="legend" aria-label=text!(legend)>{keys.into_iter().map(key).collect_view()}</ul> }
}
