//! Stands in for the drivers: tabs that share a storage, a channel and a clock. Tests play the network.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use islewatch_app::model::PageModel;
use islewatch_app::{
    App, Clocks, Command, Effect, EntryMark, Host, Input, OwnServer, Reply, RequestId,
};
use islewatch_core::links::Surface;
use islewatch_core::{Moment, ReplyDates};

pub const STEP: Duration = Duration::from_millis(250);

pub struct Browser {
    pub clocks: Clocks,
    pub storage: BTreeMap<String, String>,
    /// By the number that [`Browser::open`] gave.
    pub tabs: BTreeMap<u32, Tab>,
    /// Those that have been neither finished nor cancelled, oldest first.
    pub requests: Vec<Request>,
    /// Each notification's tab and body.
    pub notifications: Vec<(u32, String)>,
    /// The effects that have no part in this browser.
    pub other_effects: Vec<Effect>,
    /// What the browser has yet to deliver, and to which tab.
    queued: VecDeque<(u32, Input)>,
    opened: u32,
}

pub struct Tab {
    pub app: App,
    entries: Vec<(String, EntryMark)>,
    position: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub tab: u32,
    pub id: RequestId,
    pub url: String,
}

pub fn static_host(folder: &str) -> Host {
    Host {
        page_url: format!("https://site.test{folder}"),
        resolve: |url| {
            if url.contains("://") { url.into() } else { format!("https://site.test/{url}") }
        },
        server: None,
        build: None,
        surface: Surface::Browser,
        is_secure: true,
        tab: 0,
    }
}

pub fn server_host() -> Host {
    let server = OwnServer {
        source: "events".into(),
        layout: Some("layout.csv".into()),
        public_url: None,
        history: None,
    };
    Host { server: Some(server), ..static_host("/") }
}

pub fn body(text: &str) -> Reply {
    Reply::Body { text: text.into(), dates: ReplyDates::default() }
}

pub fn event(text: &str) -> Reply {
    Reply::Bytes(format!("data: {}\n\n", text.replace('\n', "\ndata: ")).into_bytes())
}

impl Browser {
    pub fn new() -> Self {
        Self {
            clocks: Clocks {
                wall: Moment::from_millis(1_800_000_000_000),
                monotonic: Duration::ZERO,
            },
            storage: BTreeMap::new(),
            tabs: BTreeMap::new(),
            requests: Vec::new(),
            notifications: Vec::new(),
            other_effects: Vec::new(),
            queued: VecDeque::new(),
            opened: 0,
        }
    }

    pub fn open(&mut self, address: &str) -> u32 {
        self.open_on(static_host("/"), address)
    }

    pub fn open_on(&mut self, host: Host, address: &str) -> u32 {
        self.opened += 1;
        // A later tab may draw a lower number.
        let number = self.opened.wrapping_mul(2_654_435_761);
        let stored = self.storage.clone().into_iter().collect();
        let app =
            App::new(Host { tab: number, ..host }, address, EntryMark::New, stored, self.clocks);
        self.tabs.insert(
            number,
            Tab { app, entries: vec![(address.into(), EntryMark::New)], position: 0 },
        );
        self.carry_out(number);
        number
    }

    /// Closes a tab. One that crashes gets no chance to say so.
    pub fn close(&mut self, tab: u32, is_orderly: bool) {
        if is_orderly {
            self.send(tab, Input::Leaving);
        }
        self.tabs.remove(&tab);
        self.requests.retain(|request| request.tab != tab);
    }

    pub fn reload(&mut self, tab: u32) -> u32 {
        let (host, address) = (self.tabs[&tab].app.host().clone(), self.address(tab));
        self.close(tab, true);
        self.open_on(host, &address)
    }

    /// Gives a tab an input. What that sets off in other tabs waits for [`Self::flush`].
    pub fn send(&mut self, tab: u32, input: Input) {
        if let Some(open) = self.tabs.get_mut(&tab) {
            open.app.handle(input, self.clocks);
            self.carry_out(tab);
        }
    }

    pub fn flush(&mut self) {
        while let Some((tab, input)) = self.queued.pop_front() {
            self.send(tab, input);
        }
    }

    pub fn command(&mut self, tab: u32, command: Command) {
        self.send(tab, Input::Command(command));
        self.flush();
    }

