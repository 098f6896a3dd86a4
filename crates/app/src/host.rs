//! What the app is told of the browser and the site that it runs in.

use std::time::Duration;

use islewatch_core::Moment;
use islewatch_core::excerpt;
use islewatch_core::links::Surface;

/// What stays the same for as long as the page is open.
#[derive(Clone, Debug)]
pub struct Host {
    /// The page's address, without its query and fragment.
    pub page_url: String,
    /// Makes an address absolute, as the browser would from this page.
    pub resolve: fn(&str) -> String,
    /// Set when an Islewatch server gave the page.
    pub server: Option<OwnServer>,
    /// Tells this release from others. The single file has none.
    pub build: Option<String>,
    /// The kind of teleport link that the user agent calls for.
    pub surface: Surface,
    /// Whether the page is on https or localhost.
    pub is_secure: bool,
    /// A random number, which tells this tab from the others.
    pub tab: u32,
}

/// The server that gave the page, as its `<meta>` tags describe it.
#[derive(Clone, Debug, Default)]
pub struct OwnServer {
    pub source: String,
    pub layout: Option<String>,
    /// Where it answers queries about history. Without that, the page records its own.
    pub history: Option<String>,
    /// The address at which others reach it.
    pub public_url: Option<String>,
}

/// What the machine's two clocks show.
#[derive(Clone, Copy, Debug)]
pub struct Clocks {
    pub wall: Moment,
    /// Never set, but it may stop while the machine sleeps.
    pub monotonic: Duration,
}

/// Whether the page may show notifications.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Permission {
    /// The page is not on https, or the browser has no notifications.
    #[default]
    Unavailable,
    NotAsked,
    Granted,
    Denied,
}

impl Host {
    /// The address of the folder that holds the page, with its final slash.
    pub(crate) fn folder_url(&self) -> &str {
        self.page_url.rfind('/').map_or("", |slash| &self.page_url[..=slash])
    }

    /// An address without its query, and without a user name that could pass for its host.
    pub(crate) fn shown_url(&self, url: &str) -> String {
        let url = (self.resolve)(url);
        let rest = url.split_once("://").map_or(url.as_str(), |(_, rest)| rest);
        let (authority, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let host = authority.rsplit('@').next().unwrap_or_default();
        excerpt(&format!("{host}{}", path.split(['?', '#']).next().unwrap_or_default()))
    }

    /// Whether an address is in the page's own folder.
    pub(crate) fn is_own(&self, url: &str) -> bool {
        (self.resolve)(url).starts_with(self.folder_url())
    }
}

/// The kind of teleport link for a user agent. Viewers name themselves in it.
pub fn surface_of(user_agent: &str) -> Surface {
    let is_viewer = user_agent.contains("SecondLife") || user_agent.contains("Dullahan");
    if is_viewer { Surface::Viewer } else { Surface::Browser }
}
