//! All that the simulation asks of the rest of the page, and all that it tells it.

use std::sync::Arc;

use islewatch_app::demo::{DemoEvent, Replay};
use islewatch_app::{Params, text};
use islewatch_core::{Delivery, Feed, Layout};
use leptos::prelude::*;

use crate::state::{self, Input, State};

/// The page, as the simulation sees it. What it reads is reactive.
#[derive(Clone, Copy)]
pub(super) struct Host(State);

impl Host {
    pub fn current() -> Self {
        Self(State::current())
    }

    pub fn shows_demo(self) -> bool {
        *self.0.input.read() == Input::Demo
    }

    /// `None` while it is being fetched.
    pub fn layout(self) -> Option<Arc<Layout>> {
        self.0.layout.get()
    }

    pub fn replay(self) -> Replay {
        Replay::read(&self.address())
    }

    /// Changes the address in place.
    pub fn set_replay(self, replay: &Replay) {
        let mut address = untrack(|| self.address());
        replay.write(&mut address);
        self.0.amend(&|shown| *shown = state::Params::parse(&address.to_string()));
    }

    /// This page's link with `address` as its query, and the layout that the present one names.
    pub fn link_with_layout(self, mut address: Params) -> String {
        address.set("layout", self.address().get("layout").unwrap_or_default());
        let page = window().location().href().unwrap_or_default();
        format!("{}{address}", page.split(['?', '#']).next().unwrap_or_default())
    }

    /// A new run begins, so the board forgets the last one.
    pub fn restart(self, layout: Arc<Layout>) {
        self.0.feed.set(Feed::new(layout, 1));
        self.0.past.set(None);
    }

    pub fn send(self, event: DemoEvent) {
        let delivery = Delivery::Polled { every: DemoEvent::POLL_EVERY };
        untrack(|| match event {
            DemoEvent::Served { text, at } => _ = self.0.receive(0, &text, delivery, at),
            DemoEvent::Failed { at } => self.0.fail(0, text!(demo_server_down).into(), at),
            DemoEvent::Clock(now) => self.0.advance(now),
        });
    }

    pub fn set_paused(self, is_paused: bool) {
        self.0.demo_is_paused.set(is_paused);
    }

    fn address(self) -> Params {
        Params::parse(&self.0.address.read().to_query())
    }
}
