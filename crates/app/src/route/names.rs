//! What each choice is called in an address.

use islewatch_core::links::Surface;
use islewatch_core::{Order, Show};

use super::{Theme, View};

/// One of a few values, each with a name. A default's name is empty.
pub trait Named: Copy + PartialEq + 'static {
    const NAMES: &[(Self, &str)];

    fn name(self) -> &'static str {
        Self::NAMES.iter().find(|(value, _)| *value == self).map_or("", |(_, name)| name)
    }

    fn from_name(name: &str) -> Option<Self> {
        Self::NAMES.iter().find(|(_, known)| *known == name).map(|(value, _)| *value)
    }
}

impl Named for View {
    const NAMES: &[(Self, &str)] = &[
        (Self::Board, ""),
        (Self::History, "history"),
        (Self::Network, "network"),
        (Self::Alerts, "alerts"),
        (Self::Sources, "sources"),
        (Self::Kiosk, "kiosk"),
        (Self::Hud, "hud"),
    ];
}

impl Named for Show {
    const NAMES: &[(Self, &str)] = &[
        (Self::All, ""),
        (Self::Occupied, "occupied"),
        (Self::InNeed, "need"),
        (Self::NoMentor, "no-mentor"),
        (Self::Pinned, "pinned"),
    ];
}

impl Named for Order {
    const NAMES: &[(Self, &str)] =
        &[(Self::Name, ""), (Self::Need, "need"), (Self::Residents, "residents")];
}

impl Named for Theme {
    const NAMES: &[(Self, &str)] = &[(Self::Light, "light"), (Self::Dark, "dark")];
}

impl Named for Surface {
    const NAMES: &[(Self, &str)] = &[(Self::Browser, "browser"), (Self::Viewer, "viewer")];
}