    pub fn reply(&mut self, request: &Request, reply: Reply) {
        if matches!(reply, Reply::Body { .. } | Reply::Failed(_)) {
            self.requests.retain(|open| open != request);
        }
        self.send(request.tab, Input::Reply { request: request.id, reply });
    }

    pub fn requests_to(&self, ending: &str) -> Vec<Request> {
        self.requests.iter().filter(|request| request.url.ends_with(ending)).cloned().collect()
    }

    /// Replies to every open request whose address ends so.
    pub fn answer(&mut self, ending: &str, reply: &Reply) {
        self.requests_to(ending).iter().for_each(|request| self.reply(request, reply.clone()));
        self.flush();
    }

    /// Moves the clocks on by one [`STEP`], and has every tab tick.
    pub fn step(&mut self) {
        (self.clocks.wall, self.clocks.monotonic) =
            (self.clocks.wall + STEP, self.clocks.monotonic + STEP);
        for tab in self.tabs.keys().copied().collect::<Vec<_>>() {
            self.send(tab, Input::Tick { is_hidden: false });
        }
        self.flush();
    }

    pub fn pass(&mut self, seconds: u32) {
        (0..seconds * 4).for_each(|_| self.step());
    }

    /// Lets time pass while `/dump` answers every poll with a text.
    pub fn pass_with(&mut self, seconds: u32, text: &str) {
        for _ in 0..seconds * 4 {
            self.answer("/dump", &body(text));
            self.step();
        }
    }

    /// Presses Back. Returns false if that would leave the page.
    pub fn back(&mut self, tab: u32) -> bool {
        let can = self.tabs[&tab].position > 0;
        if can {
            self.go_back(tab);
            self.flush();
        }
        can
    }

    pub fn address(&self, tab: u32) -> String {
        self.tabs[&tab].entries[self.tabs[&tab].position].0.clone()
    }

    pub fn page(&mut self, tab: u32) -> Arc<PageModel> {
        self.tabs.get_mut(&tab).unwrap().app.page()
    }

    /// The tab's `data-feed`, and its total of residents.
    pub fn shows(&mut self, tab: u32) -> String {
        let board = &self.page(tab).board;
        format!("{} {}", board.status.feed.hook(), board.totals.figures[0].number)
    }

    pub fn ranking(&mut self, tab: u32) -> Vec<String> {
        self.page(tab).board.ranking.rows.iter().map(|row| row.island.clone()).collect()
    }

    fn go_back(&mut self, tab: u32) {
        let open = self.tabs.get_mut(&tab).unwrap();
        open.position -= 1;
        let (address, mark) = open.entries[open.position].clone();
        self.queued.push_back((tab, Input::Address { address, mark }));
    }

    fn tell_others(&mut self, tab: u32, input: &Input) {
        let others = self.tabs.keys().filter(|&&other| other != tab);
        self.queued.extend(others.map(|&other| (other, input.clone())));
    }

    fn carry_out(&mut self, tab: u32) {
        for effect in self.tabs.get_mut(&tab).unwrap().app.take_effects() {
            let open = self.tabs.get_mut(&tab).unwrap();
            match effect {
                Effect::Request { request, url } => {
                    self.requests.push(Request { tab, id: request, url })
                }
                Effect::Cancel(id) => self.requests.retain(|it| (it.tab, it.id) != (tab, id)),
                Effect::TellTabs(message) => self.tell_others(tab, &Input::FromTab(message)),
                Effect::Store { key, value } => {
                    self.storage.remove(&key);
                    self.storage.extend(value.clone().map(|value| (key.clone(), value)));
                    self.tell_others(tab, &Input::Stored { key, value });
                }
                Effect::PushUrl { address, mark } => {
                    open.position += 1;
                    open.entries.splice(open.position.., [(address, mark)]);
                }
                Effect::ReplaceUrl { address } => open.entries[open.position].0 = address,
                Effect::MarkVisited => open.entries[open.position].1 = EntryMark::Visited,
                Effect::GoBack { .. } => self.go_back(tab),
                Effect::Notify { body, .. } => self.notifications.push((tab, body)),
                other => self.other_effects.push(other),
            }
        }
    }
}
