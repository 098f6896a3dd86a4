//! Puts the page's model together.

use std::sync::Arc;

use islewatch_core::{Freshness, Moment, Origin};

use super::App;
use crate::failure::SourceProblem;
use crate::layouts::LayoutOrigin;
use crate::model::{FeedStatus, LabelModel, PageModel, PanelModel, Presentation};
use crate::net::looks_like_a_host;
use crate::text::Worded;
use crate::{Failure, Listed, Room, Supply, View, text};

const DEFAULT_ROTATE_SECONDS: u32 = 15;
/// The foot of the page names this many of the islands that have raised an alert.
const ALERTED_NAMED: usize = 2;

impl App {
    /// It is the same `Arc` until something in it may have changed.
    pub fn page(&mut self) -> Arc<PageModel> {
        if let Some(page) = &self.page {
            return Arc::clone(page);
        }
        let (mut holds, presentation) = (std::mem::take(&mut self.holds), self.presentation());
        let mut page = PageModel::new(&self.judged, &presentation, &mut holds);
        page.panel = self.panel(&presentation);
        page.frame.label = self.label();
        page.awaits_first_report = self.running.supply.is_own_server()
            && presentation.status == FeedStatus::Live
            && self.judged.whole.newest().is_none();
        let minute = self.past_shown.unwrap_or(self.board_time()).millis() / 60_000;
        page.clock = Moment::from_millis(minute * 60_000);
        self.add_notices(&mut page);
        self.holds = holds;
        Arc::clone(self.page.insert(page.into()))
    }

    /// Whether the app knows at least as much as a board that the server wrote into the page.
    pub fn can_replace_served_board(&self) -> bool {
        let has_answer =
            self.running.feed.sources().iter().any(|it| it.heard().is_some() || it.has_failed());
        has_answer || !self.running.supply.is_own_server() || self.layouts.problem.is_some()
    }

    /// The kind of numbers that the supply gives, whatever is being shown.
    pub fn present_status(&self) -> FeedStatus {
        match (&self.running.supply, self.judged.freshness) {
            (Supply::Demo, _) => FeedStatus::Demo { is_paused: self.running.is_paused },
            (_, Freshness::Connecting) => FeedStatus::Connecting,
            (Supply::Pasted, _) => FeedStatus::Snapshot,
            (Supply::Fragment, Freshness::Live) if !self.running.is_driven => FeedStatus::Snapshot,
            (_, freshness) => freshness.into(),
        }
    }

