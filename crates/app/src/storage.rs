//! The browser's `localStorage`, as a copy that is written through. What the browser refuses to
//! store still lasts for this visit.

use crate::Effect;
use crate::effect::Outbox;

/// Every key starts with this, and then with the version of its format.
pub const STORAGE_PREFIX: &str = "islewatch.";

/// Something that is stored.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Item<'a> {
    Settings,
    /// The choices and pins of the board with these sources in its link. The user's own has none.
    Choices(&'a [String]),
    /// That board's layout: a CSV text, or the address of one.
    Layout(&'a [String]),
    /// The alert that has been raised for an island, on the board with these sources.
    Alerted(&'a [String], &'a str),
    /// The last good copy of the layout at this address.
    LayoutCopy(&'a str),
    /// A source's last numbers.
    Memory(&'a str),
}

/// What is stored, by key.
#[derive(Debug)]
pub(crate) struct Storage {
    /// The page's folder. Sites under one host share a storage, and must not share settings.
    folder: String,
    /// In the order of their keys.
    values: Vec<(String, String)>,
    refused: Vec<String>,
}

impl Storage {
    pub fn new(folder_url: &str, values: Vec<(String, String)>) -> Self {
        // A file keeps its settings wherever it is moved.
        let path = folder_url.strip_prefix("http").and_then(|rest| rest.splitn(4, '/').nth(3));
        let folder = format!("/{}", path.unwrap_or_default());
        let mut storage = Self { folder, values: Vec::new(), refused: Vec::new() };
        values.into_iter().for_each(|(key, value)| storage.note(key, Some(value)));
        storage
    }

    /// Version 1 kept one value for the whole host. It stands until this folder has its own.
    pub fn get(&self, item: Item) -> Option<&str> {
        let value = self.under(&self.key(item)).or_else(|| self.under(&shared_key(item)));
        value.filter(|value| !value.is_empty())
    }

    pub fn set(&mut self, item: Item, value: Option<&str>, outbox: &mut Outbox) {
        let key = self.key(item);
        let hides_version_1 = key != shared_key(item) && self.under(&shared_key(item)).is_some();
        let value = value.or(hides_version_1.then_some(""));
        if self.under(&key) != value {
            self.write(key, value.map(String::from), outbox);
        }
    }

    /// Whether the value will still be there on the next visit.
    pub fn lasts(&self, item: Item) -> bool {
        !self.refused.contains(&self.key(item))
    }

    /// Each key that starts as `item`'s does, with its value. `item` ends in an empty name. They are in order.
    pub fn starting_like(&self, item: Item) -> Vec<(String, &str)> {
        let start = self.key(item);
        let entries = self.values.iter();
        entries
            .filter_map(|(key, value)| Some((key.strip_prefix(&start)?.into(), &**value)))
            .collect()
    }

    /// Takes note of a value that is already in the browser's storage.
    pub fn note(&mut self, key: String, value: Option<String>) {
        self.refused.retain(|refused| *refused != key);
        match (self.position(&key), value) {
            (Ok(at), Some(value)) => self.values[at].1 = value,
            (Ok(at), None) => _ = self.values.remove(at),
            (Err(at), Some(value)) => self.values.insert(at, (key, value)),
            (Err(_), None) => {}
        }
    }

    pub fn note_refusal(&mut self, key: String) {
        self.refused.push(key);
    }

    pub fn key(&self, item: Item) -> String {
        match item {
            // These are about an absolute address, whichever folder asks.
            Item::LayoutCopy(_) | Item::Memory(_) => shared_key(item),
            _ => format!("{STORAGE_PREFIX}v2.{} {}", self.folder, name(item)),
        }
    }

    fn under(&self, key: &str) -> Option<&str> {
        self.position(key).ok().map(|at| self.values[at].1.as_str())
    }

    fn position(&self, key: &str) -> Result<usize, usize> {
        self.values.binary_search_by(|(held, _)| held.as_str().cmp(key))
    }

    fn write(&mut self, key: String, value: Option<String>, outbox: &mut Outbox) {
        self.note(key.clone(), value.clone());
        outbox.push(Effect::Store { key, value });
    }
}

fn shared_key(item: Item) -> String {
    format!("{STORAGE_PREFIX}v1.{}", name(item))
}

fn name(item: Item) -> String {
    match item {
        Item::Settings => "settings".into(),
        Item::Choices(sources) => format!("choices:{}", sources.join(" ")),
        Item::Layout(sources) => format!("layout:{}", sources.join(" ")),
        Item::Alerted(sources, island) => format!("alerted:{}|{island}", sources.join(" ")),
        Item::LayoutCopy(url) => format!("layout-copy:{url}"),
        Item::Memory(source) => format!("memory:{source}"),
    }
}
