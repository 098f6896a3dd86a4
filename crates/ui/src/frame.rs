//! What surrounds every view: the header, the status and the notices.

use islewatch_app::model::{LabelModel, NavLink, NoticesModel, PageModel, StatusModel};
use islewatch_app::{Command, text};
use leptos::prelude::*;

use crate::Dispatch;

pub fn header(model: &PageModel, clock: &str, send: Dispatch) -> impl IntoView + use<> {
    let frame = &model.frame;
    let link = |link: &NavLink| {
        let current = (link.view == frame.view).then_some("page");
        view! { <a href=link.href.clone() aria-current=current>{link.label}</a> }
    };
    view! {
        <header class="top">
            <h1>{text!(product)}</h1>
            <nav aria-label=text!(nav)>{frame.links.iter().map(link).collect_view()}</nav>
            {status(&model.board.status)}
            <p class="clock">{clock.to_owned()}</p>
            {frame.label.as_ref().map(|it| label(it, send))}
        </header>
    }
}

pub fn status(status: &StatusModel) -> impl IntoView + use<> {
    view! {
        <p class="missing" role="status" hidden=status.not_reporting.is_empty()>{status.not_reporting.clone()}</p>
        <p class=if status.is_stale { "status stale" } else { "status" }>
            <b role="status">{status.word}</b>
            <span hidden=status.age.is_empty()>{status.age.clone()}</span>
        </p>
    }
}

pub fn label(label: &LabelModel, send: Dispatch) -> impl IntoView + use<> {
    let action = |action: &'static str| {
        view! { " " <button class="link" on:click=move |_| send(Command::UseRealCounts)>{action}</button> }
    };
    view! { <p class="label"><span>{label.words.clone()}</span>{label.action.map(action)}</p> }
}

pub fn notices(notices: &NoticesModel, send: Dispatch) -> impl IntoView + use<> {
    let problem = |words: &String| view! { <p role="alert">{words.clone()}</p> };
    let cannot_undo = notices.undoable.is_empty();
    view! {
        <aside class="notices" aria-label=text!(notices) tabindex=(!notices.problems.is_empty()).then_some("0")>
            <p class="waiting" role="status" hidden=notices.alerted.is_empty()>{notices.alerted.clone()}</p>
            {notices.problems.iter().map(problem).collect_view()}
            <p class="done" role="status" hidden=cannot_undo>{notices.undoable}</p>
            {button(text!(undo), cannot_undo, Command::Undo, send)}
            {button(text!(dismiss), !notices.can_dismiss, Command::Dismiss, send)}
        </aside>
    }
}

pub fn button(
    label: &'static str,
    is_hidden: bool,
    command: Command,
    send: Dispatch,
) -> impl IntoView {
    view! { <button hidden=is_hidden on:click=move |_| send(command.clone())>{label}</button> }
}
