//! Knows the truth, and holds every tab to it.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use islewatch_app::model::FeedStatus;
use islewatch_core::{Board, Count, IslandId, Moment, Need};

use super::sensors::REGIONS;
use super::server::Server;
use crate::browser::Browser;

const MOST_BEHIND: Duration = Duration::from_secs(30);
/// The tabs' rule is a minute. A page dates what it is sent to within a few seconds.
const LEAST_CONFIRMED: Duration = Duration::from_secs(55);

/// Residents and mentors, for each island.
type Counts = Vec<(u16, Option<u16>)>;

pub struct Referee {
    seed: u64,
    /// The collector's counts at each step of the last [`MOST_BEHIND`], and how many of them last well past that.
    known: VecDeque<(Moment, Counts, u32)>,
    episodes: HashMap<IslandId, Episode>,
    pub live_steps: usize,
    pub alerts: usize,
}

#[derive(Default)]
struct Episode {
    /// From when to when residents were last alone there. A page may miss a short break.
    alone: Option<(Moment, Moment)>,
    /// When a mentor or an empty island last ended an episode.
    ended_at: Moment,
    alerted_at: Option<Moment>,
}

/// Every count on a board, in an order that no name or layout affects.
fn counts(board: &Board) -> Counts {
    let counts = board.tiles.iter().filter_map(|tile| tile.count());
    let mut counts: Vec<_> =
        counts.map(|Count { residents, mentors }| (residents, mentors)).collect();
    counts.sort_unstable();
    counts
}

impl Referee {
    pub fn new(seed: u64) -> Self {
        Self { seed, known: VecDeque::new(), episodes: HashMap::new(), live_steps: 0, alerts: 0 }
    }

    /// A page cannot tell a clock that is set far forward from a long sleep, in which any episode may have ended.
    pub fn note_clock_step(&mut self, millis: i64, now: Moment) {
        if millis >= 15 * 60_000 {
            self.episodes.values_mut().for_each(|episode| episode.ended_at = now);
        }
    }

    pub fn watch_the_server(&mut self, server: &Server, now: Moment) {
        let board = Board::of(&server.collector, now);
        assert!(counts(&board).len() <= REGIONS, "seed {}: an island is counted twice", self.seed);
        let later = Board::of(&server.collector, now + 2 * MOST_BEHIND);
        let lasting = later.tiles.iter().filter_map(|tile| tile.live()).count() as u32;
        self.known.push_back((now, counts(&board), lasting));
        self.known.pop_front_if(|(then, ..)| now.since(*then) > MOST_BEHIND);
        for tile in &board.tiles {
            let episode = self.episodes.entry(tile.island.id.clone()).or_default();
            if tile.live().is_some_and(|count| count.need() == Need::Alone && count.residents >= 3)
            {
                let goes_on = episode.alone.filter(|(_, to)| now.since(*to) <= MOST_BEHIND);
                episode.alone = Some((goes_on.map_or(now, |(from, _)| from), now));
            } else if tile.ends_an_episode() {
                episode.ended_at = now;
            }
        }
    }

    pub fn judge(
        &mut self,
        browser: &mut Browser,
        server: &Server,
        newest_delivered: Moment,
        now: Moment,
    ) {
        let seed = self.seed;
        for tab in browser.tabs.values().filter(|tab| tab.app.present_status() == FeedStatus::Live)
        {
            let shown = counts(&tab.app.judged().whole);
            let reporting = tab.app.judged().whole.totals().reporting;
            let was_known = self
                .known
                .iter()
                .any(|(_, known, lasting)| *known == shown && reporting >= *lasting);
            assert!(
                was_known,
                "seed {seed}: live with {shown:?}, where the collector has {:?}",
                self.known.back()
            );
            self.live_steps += 1;
        }
        for (tab, body) in std::mem::take(&mut browser.notifications) {
            let Some(app) = browser.tabs.get(&tab).map(|tab| &tab.app) else { continue };
            // Under another layout than the server's, its islands have other ids.
            if app.layout().unwrap().fingerprint() != server.collector.layout().fingerprint() {
                continue;
            }
            for name in body.lines().map(|line| line.split(": ").next().unwrap()) {
                let episode = self
                    .episodes
                    .get_mut(&app.judged().whole.find(name).unwrap().island.id)
                    .unwrap();
                let (from, to) = episode.alone.unwrap_or_default();
                let is_confirmed = to.min(newest_delivered).since(from) >= LEAST_CONFIRMED;
                assert!(
                    is_confirmed,
                    "seed {seed}: {name} raised an alert for waiting that was not confirmed"
                );
                let is_first =
                    episode.alerted_at.is_none_or(|at| episode.ended_at + MOST_BEHIND >= at);
                assert!(is_first, "seed {seed}: {name} raised two alerts in one episode");
                episode.alerted_at = Some(now);
                self.alerts += 1;
            }
        }
    }

    pub fn require_convergence(&self, server: &Server, browser: &Browser, now: Moment) {
        let (seed, truth) = (self.seed, Board::of(&server.collector, now));
        let named = |board: &Board| -> Vec<_> {
            board.tiles.iter().map(|it| (it.island.clone(), it.live())).collect()
        };
        assert_eq!(truth.totals().reporting as usize, REGIONS, "seed {seed}: {:?}", named(&truth));
        for tab in browser.tabs.values() {
            assert_eq!(tab.app.present_status(), FeedStatus::Live, "seed {seed}");
            assert_eq!(named(&tab.app.judged().whole), named(&truth), "seed {seed}");
        }
        assert_eq!(
            browser.requests_to("/events").len(),
            1,
            "seed {seed}: the tabs do not share one stream"
        );
    }
}
