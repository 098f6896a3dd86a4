//! Draws the app's model into the document.

mod document;
mod fields;
mod focus;
mod screens;
mod slots;

use std::cell::{Cell, RefCell};
use std::sync::Arc;

use gloo_timers::callback::Timeout;
use islewatch_app::model::{FeedStatus, PageModel};
use islewatch_app::{Command, View};
use leptos::prelude::*;
use leptos::tachys::view::any_view::AnyViewState;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};

use self::focus::FocusedRow;
use crate::drivers::without_attention;
use crate::platform::{self, find};
use crate::runtime;

/// The feed was asked during the download, so its answer is usually at hand. An empty board would only delay it.
const FIRST_ANSWER_WAIT_MS: u32 = 100;

thread_local! {
    static AWAITS_FIRST_ANSWER: Cell<bool> = const { Cell::new(true) };
    static DRAWN: RefCell<Option<Drawn>> = const { RefCell::new(None) };
}

/// What is in the document.
struct Drawn {
    model: Arc<PageModel>,
    clock: String,
    state: AnyViewState,
    /// The row or tile from which the panel was opened.
    opener: Option<FocusedRow>,
}

pub fn listen() {
    fields::listen();
    screens::listen();
    let stop_waiting = || {
        AWAITS_FIRST_ANSWER.set(false);
        runtime::tick();
    };
    Timeout::new(FIRST_ANSWER_WAIT_MS, stop_waiting).forget();
}

pub fn draw(model: Arc<PageModel>) {
    if AWAITS_FIRST_ANSWER.get() && model.board.status.feed == FeedStatus::Connecting {
        return;
    }
    AWAITS_FIRST_ANSWER.set(false);
    let served = find("#served");
    if served.as_ref().is_some_and(|served| must_stay(served, &model)) {
        return;
    }
    let (before, clock) = (DRAWN.take(), document::clock(model.clock));
    if before.as_ref().is_some_and(|it| Arc::ptr_eq(&it.model, &model) && it.clock == clock) {
        return DRAWN.set(before);
    }
    without_attention(|| DRAWN.set(Some(redraw(before, served, model, clock))));
}

/// Whether the server's HTML is still the best that there is to show.
fn must_stay(served: &HtmlElement, model: &PageModel) -> bool {
    // What was typed into it before the app arrived is not lost.
    let typed = fields::search_field().map(|field| field.value()).unwrap_or_default();
    if !served.has_attribute("data-seen") {
        platform::set_attribute(served, "data-seen", Some(""));
        if model.frame.view == View::Board && typed != model.toolbar.search {
            runtime::command(Command::Search(typed));
            return true;
        }
    }
    let view = platform::root().get_attribute("data-view");
    view.as_deref() == Some(document::view_name(model))
        && !runtime::read(|app| app.can_replace_served_board())
}

fn redraw(
    before: Option<Drawn>,
    served: Option<HtmlElement>,
    model: Arc<PageModel>,
    clock: String,
) -> Drawn {
    let (focused, was_searching) = (FocusedRow::note(), fields::is_searching());
    let view = islewatch_ui::page(&model, &clock, runtime::command).into_any();
    let (earlier, state, mut opener) = match before {
        Some(Drawn { model, mut state, opener, .. }) => {
            view.rebuild(&mut state);
            (Some(model), state, opener)
        }
        None => {
            let mut state = view.build();
            served.iter().for_each(|served| served.remove());
            state.mount(&platform::body(), None);
            fields::resume_search(was_searching);
            (None, state, None)
        }
    };
    focused.iter().for_each(FocusedRow::restore);

    let had_panel = earlier.as_ref().is_some_and(|earlier| earlier.panel.is_some());
    match (
        find("dialog.panel").map(JsCast::unchecked_into::<HtmlDialogElement>),
        model.panel.is_some(),
    ) {
        (Some(dialog), true) if !had_panel => {
            opener = focused;
            _ = dialog.show_modal();
        }
        (Some(dialog), false) if had_panel => {
            dialog.close();
            // The browser gives the focus back to the same place, but pinning moves an island.
            opener.take().iter().for_each(FocusedRow::restore);
        }
        _ => {}
    }
    if earlier.as_ref().is_none_or(|earlier| earlier.toolbar != model.toolbar) {
        fields::show(&model.toolbar);
    }
    document::mark(&model);
    screens::follow(model.frame.view);
    slots::follow(&model);
    Drawn { model, clock, state, opener }
}
