//! The application: inputs go in with the time, and effects and view models come out.

mod alerts;
mod choosing;
mod commands;
mod inputs;
mod page;
mod pasting;
mod screen_link;
mod sources;
mod sources_model;
mod supplying;
mod trial;

use std::sync::Arc;
use std::time::Duration;

use islewatch_core::{Feed, Layout, Moment, SteadyClock};

pub use self::alerts::AlertsModel;
pub use self::screen_link::{ScreenLinkModel, ScreenOptions};
pub use self::sources_model::{SourceModel, SourcesModel};
use self::{sources::Undo, supplying::Running, trial::Trial};
use crate::alerting::Alerting;
use crate::effect::Outbox;
use crate::layouts::{LayoutLoader, LayoutOrigin};
use crate::model::{Holds, JudgedBoard, PageModel};
use crate::net::{Connection, Intake, Mailroom};
use crate::release::ReleaseWatch;
use crate::route::Navigation;
use crate::storage::{Item, Storage};
use crate::{Clocks, Effect, EntryMark, Host, Input, Permission, Room, Route, Settings, Supply};

/// One open page.
#[derive(Debug)]
pub struct App {
    host: Host,
    clock: SteadyClock,
    /// The steady time of the input in hand.
    now: Moment,
    started_at: Moment,
    /// When the last tick came, and whether the page was hidden then.
    last_tick: (Moment, bool),
    outbox: Outbox,
    storage: Storage,
    navigation: Navigation,
    settings: Settings,
    layouts: LayoutLoader,
    mailroom: Mailroom,
    running: Running,
    /// A text that shows in place of the sources.
    pasted: Option<String>,
    /// A pasted text that waits for the layout or for the mail decoder.
    unread_paste: Option<String>,
    alerting: Alerting,
    release: Option<ReleaseWatch>,
    permission: Permission,
    feedback: Feedback,

    judged: Arc<JudgedBoard>,
    /// Whether the feed or the chosen groups may have changed since the board was judged.
    has_news: bool,
    holds: Holds,
    room: Option<Room>,
    past_shown: Option<Moment>,
    /// `None` once something in it may have changed.
    page: Option<Arc<PageModel>>,
}

/// What came of the things that the user last did.
#[derive(Debug, Default)]
struct Feedback {
    /// Why a text, a file or a number was not taken.
    refusal: Option<String>,
    undo: Option<Undo>,
    trial: Option<Trial>,
    /// The text that was to be copied, and whether it was, once the browser has said.
    copy: Option<(String, Option<bool>)>,
    /// Whether a sample alert was asked for, and whether it was shown.
    sample_alert: Option<Option<bool>>,
}

impl App {
    /// `address` is the page's query and fragment, and `stored` all of its `localStorage`.
    pub fn new(
        host: Host,
        address: &str,
        mark: EntryMark,
        stored: Vec<(String, String)>,
        clocks: Clocks,
    ) -> Self {
        let mut clock = SteadyClock::default();
        let now = clock.read(clocks.wall, clocks.monotonic);
        let mut outbox = Outbox::new(host.tab);
        let storage = Storage::new(host.folder_url(), stored);
        let running = Running::idle(now);
        let mut app = Self {
            navigation: Navigation::new(address, mark, &mut outbox),
            settings: Settings::read(storage.get(Item::Settings).unwrap_or_default()),
            layouts: LayoutLoader::default(),
            release: host.build.clone().map(|build| ReleaseWatch::new(build, now)),
            judged: JudgedBoard::of_feed(&running.feed, &[], now).into(),
            host,
            clock,
            now,
            started_at: now,
            last_tick: (now, false),
            outbox,
            storage,
            running,
            mailroom: Mailroom::default(),
            pasted: None,
            unread_paste: None,
            alerting: Alerting::default(),
            permission: Permission::default(),
            feedback: Feedback::default(),
            has_news: true,
            holds: Holds::default(),
            room: None,
            past_shown: None,
            page: None,
        };
        app.restore_choices();
        app.reconcile();
        app.settle();
        app
    }

    pub fn handle(&mut self, input: Input, clocks: Clocks) {
        self.now = self.clock.read(clocks.wall, clocks.monotonic);
        if let Some(leap) = self.clock.leap() {
            self.alerting.episodes.discount(leap);
        }
        self.take_input(input);
        self.settle();
    }

