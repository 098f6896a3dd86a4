use std::fmt;

use crate::limits::MAX_NAME_CHARS;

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
        let name = name.trim();
        self.region = (1..=MAX_NAME_CHARS).contains(&name.chars().count()).then(|| name.into());
        self.corner = whole_parts(corner);
    }

    /// Reads `(52.000000, 62.000000, 34.594490)`.
    pub fn set_position(&mut self, value: &str) {
        self.position = whole_parts(value);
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
