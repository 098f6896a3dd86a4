//! Keeps the route and the browser's history in step, so that Back undoes the last thing done.

use percent_encoding::percent_decode_str;

use super::{Params, Route};
use crate::effect::Outbox;
use crate::{Effect, EntryMark};

/// The present route, and the entry of the browser's history that holds it.
#[derive(Debug)]
pub(crate) struct Navigation {
    route: Route,
    /// As it stands in the address, with its `#`.
    fragment: String,
    mark: EntryMark,
    /// The browser goes back in its own time. Until it has, the address is left alone.
    is_going_back: bool,
}

/// A `#dump=` that the page has come to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fragment {
    /// Whether it has just been written, and not come back to.
    pub is_news: bool,
}

impl Navigation {
    pub fn new(address: &str, mark: EntryMark, outbox: &mut Outbox) -> Self {
        let mut navigation =
            Self { route: Route::default(), fragment: String::new(), mark, is_going_back: false };
        navigation.arrive(address, mark, outbox);
        navigation
    }

    pub fn route(&self) -> &Route {
        &self.route
    }

    pub fn dump(&self) -> Option<String> {
        let escaped = self.fragment.strip_prefix("#dump=")?;
        Some(percent_decode_str(escaped).decode_utf8_lossy().into_owned())
    }

    /// The fragment, for a link that is to keep it.
    pub fn fragment(&self) -> &str {
        &self.fragment
    }

    /// Follows the browser to an entry. Returns its dump, if that is another one.
    pub fn arrive(
        &mut self,
        address: &str,
        mark: EntryMark,
        outbox: &mut Outbox,
    ) -> Option<Fragment> {
        let (query, fragment) = address.split_at(address.find('#').unwrap_or(address.len()));
        let is_another = fragment != self.fragment;
        let wanted = std::mem::replace(&mut self.route, Route::read(&Params::parse(query)));
        (self.fragment, self.mark) = (fragment.into(), mark);
        if mark == EntryMark::New && self.dump().is_some() {
            outbox.push(Effect::MarkVisited);
        }
        // The user has done something else while the browser was on its way.
        if std::mem::take(&mut self.is_going_back) {
            self.push(wanted, outbox);
        }
        (is_another && self.dump().is_some())
            .then_some(Fragment { is_news: mark == EntryMark::New })
    }

    /// Goes to a route from which Back returns. Closing what an entry opened leaves that entry.
    pub fn push(&mut self, route: Route, outbox: &mut Outbox) {
        let before = std::mem::replace(&mut self.route, route);
        if self.is_going_back || before == self.route {
            return;
        }
        let (address, route) = (self.address(), &self.route);
        let only_panel = *route == Route { island: route.island.clone(), ..before.clone() };
        let only_search = *route
            == Route { search: route.search.clone(), page: route.page, ..before.clone() }
            && route.search != before.search;
        let (mark, was_open, is_open) = match (only_panel, only_search) {
            (true, _) => (EntryMark::Panel, before.island.is_some(), route.island.is_some()),
            (_, true) => (EntryMark::Search, !before.search.is_empty(), !route.search.is_empty()),
            _ => (EntryMark::Visited, false, true),
        };
        if !was_open {
            self.mark = mark;
            outbox.push(Effect::PushUrl { address, mark });
        } else if !is_open && self.mark == mark {
            self.is_going_back = true;
            outbox.push(Effect::GoBack { mark, address });
        } else {
            outbox.push(Effect::ReplaceUrl { address });
        }
    }

    /// Changes the present entry.
    pub fn replace(&mut self, route: Route, outbox: &mut Outbox) {
        if std::mem::replace(&mut self.route, route) != self.route && !self.is_going_back {
            outbox.push(Effect::ReplaceUrl { address: self.address() });
        }
    }

    fn address(&self) -> String {
        self.route.to_params().to_string().trim_end_matches('?').to_owned() + &self.fragment
    }
}