    /// What the drivers are to do, in order.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.outbox.take()
    }

    /// When the app wants an [`Input::Tick`] at the latest, on the clock of [`Self::now`].
    pub fn next_wake(&self) -> Moment {
        let connections = self.running.connections.iter().zip(self.running.feed.sources());
        let own =
            [self.outbox.next_deadline(), self.layouts.next_wake(), self.alerting.next_wake()];
        connections
            .map(|(it, source)| it.next_wake(source))
            .chain(own)
            .fold(Moment::NEVER, Moment::min)
    }

    /// The time of the last input, on a clock that is never set back.
    pub fn now(&self) -> Moment {
        self.now
    }

    /// The board's own time, as the wall clock or the simulation has it.
    pub fn board_time(&self) -> Moment {
        match self.running.supply {
            Supply::Demo => self.board_now(),
            _ => self.clock.on_the_wall(self.board_now()),
        }
    }

    pub fn host(&self) -> &Host {
        &self.host
    }

    pub fn route(&self) -> &Route {
        self.navigation.route()
    }

    pub fn supply(&self) -> &Supply {
        &self.running.supply
    }

    /// `None` while the layout that the address names has not arrived.
    pub fn layout(&self) -> Option<&Arc<Layout>> {
        self.layouts.layout()
    }

    pub fn feed(&self) -> &Feed {
        &self.running.feed
    }

    /// The present board. It is another `Arc` whenever it has been judged anew.
    pub fn judged(&self) -> &Arc<JudgedBoard> {
        &self.judged
    }

    /// Does whatever is due, and brings the board up to date.
    fn settle(&mut self) {
        self.fail_overdue_requests();
        self.layouts.wake(self.now, &mut self.outbox);
        self.for_each_connection(&Connection::wake);
        self.wake_trial();
        if let Some(release) = &mut self.release {
            release.wake(self.host.folder_url(), self.now, &mut self.outbox);
        }
        if self.holds.expire(self.now) {
            self.page = None;
        }

        let now = self.board_now();
        let is_alert_due = self.alert_rule().is_some()
            && now.since(self.judged.at) >= Duration::from_secs(1)
            || self.alerting.next_wake() <= self.now;
        if std::mem::take(&mut self.has_news) || now >= self.judged.holds_until || is_alert_due {
            let groups = self.route().choices.group_names();
            self.judged = JudgedBoard::of_feed(&self.running.feed, &groups, now).into();
            self.page = None;
            self.drop_saved_groups_that_are_gone();
            self.follow_alerts();
        }
    }

    fn for_each_connection(&mut self, act: &dyn Fn(&mut Connection, &mut Intake)) {
        (0..self.running.connections.len()).for_each(|source| self.with_connection(source, act));
    }

    fn with_connection(&mut self, source: usize, act: impl FnOnce(&mut Connection, &mut Intake)) {
        let (connections, mut intake) = self.intake();
        act(&mut connections[source], &mut intake);
    }

    fn intake(&mut self) -> (&mut [Connection], Intake<'_>) {
        // The fraction breaks a tie between tabs that open in the same millisecond.
        let seniority = self.wall().millis() as f64 + f64::from(self.host.tab % 1000) / 1000.0;
        let intake = Intake {
            now: self.board_now(),
            feed: &mut self.running.feed,
            mailroom: &mut self.mailroom,
            outbox: &mut self.outbox,
            seniority,
            has_news: &mut self.has_news,
        };
        (&mut self.running.connections, intake)
    }

    fn wall(&self) -> Moment {
        self.clock.on_the_wall(self.now)
    }

    /// The moment at which the board is judged. It stands still for a pasted text.
    fn board_now(&self) -> Moment {
        self.running.own_clock.unwrap_or(self.now)
    }

    /// The address's layout, the one that the user loaded, the server's, or the built-in one.
    fn layout_origin(&self) -> LayoutOrigin {
        let route = self.route();
        let server = self.host.server.as_ref().filter(|_| route.sources.is_empty());
        match (&route.layout, self.storage.get(Item::Layout(&route.sources))) {
            (Some(url), _) => LayoutOrigin::Url(url.clone()),
            (None, Some(stored)) => LayoutOrigin::from_stored(stored),
            (None, None) => server
                .and_then(|it| it.layout.clone())
                .map_or(LayoutOrigin::BuiltIn, LayoutOrigin::Url),
        }
    }
}
