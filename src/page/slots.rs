//! Fills the places that the page leaves for parts, and runs the parts that draw nothing.

use std::cell::RefCell;
use std::time::Duration;

use islewatch_app::history::TrendPlace;
use islewatch_app::model::{FeedStatus, PageModel};
use islewatch_app::{View, text};
use leptos::prelude::*;
use web_sys::HtmlElement;

use crate::parts::{self, Draw, Unavailable};
use crate::platform::{clock, find, keep, spawn};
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
    let has_history = !matches!(status, FeedStatus::Connecting | FeedStatus::Snapshot);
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
    let owner = Owner::current();
    spawn(async move {
        let run = parts::keep_trying(parts::demo, || {}).await;
        owner.iter().for_each(|owner| owner.with(run));
    });
}

fn record() {
    let owner = Owner::current();
    spawn(async move {
        after_painting().await;
        let record = parts::keep_trying(parts::recording, || {}).await;
        owner.iter().for_each(|owner| owner.with(record));
    });
}

fn show_trend(element: HtmlElement, place: TrendPlace) {
    let owner = Owner::current();
    spawn(async move {
        after_painting().await;
        let trend = parts::keep_trying(parts::trend, || {}).await;
        if let Some(owner) = owner {
            owner.with(|| keep(leptos::mount::mount_to(element, move || trend(place))));
        }
    });
}

/// Gives the browser a chance to paint what has just been drawn.
async fn after_painting() {
    clock::sleep(Duration::ZERO).await;
}

fn show(place: HtmlElement, view: View) {
    let owner = Owner::current();
    let say = |place: &HtmlElement, words| _ = place.set_attribute("data-says", words);
    say(&place, text!(loading));
    spawn(async move {
        let draw =
            parts::keep_trying(async || load(view).await, || say(&place, text!(part_unavailable)))
                .await;
        owner
            .iter()
            .for_each(|owner| owner.with(|| keep(leptos::mount::mount_to(place.clone(), draw))));
    });
}

async fn load(view: View) -> Result<Draw, Unavailable> {
    match view {
        View::History => parts::history().await,
        View::Network => parts::network().await,
        View::Alerts => parts::alerts().await,
        _ => parts::sources().await,
    }
}
