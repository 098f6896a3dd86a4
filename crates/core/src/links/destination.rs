//! Reads the links that maps and viewers give out.

use percent_encoding::percent_decode_str;

use super::DEFAULT_POSITION;
use crate::clean_name;
use crate::limits::MAX_NAME_CHARS;

/// Second Life's web map, now and formerly.
const MAP_HOSTS: [&str; 3] = ["maps.secondlife.com", "slurl.com", "www.slurl.com"];

/// What a `secondlife://` link may call Second Life's main grid.
const MAIN_GRID: [&str; 3] = ["", "agni", "util.agni.lindenlab.com"];

/// The place that a link leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Destination {
    pub region: String,
    pub position: Option<[u16; 3]>,
    /// An OpenSimulator `host:port`; Second Life if absent.
    pub grid: Option<String>,
}

/// Whether a text is meant as a link rather than a region's name, readable or not.
pub fn is_link(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    let starts = ["secondlife:", "hop:", "http:", "https:", "www."];
    text.contains("://") || starts.iter().chain(&MAP_HOSTS).any(|start| text.starts_with(start))
}

impl Destination {
    /// Reads a map link, a `secondlife://` link or a `hop://` link.
    pub fn of_link(link: &str) -> Option<Self> {
        let link = link.trim().split(['?', '#']).next()?.trim_end_matches('/');
        let (scheme, rest) = link.split_once("://").unwrap_or(("https", link));
        let segments: Vec<&str> = rest.split('/').collect();
        let host = segments[0];
        let is_among = |hosts: &[&str]| hosts.iter().any(|it| it.eq_ignore_ascii_case(host));

        let (grid, place) = match (scheme.to_ascii_lowercase().as_str(), &segments[1..]) {
            ("http" | "https", ["secondlife", place @ ..]) if is_among(&MAP_HOSTS) => (None, place),
            (
                "secondlife",
                ["app", "teleport" | "region" | "worldmap", place @ ..]
                | ["secondlife", place @ ..],
            ) => ((!is_among(&MAIN_GRID)).then_some(host), place),
            // In the short form, the region stands where the host would.
            ("secondlife", _) => (None, &segments[..]),
            ("hop", ["app", "teleport", place @ ..] | place) => (Some(host), place),
            _ => return None,
        };
        let (region, coordinates) = place.split_first()?;
        if !grid.is_none_or(is_grid) || coordinates.len() > 3 {
            return None;
        }
        let mut position = None;
        for (axis, field) in coordinates.iter().enumerate() {
            position.get_or_insert(DEFAULT_POSITION)[axis] = coordinate(field)?;
        }
        Some(Self { region: region_name(region)?, position, grid: grid.map(String::from) })
    }
}

fn region_name(escaped: &str) -> Option<String> {
    let name = clean_name(&percent_decode_str(escaped).decode_utf8().ok()?);
    // Old hypergrid links pack a grid's address into the name, with these characters.
    let holds_a_grid = name.contains([':', '|']);
    ((1..=MAX_NAME_CHARS).contains(&name.chars().count()) && !holds_a_grid).then_some(name)
}

/// Reads `128`, `128.5` or `128,5`. Whole metres are precise enough for a teleport.
pub(crate) fn coordinate(text: &str) -> Option<u16> {
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
    whole.parse().ok().filter(|_| fraction.bytes().all(|digit| digit.is_ascii_digit()))
}

/// Whether `text` is a `host` or `host:port` that can stand in a link as it is.
pub(crate) fn is_grid(text: &str) -> bool {
    let host = match text.rsplit_once(':') {
        Some((host, port)) if port.parse::<u16>().is_ok() => host,
        _ => text,
    };
    match host.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        Some(address) => address.parse::<std::net::Ipv6Addr>().is_ok(),
        None => {
            let is_allowed = |c: char| c.is_ascii_alphanumeric() || c == '.' || c == '-';
            !host.is_empty() && host.chars().all(is_allowed)
        }
    }
}
