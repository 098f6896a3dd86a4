use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use islewatch_core::Moment;
use islewatch_core::history::{Archive, HEARTBEAT, HOUR, Recorder, SAVE_EVERY};
use leptos::prelude::*;

use super::store::Store;
use super::{History, Journal};
use crate::browser::{self, clock, keep, listen, watch};
use crate::feed::connection::absolute;
use crate::state::{Input, Listed, Sources, State};

/// Saves start this soon and then grow rarer, so that a first visit has a trend within moments.
const FIRST_SAVE: Duration = Duration::from_secs(5);
/// However fast a simulated clock runs, saves are this far apart on the real one.
const SAVES_APART: Duration = Duration::from_secs(1);

/// Records whichever real sources the board shows.
pub fn run(state: State) {
    watch(move || {
        let journals = match state.input.get() {
            Input::Sources(sources) => match browser::meta("islewatch-history") {
                Some(url) if sources.listed == Listed::ByServer => {
                    vec![Journal::new(String::new(), Store::Server(url), Recorder::default())]
                }
                _ => in_browser(&sources),
            },
            Input::Fragment if state.fragment_is_live.get() => {
                // Two communities' screens on one host are told apart by their layouts and titles.
                let address = state.address.read_untracked();
                let [layout, title] =
                    ["layout", "title"].map(|it| address.get(it).unwrap_or_default());
                vec![Journal::in_browser(&format!("{layout} {title} "), "#dump".into())]
            }
            Input::Fragment | Input::Brought => Vec::new(),
            Input::Demo => return,
        };
        untrack(|| record(state, journals));
    });
}

/// Records the demo, in memory, until the current owner is cleaned up. Give the journal its past
/// with [`Journal::add`], then call [`History::changed`].
pub fn record_demo(state: State) -> Rc<Journal> {
    let store = Store::Memory(RefCell::new(Archive::default()));
    let journal = Journal::new(String::new(), store, Recorder::with_patience(HOUR));
    record(state, vec![Rc::clone(&journal)]);
    journal
}

/// The peaks of a joined board cannot be worked out from its sources, so it has its own journal.
fn in_browser(listed: &Sources) -> Vec<Rc<Journal>> {
    let mut sources: Vec<String> = listed.urls.iter().map(|url| absolute(url)).collect();
    if sources.len() > 1 {
        sources.insert(0, sources.join(" "));
    }
    sources.into_iter().map(|source| Journal::in_browser(listed.shelf(), source)).collect()
}

fn record(state: State, journals: Vec<Rc<Journal>>) {
    let history = state.history;
    history.journals.set_value(journals.clone());
    history.changed();
    keep(LastSave(history, journals.clone()));

    // What is on the board at this instant may still be the last input's, so it counts as seen.
    let mut observed = (state.picture.get_untracked(), state.now.get_untracked());
    let mut saves = Saves::default();
    watch(move || {
        let (picture, now) = (state.picture.get(), state.now.get());
        let save = saves.is_due(now);
        if save || !Arc::ptr_eq(&picture, &observed.0) || now.since(observed.1) >= HEARTBEAT {
            observed = (picture, now);
            observe(state, &journals);
        }
        if save {
            history.save();
        }
    });
    listen(&document(), "visibilitychange", move |_| history.save_now(state));
}

impl History {
    /// Saves everything up to this moment.
    pub fn save_now(self, state: State) {
        observe(state, &self.journals.get_value());
        self.save();
    }
}

fn observe(state: State, journals: &[Rc<Journal>]) {
    let [whole, each @ ..] = journals else { return };
    let (now, feed) = (state.now.get_untracked(), state.feed.read_untracked());
    for (journal, source) in each.iter().zip(feed.sources().chunks(1)) {
        journal.observe(now, &feed.board_of(source, now));
    }
    whole.observe(now, &state.picture.get_untracked().whole);
}

/// When to save, by the board's clock.
#[derive(Default)]
struct Saves {
    last: Option<Moment>,
    wait: Duration,
    last_really: Moment,
}

impl Saves {
    fn is_due(&mut self, now: Moment) -> bool {
        // The board's clock goes back when the demo starts.
        let last = *self.last.insert(self.last.map_or(now, |last| last.min(now)));
        let due = now.since(last) >= self.wait.max(FIRST_SAVE)
            && clock::now().since(self.last_really) >= SAVES_APART;
        if due {
            *self = Self {
                last: Some(now),
                wait: SAVE_EVERY.min(2 * self.wait + FIRST_SAVE),
                last_really: clock::now(),
            };
        }
        due
    }
}

/// Saves when recording ends, as it does when the sources change or the full page takes over.
struct LastSave(History, Vec<Rc<Journal>>);

impl Drop for LastSave {
    fn drop(&mut self) {
        self.0.save_journals(std::mem::take(&mut self.1));
    }
}
