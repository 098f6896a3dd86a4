//! What the app does with each command.

use islewatch_core::wire::ReadError;

use super::App;
use crate::text::Worded;
use crate::{Command, Effect, Route, text};

impl App {
    pub(super) fn handle_command(&mut self, command: Command) {
        match command {
            // A moving pointer sends this many times a second.
            Command::Attend(list, attention) => {
                if !self.holds.attend(list, attention, self.now) {
                    return;
                }
            }
            Command::Measure(room) => {
                self.room = Some(room);
                self.holds.release();
            }
            Command::ShowPast(at) => self.past_shown = at,

            Command::PushAddress(params) => self.push_route(|route| *route = Route::read(&params)),
            Command::ReplaceAddress(params) => {
                self.replace_route(|route| *route = Route::read(&params))
            }
            Command::Search(search) => {
                self.push_route(|route| (route.search, route.page) = (search, None));
            }
            Command::ChooseGroup(group) => {
                self.choose(&|it| it.groups = group.iter().cloned().collect())
            }
            Command::ChooseShow(show) => self.choose(&|choices| choices.show = show),
            Command::ChooseOrder(order) => self.choose(&|choices| choices.order = order),
            Command::OpenIsland(island) => self.push_route(|route| route.island = Some(island)),
            Command::CloseIsland => self.push_route(|route| route.island = None),
            Command::TogglePin => self.toggle_pin(),
            Command::CopyChatLine => {
                let panel = self.page().panel.clone();
                panel.into_iter().for_each(|panel| self.copy(panel.chat_line));
            }
            Command::Copy(text) => self.copy(text),

            Command::TakeText(text) => self.take_text(text),
            Command::TakeLayoutFile(csv) => self.take_layout_file(&csv),
            Command::RefuseFile { is_too_large: true } => self.refuse(&ReadError::TooLarge.words()),
            Command::RefuseFile { is_too_large: false } => self.refuse(text!(read_file_failed)),
            Command::UseRealCounts => self.use_real_counts(),
            Command::Dismiss => (self.feedback.refusal, self.feedback.undo) = (None, None),
            Command::Undo => self.undo(),

            Command::TrySource(typed) => self.try_source(&typed),
            Command::AddSource(typed) => self.add_source(&typed),
            Command::RemoveSource(url) => self.remove_source(&url),
            Command::SaveSourcesAsMine => self.save_sources_as_mine(),
            Command::SetPollSeconds(typed) => self.set_poll_seconds(&typed),
            Command::LoadLayoutFrom(typed) => self.try_layout(&typed),
            Command::UseDefaultLayout => self.adopt_layout(None),
            Command::DownloadLayout => {
                if let Some((_, csv)) = self.layouts.loaded.clone() {
                    self.outbox
                        .push(Effect::DownloadCsv { name: "islewatch-layout.csv".into(), csv });
                }
            }

            Command::SetWatch(watch) => self.set_watch(watch),
            Command::SetAlertResidents(typed) => self.set_alert_residents(&typed),
            Command::SetAlertMinutes(typed) => self.set_alert_minutes(&typed),
            Command::SetAlertSound(has_sound) => self.save_settings(|it| it.has_sound = has_sound),
            Command::TryAlert => self.try_alert(),
        }
        self.page = None;
    }

    /// Says why something that the user brought was not loaded. What was on screen stays.
    pub(super) fn refuse(&mut self, why: &str) {
        self.feedback.refusal = Some(text!(problem_not_loaded, why));
    }

    fn copy(&mut self, text: String) {
        self.outbox.push(Effect::Copy(text.clone()));
        self.feedback.copy = Some((text, None));
    }
}
