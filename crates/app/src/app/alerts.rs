//! The user's alerts: their settings, raising them, and the Alerts view's model.

use std::time::Duration;

use islewatch_core::{AlertRule, Selection, Tile};

use super::App;
use crate::alerting::{AlertLocks, Alerting};
use crate::model::FeedStatus;
use crate::settings::{read_minutes, read_positive, write_minutes};
use crate::{Effect, Permission, Watch, text};

/// How long alerts wait for a server's new layout. A link may have chosen another for good.
const LAYOUT_WAIT: Duration = Duration::from_secs(60);

/// What the Alerts view shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AlertsModel {
    pub watch: Option<Watch>,
    /// Which islands that comes to.
    pub watching: String,
    pub residents: String,
    pub minutes: String,
    pub has_sound: bool,
    pub permission: &'static str,
    /// What came of "Try an alert".
    pub sample: &'static str,
}

impl App {
    pub fn alerts_model(&self) -> AlertsModel {
        let (settings, is_watched) = (&self.settings, self.watch_filter());
        let watched = self.judged.whole.tiles.iter().filter(|tile| is_watched(tile));
        let names: Vec<&str> = watched.map(|tile| tile.island.name.as_str()).collect();
        AlertsModel {
            watch: settings.watch,
            watching: match settings.watch {
                None => String::new(),
                Some(_) if !self.has_real_counts() => text!(alerts_watching_unreal).into(),
                Some(Watch::Every) => text!(alerts_watching_every, count = names.len()),
                Some(Watch::Pinned) if names.is_empty() => text!(alerts_watching_no_pins).into(),
                Some(Watch::Pinned) => text!(alerts_watching_pinned, islands = names.join(", ")),
            },
            residents: settings.rule.residents.to_string(),
            minutes: write_minutes(settings.rule.after),
            has_sound: settings.has_sound,
            permission: match self.permission {
                Permission::Granted => text!(alerts_granted),
                Permission::Denied => text!(alerts_denied),
                Permission::NotAsked => text!(alerts_not_asked),
                Permission::Unavailable => text!(alerts_unavailable),
            },
            sample: match self.feedback.sample_alert.flatten() {
                Some(true) => text!(alerts_sent),
                Some(false) => text!(alerts_not_sent),
                None => "",
            },
        }
    }

    /// `None` unless this page is to raise alerts.
    pub(super) fn alert_rule(&self) -> Option<AlertRule> {
        self.settings
            .watch
            .filter(|_| !self.route().view.is_unattended())
            .map(|_| self.settings.rule)
    }

    pub(super) fn follow_alerts(&mut self) {
        // A stale board raises nothing, but it does have to interrupt the wait.
        let Some(rule) = self.alert_rule().filter(|_| self.has_real_counts()) else {
            self.alerting = Alerting::default();
            return;
        };
        // Under an outdated layout, one island's counts could end another's episode.
        let awaits_layout =
            self.running.other_layout_since.is_some_and(|since| self.now < since + LAYOUT_WAIT);
        if awaits_layout && self.now < self.alerting.next_wake() {
            return;
        }
        let (is_watched, board, now) = (self.watch_filter(), self.judged.whole.clone(), self.now);
        let (alerting, mut claims) = self.claims();
        if alerting.observe(&board, rule, &is_watched, now, &mut claims) && self.settings.has_sound
        {
            self.outbox.push(Effect::Chime);
        }
    }

    pub(super) fn note_claim(&mut self, key: &str, value: Option<&str>) {
        let (alerting, claims) = self.claims();
        alerting.note_stored(key, value, &claims);
    }

    pub(super) fn set_watch(&mut self, watch: Option<Watch>) {
        self.save_settings(|settings| settings.watch = watch);
        if watch.is_some() && self.permission == Permission::NotAsked {
            self.outbox.push(Effect::AskForPermission);
        }
    }

    pub(super) fn set_alert_residents(&mut self, typed: &str) {
        match read_positive(typed) {
            Some(residents) => self.save_settings(|settings| settings.rule.residents = residents),
            None => self.feedback.refusal = Some(text!(invalid_residents, typed)),
        }
    }

    pub(super) fn set_alert_minutes(&mut self, typed: &str) {
        match read_minutes(typed) {
            Some(after) => self.save_settings(|settings| settings.rule.after = after),
            None => self.feedback.refusal = Some(text!(invalid_minutes, typed)),
        }
    }

    pub(super) fn try_alert(&mut self) {
        self.feedback.sample_alert = Some(None);
        let (title, body) = (text!(product).into(), text!(alerts_sample).into());
        self.outbox.push(Effect::Notify { title, body });
        if self.settings.has_sound {
            self.outbox.push(Effect::Chime);
        }
    }

    fn has_real_counts(&self) -> bool {
        !matches!(self.present_status(), FeedStatus::Snapshot | FeedStatus::Demo { .. })
    }

    fn watch_filter(&self) -> impl Fn(&Tile) -> bool + use<> {
        let selection = Selection { pinned: self.pins(), ..Selection::default() };
        let watches_every = self.settings.watch == Some(Watch::Every);
        move |tile| watches_every || selection.is_pinned(&tile.island)
    }

    fn claims(&mut self) -> (&mut Alerting, AlertLocks<'_>) {
        let claims = AlertLocks {
            wall: self.wall(),
            storage: &mut self.storage,
            outbox: &mut self.outbox,
            board: &self.navigation.route().sources,
            tab: self.host.tab,
        };
        (&mut self.alerting, claims)
    }
}
