//! Starts and stops whatever feeds the board, as the address, the settings and the layout change.

use std::sync::Arc;
use std::time::Duration;

use islewatch_core::{Delivery, Feed, FeedError, Layout, Moment};

use super::App;
use crate::demo::DemoEvent;
use crate::layouts::LayoutLoader;
use crate::net::{Connection, group_in, without_fragment};
use crate::storage::Item;
use crate::{SourceList, Supply};

const REMEMBER_EVERY: Duration = Duration::from_secs(60);
/// Past this many, the memories of sources that are not in use are dropped.
const MOST_MEMORIES: usize = 24;

/// One supply, read with one layout.
#[derive(Debug)]
pub(super) struct Running {
    pub supply: Supply,
    /// `None` while the supply waits for its layout.
    layout: Option<Arc<Layout>>,
    pub feed: Feed,
    pub connections: Vec<Connection>,
    /// The name under which each source's numbers are remembered.
    memories: Vec<String>,
    remembered_at: Moment,
    /// How many notices the last reply had.
    pub notices_seen: usize,
    /// Since when the page's own server has had another layout than the page.
    pub other_layout_since: Option<Moment>,
    /// The board's time, unless that is the real one.
    pub own_clock: Option<Moment>,
    /// The start of the last text that came by no connection, and why that was refused.
    pub last_text: String,
    pub refusal: Option<FeedError>,
    /// Whether `#dump=` has changed in this visit, which shows that a script is driving it.
    pub is_driven: bool,
    pub is_paused: bool,
}

impl Running {
    /// Nothing, until the app has chosen.
    pub fn idle(now: Moment) -> Self {
        Self::new(Supply::Pasted, None, now)
    }

    fn new(supply: Supply, layout: Option<Arc<Layout>>, now: Moment) -> Self {
        let groups = match &supply {
            Supply::Sources(sources) => sources.urls.iter().map(|url| group_in(url)).collect(),
            _ => vec![None],
        };
        Self {
            feed: Feed::of_groups(layout.clone().unwrap_or_default(), groups),
            own_clock: matches!(supply, Supply::Pasted | Supply::Demo).then_some(now),
            supply,
            layout,
            connections: Vec::new(),
            memories: Vec::new(),
            remembered_at: now,
            notices_seen: 0,
            other_layout_since: None,
            last_text: String::new(),
            refusal: None,
            is_driven: false,
            is_paused: false,
        }
    }
}

impl App {
    /// Brings the layout and the supply into line with what is now asked for.
    pub(super) fn reconcile(&mut self) {
        let origin = self.layout_origin();
        if self.layouts.origin.as_ref() != Some(&origin) {
            self.layouts.close(&mut self.outbox);
            self.layouts = LayoutLoader::new(origin, self.host.resolve, &self.storage);
        }
        let supply = match self.pasted {
            Some(_) => Supply::Pasted,
            None => {
                Supply::choose(self.route(), self.source_list(), self.navigation.dump().is_some())
            }
        };
        let fingerprint = |layout: Option<&Arc<Layout>>| layout.map(|it| it.fingerprint());
        let is_same_layout =
            fingerprint(self.layout()) == fingerprint(self.running.layout.as_ref());
        if supply != self.running.supply || !is_same_layout {
            self.start(supply);
        }
        self.read_paste();
        self.page = None;
    }

    pub(super) fn source_list(&self) -> Option<SourceList> {
        SourceList::of(self.route(), &self.host, &self.settings)
    }

    pub(super) fn start(&mut self, supply: Supply) {
        self.remember_sources();
        self.for_each_connection(&|it, intake| it.close(Moment::NEVER, intake.outbox));
        self.running = Running::new(supply.clone(), self.layout().cloned(), self.now);
        self.alerting = Default::default();
        self.holds.release();
        self.has_news = true;
        match supply {
            _ if self.running.layout.is_none() => {}
            Supply::Sources(sources) => self.connect(&sources),
            Supply::Fragment => self.read_fragment(false),
            Supply::Pasted => {
                self.show_text(&self.pasted.clone().unwrap_or_default(), Delivery::Pasted)
            }
            Supply::Demo => {}
        }
    }

    /// Reads `#dump=`. One that has just been written is live: nothing else is known of its age.
    pub(super) fn read_fragment(&mut self, is_news: bool) {
        let is_shown = self.running.supply == Supply::Fragment && self.running.layout.is_some();
        if let Some(text) = self.navigation.dump().filter(|_| is_shown) {
            self.show_text(&text, Delivery::Streamed { began: self.now });
            if self.running.refusal.is_none() {
                self.running.is_driven = is_news;
            }
        }
    }

    pub(super) fn take_from_demo(&mut self, event: DemoEvent) {
        if self.running.supply != Supply::Demo {
            return;
        }
        match event {
            DemoEvent::Served { text, at } => {
                self.running.own_clock = Some(at);
                self.show_text(&text, Delivery::polled(DemoEvent::POLL_EVERY));
            }
            DemoEvent::Failed { at } => {
                self.running.own_clock = Some(at);
                self.intake().1.fail(0);
            }
            DemoEvent::Clock(at) => self.running.own_clock = Some(at),
        }
    }

    pub(super) fn remember_sources_now_and_then(&mut self, is_urgent: bool) {
        if is_urgent || self.now.since(self.running.remembered_at) >= REMEMBER_EVERY {
            self.remember_sources();
        }
    }

    pub(super) fn remember_sources(&mut self) {
        self.running.remembered_at = self.now;
        let wall = self.wall();
        for (source, name) in self.running.feed.sources().iter().zip(&self.running.memories) {
            if source.heard().is_some()
                && let Ok(json) = serde_json::to_string(&source.remember(self.now, wall))
            {
                self.storage.set(Item::Memory(name), Some(&json), &mut self.outbox);
            }
        }
    }

    fn show_text(&mut self, text: &str, delivery: Delivery) {
        self.running.last_text = Connection::start_of(text);
        self.running.refusal = self.intake().1.receive(0, text, delivery).err();
    }

    fn connect(&mut self, sources: &SourceList) {
        let (is_server, wall) = (self.running.supply.is_own_server(), self.wall());
        for (source, typed) in sources.urls.iter().enumerate() {
            let url = (self.host.resolve)(typed);
            let name = format!("{}{url}", sources.storage_prefix());
            let memory = self.storage.get(Item::Memory(&name)).map(serde_json::from_str);
            // A memory that cannot be read costs only the numbers shown while connecting.
            if let Some(Ok(memory)) = memory {
                self.running.feed.source_mut(source).recall(&memory, self.now, wall);
            }
            self.running.memories.push(name);
            let connection =
                Connection::new(source, without_fragment(&url), sources.every, is_server);
            self.running.connections.push(connection);
        }

        let stored = self.storage.starting_like(Item::Memory(""));
        let names: Vec<String> = stored.into_iter().map(|(name, _)| name).collect();
        for name in names.iter().filter(|_| names.len() > MOST_MEMORIES) {
            if !self.running.memories.contains(name) {
                self.storage.set(Item::Memory(name), None, &mut self.outbox);
            }
        }
    }
}
