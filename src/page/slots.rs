//! Fills the places that the page leaves for parts, and runs the parts that draw nothing.

use std::cell::RefCell;

use islewatch_app::model::{FeedStatus, PageModel};
use islewatch_app::{View, text};
use leptos::prelude::*;
use web_sys::HtmlElement;

use crate::parts::{self, Draw, Unavailable};
use crate::platform::{find, keep, spawn};

thread_local! {
    /// What a part sets up when it arrives must outlive the view that asked for it.
    static ROOT: Owner = {
        let root = Owner::new();
        root.with(|| provide_context(root.clone()));
        root
    };
    static VIEW: Slot<View> = const { Slot::new() };
    static DEMO: Slot<()> = const { Slot::new() };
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
