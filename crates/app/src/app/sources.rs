//! Editing the sources and the layout. Whatever costs the user something can be undone.

use super::App;
use crate::layouts::LayoutOrigin;
use crate::net::with_scheme;
use crate::settings::read_positive;
use crate::storage::Item;
use crate::{Listed, Route, Settings, text};

/// How things were before the last edit.
#[derive(Debug)]
pub(super) struct Undo {
    pub what_was_done: &'static str,
    settings: Settings,
    route: Route,
    /// The sources of the board whose stored layout was changed, and what that was.
    layout: (Vec<String>, Option<String>),
}

impl App {
    pub(super) fn add_source(&mut self, typed: &str) {
        let url = with_scheme(typed, &self.host.page_url);
        // Undoing an earlier edit would take this source away too.
        (self.feedback.trial, self.feedback.undo) = (None, None);
        self.edit_sources(&|urls| urls.extend((!urls.contains(&url)).then(|| url.clone())));
    }

    pub(super) fn remove_source(&mut self, url: &str) {
        let undo = self.undo_point(text!(done_source_removed), &self.route().sources);
        self.edit_sources(&|urls| urls.retain(|it| it != url));
        self.feedback.undo = Some(undo);
    }

    /// Adds the link's sources to the user's own. Sources for another layout replace them instead,
    /// since one layout cannot serve both.
    pub(super) fn save_sources_as_mine(&mut self) {
        let Some(link) = self.source_list() else { return };
        let (layout, own_layout) = (self.layout_origin(), self.storage.get(Item::Layout(&[])));
        let is_same_layout = layout.to_stored() == own_layout;
        let had_something = !self.settings.sources.is_empty() || own_layout.is_some();
        let done = match is_same_layout {
            true => text!(done_sources_added),
            false => text!(done_sources_replaced),
        };
        self.feedback.undo = had_something.then(|| self.undo_point(done, &[]));
        self.storage.set(Item::Layout(&[]), layout.to_stored(), &mut self.outbox);
        self.copy_pins_to(&[]);
        self.save_settings(|settings| {
            settings.sources.retain(|url| is_same_layout && !link.urls.contains(url));
            settings.sources.extend(link.urls);
            settings.poll_seconds = Some(link.every.as_secs() as u32);
        });
    }

    pub(super) fn set_poll_seconds(&mut self, typed: &str) {
        let Some(seconds) = read_positive(typed) else {
            self.feedback.refusal = Some(text!(invalid_seconds, typed));
            return;
        };
        self.feedback.refusal = None;
        let is_own = self.source_list().is_some_and(|list| list.listed == Listed::ByUser);
        if is_own {
            self.save_settings(|settings| settings.poll_seconds = Some(seconds));
        }
        self.replace_route(|route| route.poll_seconds = Some(seconds).filter(|_| !is_own));
    }

    /// Makes a CSV text, or the address of one, this board's layout. `None` goes back to the default.
    pub(super) fn adopt_layout(&mut self, own: Option<&str>) {
        let sources = self.route().sources.clone();
        let earlier = self.storage.get(Item::Layout(&sources));
        let done = own.map_or(text!(done_layout_removed), |_| text!(done_layout_replaced));
        let is_lost = earlier.is_some() && earlier != own;
        self.feedback.undo = is_lost.then(|| self.undo_point(done, &sources));
        self.feedback.refusal = None;
        self.storage.set(Item::Layout(&sources), own, &mut self.outbox);
        self.replace_route(|route| route.layout = None);
    }

    pub(super) fn undo(&mut self) {
        let Some(Undo { settings, route: before, layout: (board, layout), .. }) =
            self.feedback.undo.take()
        else {
            return;
        };
        self.storage.set(Item::Layout(&board), layout.as_deref(), &mut self.outbox);
        self.save_settings(|it| {
            (it.sources, it.poll_seconds) = (settings.sources, settings.poll_seconds)
        });
        self.replace_route(|route| (route.sources, route.layout) = (before.sources, before.layout));
    }

    fn undo_point(&self, what_was_done: &'static str, board: &[String]) -> Undo {
        let layout = self.storage.get(Item::Layout(board)).map(String::from);
        let (settings, route) = (self.settings.clone(), self.route().clone());
        Undo { what_was_done, settings, route, layout: (board.into(), layout) }
    }

    /// Edits the list where it lives: in the link, or among the user's settings.
    fn edit_sources(&mut self, edit: &dyn Fn(&mut Vec<String>)) {
        let (mut urls, listed) =
            self.source_list().map_or((Vec::new(), Listed::ByUser), |it| (it.urls, it.listed));
        edit(&mut urls);
        self.pasted = None;
        if listed == Listed::ByUser {
            self.save_settings(|settings| settings.sources = urls);
            return self.replace_route(|route| route.demo = None);
        }
        // A link with other sources is another link, but its counts are still for the same islands.
        let layout = self.layout_origin();
        let has_its_own = self.storage.get(Item::Layout(&urls)).is_some();
        let is_stored = self.route().layout.is_none() && layout != LayoutOrigin::BuiltIn;
        if !urls.is_empty() && is_stored && !has_its_own {
            self.storage.set(Item::Layout(&urls), layout.to_stored(), &mut self.outbox);
        }
        if !urls.is_empty() {
            self.copy_pins_to(&urls);
        }
        self.replace_route(|route| (route.demo, route.sources) = (None, urls));
    }
}
