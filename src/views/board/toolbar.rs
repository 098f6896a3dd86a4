//! Finding, filtering and sorting.

use leptos::html::Input;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use crate::browser::{self, listen};
use crate::state::State;

const SHOW: [(&str, &str); 5] = [
    ("", "Show all"),
    ("occupied", "Occupied"),
    ("need", "Needs a mentor"),
    ("no-mentor", "No mentor"),
    ("pinned", "Pinned"),
];
const SORT: [(&str, &str); 3] =
    [("", "By name"), ("need", "By need"), ("residents", "By residents")];

type Options = Vec<(String, String)>;

#[component]
pub fn Toolbar() -> impl IntoView {
    let state = State::current();
    let fixed = |options: &[(&str, &str)]| {
        options.iter().map(|&(value, label)| (value.into(), label.into())).collect::<Options>()
    };
    let groups = move || {
        let picture = state.shown();
        let groups = picture.whole.sections.iter().map(|it| (it.name.clone(), it.heading.clone()));
        fixed(&[("", "All groups")]).into_iter().chain(groups).collect()
    };
    view! {
        <div class="toolbar">
            <Search />
            {choice("group", "Group", Box::new(groups))}
            {choice("show", "Show", Box::new(move || fixed(&SHOW)))}
            {choice("sort", "Sort", Box::new(move || fixed(&SORT)))}
        </div>
        <ul class="legend" aria-label="Legend" inner_html=include_str!("legend.html")></ul>
    }
}

#[component]
fn Search() -> impl IntoView {
    let state = State::current();
    let field = NodeRef::<Input>::new();
    listen(&document(), "keydown", move |event| {
        let is_slash = event.dyn_ref::<KeyboardEvent>().is_some_and(|it| it.key() == "/");
        if let (true, None, Some(field)) =
            (is_slash, browser::closest(event, "input, dialog"), field.get_untracked())
        {
            event.prevent_default();
            _ = field.focus();
            field.select();
        }
    });
    let search = move |event| {
        let text = event_target_value(&event);
        state.amend(&|address| {
            address.set("q", &text);
            address.set("page", "");
        });
    };
    let text = move || state.selection.read().search.clone();
    view! {
        <input type="search" node_ref=field aria-label="Find an island" placeholder="Find an island   /" aria-keyshortcuts="/"
            prop:value=text on:input=search />
    }
}

fn choice(
    name: &'static str,
    label: &'static str,
    options: Box<dyn Fn() -> Options + Send + Sync>,
) -> impl IntoView {
    let state = State::current();
    // A new board rarely changes them.
    let options = Memo::new(move |_| options());
    let options = move || {
        let address = state.address.read();
        let chosen = address.get(name).unwrap_or_default();
        let option = |(value, label): (String, String)| view! { <option prop:selected=value == chosen value=value.clone()>{label}</option> };
        options.get().into_iter().map(option).collect_view()
    };
    let choose = move |event| {
        let value = event_target_value(&event);
        state.choose(&|choices| {
            choices.set(name, &value);
            choices.set("page", "");
        });
    };
    view! { <select aria-label=label on:change=choose>{options}</select> }
}
