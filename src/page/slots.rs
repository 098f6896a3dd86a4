//! Fills the places that the page leaves for parts, and runs the parts that draw nothing.

use std::cell::RefCell;
use std::time::Duration;

use islewatch_app::history::TrendPlace;
use islewatch_app::model::{FeedStatus, PageModel};
use islewatch_app::{View, text};
use islewatch_core::Freshness;
use leptos::prelude::*;
use web_sys::HtmlElement;

use crate::drivers::demo::SimulatedDays;
use crate::parts::{self, Draw, Unavailable, when_loaded};
use crate::platform::{self, clock, find, keep};
use crate::runtime;

thread_local! {
    /// What a part sets up when it arrives must outlive the view that asked for it.
    static ROOT: Owner = {
        let root = Owner::new();
        root.with(|| provide_context(root.clone()));
        root
    };
    static VIEW: Slot<View> = const { Slot::new() };
    static DEMO: Slot<()> = const { Slot::new() };
    static RECORDING: Slot<()> = const { Slot::new() };
    static TRENDS: [Slot<HtmlElement>; 2] = const { [Slot::new(), Slot::new()] };
}

/// Something that runs for as long as it is wanted for the same reason.
struct Slot<Reason>(RefCell<Option<(Reason, Owner)>>);

pub(super) fn follow(model: &PageModel) {
    let is_demo = matches!(model.board.status.feed, FeedStatus::Demo { .. });
    DEMO.with(|slot| slot.follow(is_demo.then_some(()), &run_demo));

    let (view, place) = (model.frame.view, find("#view"));
    VIEW.with(|slot| {
        slot.follow(place.is_some().then_some(view), &|| {
            place.iter().for_each(|it| show(it.clone(), view))
        });
    });
    follow_history(model);
}

/// History's code is asked for only once there is a board that changes.
fn follow_history(model: &PageModel) {
    let (status, is_own_server) =
        runtime::read(|app| (app.present_status(), app.supply().is_own_server()));
    // The demo has its status before it has a board.
    let has_board = runtime::read(|app| app.judged().freshness != Freshness::Connecting);
    let has_history = has_board && !matches!(status, FeedStatus::Connecting | FeedStatus::Snapshot);
    RECORDING.with(|slot| slot.follow((has_history && !is_own_server).then_some(()), &record));

    let places = [
        (TrendPlace::Board, find("#board-trend")),
        (TrendPlace::Panel, find("#island-trend").filter(|_| model.panel.is_some())),
    ];
    TRENDS.with(|slots| {
        for (slot, (place, element)) in slots.iter().zip(places) {
            let element = element.filter(|_| has_history);
            slot.follow(element.clone(), &|| {
                element.iter().for_each(|it| show_trend(it.clone(), place))
            });
        }
    });
}

impl<Reason: PartialEq> Slot<Reason> {
    const fn new() -> Self {
        Self(RefCell::new(None))
    }

    fn follow(&self, reason: Option<Reason>, start: &dyn Fn()) {
        if self.0.borrow().as_ref().map(|(running_for, _)| running_for) == reason.as_ref() {
            return;
        }
        self.0.take().iter().for_each(|(_, owner)| owner.cleanup());
        let started = |reason| {
            let owner = ROOT.with(Owner::child);
            owner.with(start);
            (reason, owner)
        };
        self.0.replace(reason.map(started));
    }
}

fn run_demo() {
    // It stands where `web/boot.js` says the same of the main module.
    let notice = || find("#boot.aside");
    let show_notice = move || {
        if notice().is_none() {
            say(&platform::body(), &[("id", "boot"), ("class", "aside")], text!(part_unavailable));
        }
    };
    let remove_notice = move || notice().iter().for_each(|notice| notice.remove());
    on_cleanup(remove_notice);
    when_loaded(parts::demo, show_notice, move |run| {
        remove_notice();
        run(record_demo_past);
    });
}

fn record_demo_past(days: SimulatedDays) {
    when_loaded(async || after_painting(parts::demo_history()).await, || {}, |record| record(days));
}

fn record() {
    when_loaded(async || after_painting(parts::recording()).await, || {}, |record| record());
}

fn show_trend(element: HtmlElement, place: TrendPlace) {
    let mount = move |trend: fn(_) -> _| keep(mount_to(element, move || trend(place)));
    when_loaded(async || after_painting(parts::trend()).await, || {}, mount);
}

/// Gives the browser a chance to paint what has just been drawn.
async fn after_painting<T>(then: impl Future<Output = T>) -> T {
    clock::sleep(Duration::ZERO).await;
    then.await
}

fn show(place: HtmlElement, view: View) {
    let waiting = place.clone();
    let show_words = move |words| {
        waiting.set_text_content(None);
        say(&waiting, &[("class", "empty")], words);
    };
    show_words(text!(loading));
    when_loaded(
        async move || load(view).await,
        move || show_words(text!(part_unavailable)),
        |draw| {
            place.set_text_content(None);
            keep(mount_to(place, draw));
        },
    );
}

/// Adds a line that a screen reader announces.
fn say(parent: &HtmlElement, attributes: &[(&str, &str)], words: &str) {
    let Ok(line) = document().create_element("p") else { return };
    for (name, value) in attributes.iter().chain(&[("role", "status")]) {
        platform::set_attribute(&line, name, Some(value));
    }
    line.set_text_content(Some(words));
    _ = parent.append_child(&line);
}

async fn load(view: View) -> Result<Draw, Unavailable> {
    match view {
        View::History => parts::history().await,
        View::Network => parts::network().await,
        View::Alerts => parts::alerts().await,
        _ => parts::sources().await,
    }
}
