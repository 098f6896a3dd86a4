//! What the document itself says: the hook on `<body>`, the theme, the title and the time.

use std::cell::RefCell;
use std::time::Duration;

use islewatch_app::model::PageModel;
use islewatch_app::{Named, text};
use islewatch_core::Moment;
use leptos::prelude::document;

use crate::platform::{self, clock, set_attribute, zone};

/// The browser takes tens of milliseconds to load its time zones, which the first board should not wait for.
const AFTER_FIRST_BOARD: Duration = Duration::from_millis(600);

thread_local! {
    static FIRST_DRAWN_AT: Moment = clock::now();
    /// The minute that was last put into words.
    static CLOCK: RefCell<(Moment, String)> = RefCell::default();
}

pub(super) fn mark(model: &PageModel) {
    let (root, frame) = (platform::root(), &model.frame);
    set_attribute(&platform::body(), "data-feed", Some(model.board.status.feed.hook()));
    set_attribute(&root, "data-view", Some(view_name(model)));
    set_attribute(&root, "data-theme", frame.theme.map(Named::name));
    set_attribute(&root, "data-transparent", frame.is_transparent.then_some(""));
    if document().title() != frame.tab_title {
        document().set_title(&frame.tab_title);
    }
}

pub(super) fn view_name(model: &PageModel) -> &'static str {
    model.frame.view.name()
}

/// A minute in Second Life Time.
pub(super) fn clock(minute: Moment) -> String {
    let is_too_early = FIRST_DRAWN_AT.with(|first| clock::now().since(*first) < AFTER_FIRST_BOARD);
    CLOCK.with_borrow_mut(|(worded, words)| {
        if *worded != minute && !is_too_early {
            let offset_ms = zone::slt_offset(minute.millis() / 1000) * 1000;
            let time = text::time_of_day(Moment::from_millis(minute.millis() + offset_ms));
            (*worded, *words) = (minute, text!(clock_slt, time));
        }
        words.clone()
    })
}
