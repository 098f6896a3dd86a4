//! The one state between the feed and the views.

mod address;
mod choices;
mod input;
mod params;
mod picture;
mod standing;

use std::sync::Arc;
use std::time::Duration;

pub use address::{Fragment, View};
pub use input::{Input, Listed, Sources};
use islewatch_core::wire::mail;
use islewatch_core::{Delivery, Feed, Layout, Moment, Selection};
use leptos::prelude::*;
pub use params::Params;
pub use picture::Picture;
pub use standing::Standing;

use crate::browser::clock;
use crate::parts;

/// Stale islands show their age, so the board is redrawn this often even when nothing arrives.
const REDRAW: Duration = Duration::from_secs(10);

#[derive(Clone, Copy)]
pub struct State {
    /// The page's query string. Change it with [`State::go`] or [`State::choose`].
    pub address: RwSignal<Params>,
    /// The user's own sources and alert settings. Change them with [`State::save`].
    pub saved: RwSignal<Params>,
    pub view: Memo<View>,
    pub selection: Memo<Selection>,
    /// A text that was pasted, dropped or chosen, which shows in place of the sources.
    pub brought: RwSignal<Option<String>>,
    pub fragment: RwSignal<Option<Fragment>>,
    /// Whether `#dump=` has changed to a readable dump in this visit, which shows that a script is driving it.
    pub fragment_is_live: RwSignal<bool>,
    pub input: Memo<Input>,
    /// `None` while the layout that the address names has not arrived.
    pub layout: RwSignal<Option<Arc<Layout>>>,
    /// The layout's CSV, to hand back to whoever wants to edit it.
    pub layout_text: StoredValue<String>,
    /// Tells readers of the stored layout that it has changed.
    pub layout_stored: Trigger,
    pub feed: RwSignal<Feed>,
    /// The start of each source's last text.
    pub raw_texts: StoredValue<Vec<String>>,
    /// The board's clock: real, simulated, or standing still for a snapshot.
    pub now: RwSignal<Moment>,
    judged_at: RwSignal<Moment>,
    /// The present.
    pub picture: Memo<Arc<Picture>>,
    /// A picture from history, which shows in place of the present.
    pub past: RwSignal<Option<Arc<Picture>>>,
    /// Why the last text brought was refused.
    pub refusal: RwSignal<Option<String>>,
    pub layout_problem: RwSignal<Option<String>>,
    /// The islands that have raised an alert and still wait, the most urgent first.
    pub alerts: RwSignal<Vec<String>>,
    pub demo_is_paused: RwSignal<bool>,
}

impl State {
    pub fn new() -> Self {
        let address = RwSignal::new(Params::of_page());
        let saved = RwSignal::new(Params::stored(choices::SAVED));
        let (brought, fragment) = (RwSignal::new(None), RwSignal::new(Fragment::at_start()));
        let feed = RwSignal::new(Feed::new(Arc::default(), 0));
        let judged_at = RwSignal::new(clock::now());
        let groups = Memo::new(move |_| choices::groups(&address.read()));
        let state = Self {
            address,
            saved,
            view: Memo::new(move |_| View::of(&address.read())),
            selection: Memo::new(move |_| choices::selection(&address.read())),
            brought,
            fragment,
            fragment_is_live: RwSignal::new(false),
            input: Memo::new(move |_| {
                Input::of(
                    &address.read(),
                    &saved.read(),
                    brought.read().is_some(),
                    fragment.read().is_some(),
                )
            }),
            layout: RwSignal::new(None),
            layout_text: StoredValue::new(String::new()),
            layout_stored: Trigger::new(),
            feed,
            raw_texts: StoredValue::new(Vec::new()),
            now: RwSignal::new(clock::now()),
            judged_at,
            picture: Memo::new_with_compare(
                move |_| Arc::new(Picture::of_feed(&feed.read(), &groups.read(), judged_at.get())),
                |_, _| true,
            ),
            past: RwSignal::new(None),
            refusal: RwSignal::new(None),
            layout_problem: RwSignal::new(None),
            alerts: RwSignal::new(Vec::new()),
            demo_is_paused: RwSignal::new(false),
        };
        state.follow_address();
        state.restore_choices();
        state
    }

    /// The state, from within a view.
    pub fn current() -> Self {
        expect_context()
    }

    /// What the views draw: the past if one is chosen, or else the present.
    pub fn shown(self) -> Arc<Picture> {
        self.past.get().unwrap_or_else(|| self.picture.get())
    }

    /// Hands a source's text to core, and says whether it could be read.
    pub fn receive(self, source: usize, text: &str, delivery: Delivery, now: Moment) -> bool {
        const RAW_CHARS: usize = 4000;
        self.raw_texts.write_value()[source] = text.chars().take(RAW_CHARS).collect();
        if mail::is_encoded(text) {
            decode_mail(text, move |body| _ = self.read(source, body, delivery, now));
            return true;
        }
        self.read(source, text, delivery, now)
    }

    fn read(self, source: usize, text: &str, delivery: Delivery, now: Moment) -> bool {
        let received = self.feed.write().receive(source, text, delivery, now);
        self.judge(now);
        received.is_ok()
    }

    pub fn fail(self, source: usize, why: String, now: Moment) {
        self.feed.write().fail(source, why, now);
        self.judge(now);
    }

    /// Moves the board's clock on, and judges the board anew if anything may have gone stale.
    pub fn advance(self, now: Moment) {
        let picture = self.picture.get_untracked();
        let shows_ages = picture.totals.stale > 0 && now.since(picture.at) >= REDRAW;
        if now >= picture.holds_until || now < picture.at || shows_ages {
            self.judge(now);
        } else {
            self.now.set(now);
        }
    }

    pub fn judge(self, now: Moment) {
        self.now.set(now);
        self.judged_at.set(now);
    }
}

/// Undoes a saved mail's encoding, once the part that does so has arrived.
pub fn decode_mail(text: &str, with_body: impl FnOnce(&str) + 'static) {
    let text = text.to_owned();
    leptos::task::spawn_local(async move {
        let decode = parts::keep_trying(parts::mail, || {}).await;
        with_body(&decode(&text));
    });
}
