//! What the user has chosen: in the address, so that it can be shared, and stored, so that it lasts.

use islewatch_core::{Order, Selection, Show};
use leptos::prelude::*;

use super::{Params, State};
use crate::browser::{listen, storage};

pub(super) const SAVED: &str = "settings";

/// The parts of the address that come back on the next visit.
const LASTING: [&str; 4] = ["group", "show", "sort", "pin"];

impl State {
    /// Changes a choice for now and for the next visit.
    pub fn choose(self, edit: &dyn Fn(&mut Params)) {
        self.go(edit);
        // Only this change is stored: the rest of the address may be someone else's link.
        let mut stored = Params::stored(&self.storage_key("choices"));
        edit(&mut stored);
        storage::set(&self.storage_key("choices"), &stored.to_query());
    }

    /// Changes the user's own sources or alert settings.
    pub fn save(self, edit: &dyn Fn(&mut Params)) {
        self.saved.update(edit);
        storage::set(SAVED, &self.saved.read_untracked().to_query());
    }

    /// Where to store `what`. Each link with sources has a place of its own, apart from the user's.
    pub fn storage_key(self, what: &str) -> String {
        Self::own_storage_key(what) + &self.address.read_untracked().all("source").join(" ")
    }

    pub fn own_storage_key(what: &str) -> String {
        format!("{what}:")
    }

    pub(super) fn restore_choices(self) {
        // Another tab may change the settings, and this one must not save old ones over them.
        listen(&window(), "storage", move |_| {
            let stored = Params::stored(SAVED);
            if stored != *self.saved.read_untracked() {
                self.saved.set(stored);
            }
        });
        let stored = Params::stored(&self.storage_key("choices"));
        let address = self.address.get_untracked();
        let is_bare = LASTING.iter().all(|name| address.get(name).is_none());
        if is_bare && stored != Params::default() && !self.view.get_untracked().is_unattended() {
            self.amend(&|address| {
                for name in LASTING {
                    address.set_all(name, &stored.all(name));
                }
            });
        }
    }
}

/// `group` is repeatable, and takes lists such as `HI,WA`.
pub(super) fn groups(address: &Params) -> Vec<String> {
    let values = address.all("group");
    values
        .iter()
        .flat_map(|value| value.split(',').chain([value.as_str()]))
        .map(String::from)
        .collect()
}

pub(super) fn selection(address: &Params) -> Selection {
    Selection {
        search: address.get("q").unwrap_or_default().into(),
        show: match address.get("show") {
            Some("occupied") => Show::Occupied,
            Some("need") => Show::InNeed,
            Some("no-mentor") => Show::NoMentor,
            Some("pinned") => Show::Pinned,
            _ => Show::All,
        },
        order: match address.get("sort") {
            Some("need") => Order::Need,
            Some("residents") => Order::Residents,
            _ => Order::Name,
        },
        pinned: address.all("pin"),
    }
}
