//! Which journals a board has, and what each is stored under.

use std::hash::Hasher;

use fnv::FnvHasher;

use crate::text;

/// Starts the name of a link's journal. A link may read a user's own source with another layout.
const FROM_LINK: &str = "link ";
/// Ends the name of the journal of a dump in the address.
const FRAGMENT: &str = " #dump";

/// Where the board's numbers come from, as far as history cares.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum HistorySource {
    /// Numbers that do not change, such as a pasted dump.
    #[default]
    Snapshot,
    Demo,
    /// The page's own server, which answers queries at this address.
    Server(String),
    /// With absolute addresses.
    Feeds {
        urls: Vec<String>,
        from_link: bool,
    },
    /// A `#dump=` that a script changes. Two screens on one host are told apart by layout and title.
    Fragment {
        layout: String,
        title: String,
    },
}

/// Names a journal, and says where it is kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum JournalId {
    /// In memory.
    Demo,
    Server(String),
    /// In the browser, under this name. Users have history stored under these, so their form is fixed.
    Browser(String),
}

impl HistorySource {
    /// The whole board's journal, then one for each of several feeds. The peaks of a joined board
    /// cannot be worked out from those of its feeds.
    pub fn journals(&self) -> Vec<JournalId> {
        match self {
            Self::Snapshot => Vec::new(),
            Self::Demo => vec![JournalId::Demo],
            Self::Server(url) => vec![JournalId::Server(url.clone())],
            Self::Fragment { layout, title } => {
                vec![JournalId::Browser(format!("{layout} {title}{FRAGMENT}"))]
            }
            Self::Feeds { urls, from_link } => {
                let prefix = if *from_link { FROM_LINK } else { "" };
                let mut names = vec![urls.join(" ")];
                if urls.len() > 1 {
                    names.extend_from_slice(urls);
                }
                names.iter().map(|name| JournalId::Browser(format!("{prefix}{name}"))).collect()
            }
        }
    }
}

impl JournalId {
    /// Stands for the journal in an address, without giving away its feeds.
    pub fn fingerprint(&self) -> String {
        match self {
            Self::Demo => "demo".into(),
            Self::Server(_) => "server".into(),
            Self::Browser(name) => {
                let mut hasher = FnvHasher::default();
                hasher.write(name.as_bytes());
                format!("{:08x}", hasher.finish() as u32)
            }
        }
    }

    pub(super) fn is_from_link(&self) -> bool {
        matches!(self, Self::Browser(name) if name.starts_with(FROM_LINK))
    }

    /// The addresses of the feeds that it records.
    pub(super) fn feeds(&self) -> Vec<&str> {
        match self {
            Self::Browser(name) if !name.ends_with(FRAGMENT) => {
                name.strip_prefix(FROM_LINK).unwrap_or(name).split(' ').collect()
            }
            _ => Vec::new(),
        }
    }

    /// Whether it records some of `whole`'s feeds and nothing else.
    pub(super) fn is_part_of(&self, whole: &Self) -> bool {
        let (feeds, all) = (self.feeds(), whole.feeds());
        self != whole
            && self.is_from_link() == whole.is_from_link()
            && !feeds.is_empty()
            && feeds.iter().all(|feed| all.contains(feed))
    }

    pub(super) fn label(&self) -> String {
        match self {
            Self::Demo => text!(history_demo).into(),
            Self::Server(_) => text!(history_this_server).into(),
            Self::Browser(name) if name.ends_with(FRAGMENT) => text!(history_in_the_address).into(),
            Self::Browser(_) => self.feeds().join(" + "),
        }
    }
}
