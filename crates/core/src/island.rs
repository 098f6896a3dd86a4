/// The group of islands that report without being in the layout.
pub const OTHER_PLACES: &str = "Other places";

/// A place that a sensor watches.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Island {
    pub name: String,
    pub group: String,
    /// Without a region there is nowhere to teleport to.
    pub region: Option<String>,
    /// Where to arrive within the region.
    pub position: Option<[u16; 3]>,
    /// An OpenSimulator `host:port`; Second Life if absent.
    pub grid: Option<String>,
    /// How many avatars fit.
    pub capacity: Option<u16>,
    /// A slot that nobody has named, shown only while it holds a report.
    pub spare: bool,
}

impl Island {
    /// The stand-in for an unnamed slot, counted from 1.
    pub fn spare(group: &str, slot: usize) -> Self {
        Self {
            name: format!("{group} slot {slot}"),
            group: group.into(),
            spare: true,
            ..Self::default()
        }
    }
}

/// A name without case and spacing: two names with one key are one island.
pub fn name_key(name: &str) -> String {
    significant(name).collect()
}

/// Whether two names have one [`name_key`].
pub fn is_same_name(one: &str, other: &str) -> bool {
    significant(one).eq(significant(other))
}

fn significant(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|c| !c.is_whitespace()).flat_map(char::to_lowercase)
}

/// A [`name_key`] that sorts as people do, with `HI 2` before `HI 10`.
pub(crate) fn natural_key(name: &str) -> String {
    let key = name_key(name);
    let mut natural = String::with_capacity(key.len() + 2);
    let mut in_number = false;
    for (at, c) in key.char_indices() {
        if c.is_ascii_digit() && !in_number {
            let digits = key[at..].bytes().take_while(u8::is_ascii_digit).count();
            natural.push(char::from(digits.min(31) as u8));
        }
        in_number = c.is_ascii_digit();
        natural.push(c);
    }
    natural
}