    pub fn presentation(&self) -> Presentation<'_> {
        let status = match self.present_status() {
            demo @ FeedStatus::Demo { .. } => demo,
            _ if self.past_shown.is_some() => FeedStatus::Snapshot,
            present => present,
        };
        let mut presentation = Presentation::new(self.route(), status, self.host.surface);
        presentation.fragment = self.navigation.fragment();
        presentation.selection.pinned = self.pins();
        presentation.kiosk_turns = self.kiosk_turns(self.now);
        match self.room {
            Some(Room::Hud { rows }) => presentation.rows = rows.max(1),
            Some(Room::Kiosk { screen }) => presentation.kiosk_screen = Some(screen),
            None => {}
        }
        presentation
    }

    pub(super) fn kiosk_turns(&self, at: Moment) -> usize {
        let seconds = self.route().rotate_seconds.unwrap_or(DEFAULT_ROTATE_SECONDS);
        let turns = at.since(self.started_at).as_secs() / u64::from(seconds);
        if self.route().view == View::Kiosk { turns as usize } else { 0 }
    }

    /// Why a source's last attempt failed, while that matters.
    pub(super) fn source_problem(&self, source: usize) -> Option<String> {
        let Supply::Sources(sources) = &self.running.supply else {
            return self.running.refusal.as_ref().map(Worded::words);
        };
        let has_failed = self.running.feed.sources()[source].has_failed();
        let problem =
            self.running.connections.get(source)?.problem.as_ref().filter(|_| has_failed)?;
        let is_not_there = matches!(
            problem,
            SourceProblem::Failed(Failure::Unreachable | Failure::Status { status: 404, .. })
        );
        let lacks_scheme = is_not_there && looks_like_a_host(&sources.urls[source]);
        Some(if lacks_scheme { text!(failure_no_scheme).into() } else { problem.words() })
    }

    fn panel(&self, presentation: &Presentation) -> Option<PanelModel> {
        let name = self.route().island.as_ref().filter(|_| self.route().view == View::Board)?;
        let panel = PanelModel::new(self.judged.whole.find(name)?, presentation, self.board_now());
        // The line is shown too, to copy by hand where the browser keeps the clipboard to itself.
        let copy_outcome = match &self.feedback.copy {
            Some((text, Some(true))) => text!(copied, text),
            Some((text, Some(false))) => text!(copy_by_hand, text),
            _ => String::new(),
        };
        Some(PanelModel { copy_outcome, ..panel })
    }

    fn label(&self) -> Option<LabelModel> {
        let label = |words: &str, action| Some(LabelModel { words: words.into(), action });
        let is_foreign = |url: &&String| self.host.server.is_some() && !self.host.is_own(url);
        let foreign_layout = self.route().layout.as_ref().filter(is_foreign);
        match &self.running.supply {
            Supply::Demo if self.running.is_paused => {
                return label(text!(label_demo_paused), Some(text!(label_demo_action)));
            }
            Supply::Demo => return label(text!(label_demo), Some(text!(label_demo_action))),
            Supply::Pasted => return label(text!(label_pasted), Some(text!(label_pasted_action))),
            Supply::Fragment if self.host.server.is_some() => {
                return label(text!(label_foreign_dump), None);
            }
            Supply::Sources(sources) if sources.listed == Listed::InLink => {
                if let Some(url) = sources.urls.iter().find(is_foreign) {
                    return label(
                        &text!(label_foreign_source, source = self.host.shown_url(url)),
                        None,
                    );
                }
            }
            Supply::Fragment | Supply::Sources(_) => {}
        }
        label(&text!(label_foreign_layout, layout = self.host.shown_url(foreign_layout?)), None)
    }

    fn add_notices(&self, page: &mut PageModel) {
        let alerted = &self.alerting.outstanding;
        if !alerted.is_empty() {
            let named: Vec<&str> = alerted.iter().take(ALERTED_NAMED).map(|it| &*it.name).collect();
            let more = alerted.len() - named.len();
            page.notices.alerted = text!(alerted_islands, islands = named.join(" · "), more);
            page.frame.tab_title =
                text!(title_alerts, count = alerted.len(), title = page.frame.tab_title);
        }
        let (notices, feedback) = (&mut page.notices, &self.feedback);
        notices.undoable = feedback.undo.as_ref().map_or("", |undo| undo.what_was_done);
        notices.can_dismiss = feedback.refusal.is_some() || feedback.undo.is_some();
        let mut problems: Vec<String> = feedback.refusal.iter().cloned().collect();
        problems.extend(self.layout_problem());
        (0..self.running.feed.sources().len())
            .for_each(|it| self.add_problems_of(it, &mut problems));
        problems.extend(self.why_nothing_is_new().map(String::from));
        problems.append(&mut notices.problems);
        notices.problems = problems;
    }

    fn layout_problem(&self) -> Option<String> {
        let why = self.layouts.problem.as_ref()?.words();
        Some(match &self.layouts.origin {
            Some(LayoutOrigin::Url(url)) => text!(problem_layout_url, url, why),
            _ => text!(problem_not_loaded, why),
        })
    }

    fn add_problems_of(&self, index: usize, problems: &mut Vec<String>) {
        let sources = self.running.feed.sources();
        let (number, is_one_of_several) = (index + 1, sources.len() > 1);
        problems.extend(match (&self.running.supply, self.source_problem(index)) {
            (Supply::Demo, None) => sources[index].has_failed().then(|| text!(problem_demo).into()),
            (_, None) => None,
            (Supply::Fragment, Some(why)) => Some(text!(problem_fragment, why)),
            (_, Some(why)) if is_one_of_several => {
                Some(text!(problem_numbered_source, number, why))
            }
            (_, Some(why)) => Some(text!(problem_source, why)),
        });
        problems.extend(sources[index].notices().iter().map(|notice| match is_one_of_several {
            true => text!(problem_numbered_notice, number, notice = notice.words()),
            false => text!(problem_notice, notice = notice.words()),
        }));
    }

    /// Why a board is not live although its source answers.
    fn why_nothing_is_new(&self) -> Option<&'static str> {
        let judged = &self.judged;
        if judged.freshness != Freshness::Stale || !self.running.feed.answers(judged.at) {
            return None;
        }
        let is_dump = judged.newest.is_none_or(|report| report.origin == Origin::Relay);
        let is_empty =
            judged.whole.tiles.iter().all(|it| it.count().is_none_or(|it| it.residents == 0));
        Some(if is_dump && is_empty {
            text!(problem_unconfirmed)
        } else {
            text!(problem_nothing_new)
        })
    }
}
