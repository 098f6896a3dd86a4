//! What the user chooses: in the address, so that it can be shared, and stored, so that it lasts.

use islewatch_core::{Freshness, IslandId};

use super::App;
use crate::settings::Preferences;
use crate::storage::Item;
use crate::{Choices, EntryMark, Route, Settings};

impl App {
    /// Goes to a new address, from which Back returns.
    pub(super) fn push_route(&mut self, edit: impl FnOnce(&mut Route)) {
        let (before, mut route) = (self.route().clone(), self.route().clone());
        edit(&mut route);
        self.navigation.push(route, &mut self.outbox);
        self.follow_route(&before);
    }

    pub(super) fn replace_route(&mut self, edit: impl FnOnce(&mut Route)) {
        let (before, mut route) = (self.route().clone(), self.route().clone());
        edit(&mut route);
        self.navigation.replace(route, &mut self.outbox);
        self.follow_route(&before);
    }

    /// Follows Back, Forward or a new fragment. A choice that is undone so stays undone.
    pub(super) fn arrive_at(&mut self, address: &str, mark: EntryMark) {
        let (before, had_dump) = (self.route().clone(), self.navigation.dump().is_some());
        let fragment = self.navigation.arrive(address, mark, &mut self.outbox);
        let route = self.route().clone();
        if route.sources == before.sources && route.choices != before.choices {
            self.save_preferences(|saved| saved.choices = route.choices);
        }
        self.follow_route(&before);
        // A first fragment has been read by now, as a snapshot.
        if let Some(fragment) = fragment.filter(|_| had_dump) {
            self.read_fragment(fragment.is_news);
        }
    }

    /// Changes a choice for now and for the next visit.
    pub(super) fn choose(&mut self, edit: &dyn Fn(&mut Choices)) {
        self.push_route(|route| {
            edit(&mut route.choices);
            route.page = None;
        });
        // Only this change is stored: the rest of the address may be someone else's link.
        self.save_preferences(|saved| edit(&mut saved.choices));
    }

    /// Puts the last visit's choices into an address that makes none.
    pub(super) fn restore_choices(&mut self) {
        let route = self.route();
        if route.choices == Choices::default() && !route.view.is_unattended() {
            let route = Route { choices: self.preferences().choices, ..route.clone() };
            self.navigation.replace(route, &mut self.outbox);
        }
    }

    /// A saved group may not outlast a change of layout.
    pub(super) fn drop_saved_groups_that_are_gone(&mut self) {
        if self.judged.lacks_chosen_groups
            && self.judged.freshness == Freshness::Live
            && self.feed().sources().iter().all(|source| source.heard().is_some())
            && self.preferences().choices.groups == self.route().choices.groups
            && !self.route().view.is_unattended()
        {
            self.save_preferences(|saved| saved.choices.groups.clear());
            self.replace_route(|route| route.choices.groups.clear());
        }
    }

    /// The user's own pins, and those that the address adds.
    pub(super) fn pins(&self) -> Vec<IslandId> {
        let own = self.preferences().pins;
        own.iter().chain(&self.route().pins).map(|pin| IslandId::of_name(pin)).collect()
    }

    pub(super) fn toggle_pin(&mut self) {
        let open = self.route().island.as_ref().and_then(|name| self.judged.whole.find(name));
        let Some(island) = open.map(|tile| tile.island.clone()) else { return };
        let is_another = |pin: &String| !island.is_known_as(&IslandId::of_name(pin));
        let was_pinned = self.pins().iter().any(|pin| island.is_known_as(pin));
        self.save_preferences(|saved| {
            saved.pins.retain(is_another);
            saved.pins.extend((!was_pinned).then(|| island.id.as_str().into()));
        });
        self.replace_route(|route| route.pins.retain(is_another));
    }

    /// Adds this board's pins to those of the board with these sources in its link.
    pub(super) fn copy_pins_to(&mut self, board: &[String]) {
        let mut theirs =
            Preferences::read(self.storage.get(Item::Choices(board)).unwrap_or_default());
        let mut pins = self.preferences().pins;
        pins.retain(|pin| !theirs.pins.contains(pin));
        if !pins.is_empty() {
            theirs.pins.append(&mut pins);
            self.storage.set(Item::Choices(board), Some(&theirs.write()), &mut self.outbox);
        }
    }

    pub(super) fn save_settings(&mut self, edit: impl FnOnce(&mut Settings)) {
        edit(&mut self.settings);
        self.storage.set(Item::Settings, Some(&self.settings.write()), &mut self.outbox);
        self.feedback.refusal = None;
        self.has_news = true;
        self.reconcile();
    }

    fn preferences(&self) -> Preferences {
        Preferences::read(
            self.storage.get(Item::Choices(&self.route().sources)).unwrap_or_default(),
        )
    }

    fn save_preferences(&mut self, edit: impl FnOnce(&mut Preferences)) {
        let mut preferences = self.preferences();
        edit(&mut preferences);
        let item = Item::Choices(&self.navigation.route().sources);
        self.storage.set(item, Some(&preferences.write()), &mut self.outbox);
    }

    fn follow_route(&mut self, before: &Route) {
        let route = self.navigation.route();
        if route.view != before.view {
            (self.room, self.past_shown) = (None, None);
            (self.feedback.trial, self.feedback.sample_alert) = (None, None);
        }
        self.has_news |= route.choices.groups != before.choices.groups || route.view != before.view;
        self.feedback.copy = None;
        self.holds.release();
        self.reconcile();
    }
}
