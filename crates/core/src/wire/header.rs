//! Where an object stands, as the grid says it.

use std::fmt;

use crate::limits::MAX_NAME_CHARS;
use crate::{clean_name, links};

const OBJECT_NAME: &str = "Object-Name:";
const REGION: &str = "Region:";
const POSITION: &str = "Local-Position:";

/// What the grid puts before an object's mail, or in the headers of its HTTP requests.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Header {
    pub object_name: Option<String>,
    pub region: Option<String>,
    /// The region's corner on the grid, in metres.
    pub corner: Option<[u32; 2]>,
    pub position: Option<[u16; 3]>,
    /// The grid's name for itself, unless it is Second Life.
    pub shard: Option<String>,
}

impl Header {
    /// Takes `line` if it is a line of a header, and says whether it was.
    pub(super) fn take_line(&mut self, line: &str) -> bool {
        let line = line.trim_start_matches(['>', ' ', '\u{feff}']);
        if let Some(name) = line.strip_prefix(OBJECT_NAME) {
            *self = Self { object_name: Some(name.trim().into()), ..Self::default() };
        } else if let Some(region) = line.strip_prefix(REGION) {
            self.set_region(region);
        } else if let Some(position) = line.strip_prefix(POSITION) {
            self.set_position(position);
        } else {
            return false;
        }
        true
    }

    /// Reads `Mauve (255744, 257792)`.
    pub fn set_region(&mut self, value: &str) {
        let (name, corner) = value.rsplit_once(" (").unwrap_or((value, ""));
        let name = clean_name(name);
        self.region = (1..=MAX_NAME_CHARS).contains(&name.chars().count()).then_some(name);
        // No region stands at the origin. It is what a header says that does not know.
        self.corner = whole_parts(corner).filter(|corner| *corner != [0, 0]);
    }

    /// Reads `(52.000000, 62.000000, 34.594490)`.
    pub fn set_position(&mut self, value: &str) {
        self.position = whole_parts(value);
    }

    /// Reads `Production`, which is Second Life, or another grid's name for itself.
    pub fn set_shard(&mut self, value: &str) {
        let shard: String = clean_name(value).chars().take(MAX_NAME_CHARS).collect();
        let is_second_life = shard.is_empty() || shard.eq_ignore_ascii_case("production");
        self.shard = (!is_second_life).then_some(shard);
    }

    /// The grid as [`Island::grid`](crate::Island::grid) holds it. Few grids give an address as their name.
    pub(crate) fn grid(&self) -> Option<String> {
        let shard = self.shard.as_ref()?;
        let is_address = shard.contains(':') && links::is_grid(shard);
        Some(if is_address { shard.clone() } else { String::new() })
    }
}

fn whole_parts<T: std::str::FromStr, const N: usize>(tuple: &str) -> Option<[T; N]> {
    let numbers = tuple.trim().trim_matches(['(', ')']).split(',');
    let parts: Option<Vec<T>> =
        numbers.map(|it| it.trim().split('.').next()?.parse().ok()).collect();
    parts?.try_into().ok()
}

/// The lines that are known, and the blank line that ends them.
impl fmt::Display for Header {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(name) = &self.object_name {
            writeln!(f, "{OBJECT_NAME} {name}")?;
        }
        if let Some(region) = &self.region {
            let [x, y] = self.corner.unwrap_or_default();
            writeln!(f, "{REGION} {region} ({x}, {y})")?;
        }
        if let Some([x, y, z]) = self.position {
            writeln!(f, "{POSITION} ({x}, {y}, {z})")?;
        }
        if *self == Self::default() { Ok(()) } else { writeln!(f) }
    }
}
