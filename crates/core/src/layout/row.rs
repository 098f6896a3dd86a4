//! One row of a layout's CSV file.

use csv::StringRecord;

use crate::limits::{MAX_ISLANDS, MAX_NAME_CHARS};
use crate::links::DEFAULT_POSITION;
use crate::model::island::{Island, name_key};
use crate::words::excerpt;

const COLUMNS: [&str; 10] =
    ["group", "slot", "island", "region", "capacity", "x", "y", "z", "grid", "heading"];
const REQUIRED: usize = 3;

pub(super) struct Row {
    pub slot: usize,
    pub heading: Option<String>,
    pub island: Island,
}

/// Where each of [`COLUMNS`] stands in this file.
pub(super) struct Columns {
    at: [Option<usize>; COLUMNS.len()],
    width: usize,
}

impl Columns {
    pub fn is_header(record: &StringRecord, may_lack: usize) -> bool {
        let is_there = |name: &&&str| record.iter().any(|field| is_named(field, name));
        COLUMNS[..REQUIRED].iter().filter(is_there).count() + may_lack >= REQUIRED
    }

    pub fn of(header: &StringRecord) -> Result<Self, String> {
        let mut at = [None; COLUMNS.len()];
        for (index, field) in header.iter().enumerate() {
            if let Some(column) = COLUMNS.iter().position(|name| is_named(field, name))
                && at[column].replace(index).is_some()
            {
                return Err(format!("the column \"{}\" appears twice", COLUMNS[column]));
            }
        }
        match at[..REQUIRED].iter().position(Option::is_none) {
            Some(missing) => Err(format!(
                "the header has no column \"{}\", and needs all three of group, slot and island",
                COLUMNS[missing]
            )),
            None => Ok(Self { at, width: header.len() }),
        }
    }

    /// Reads a row, or nothing from a blank row, a `#` comment, a repeated header or a row of totals.
    pub fn read(&self, record: &StringRecord) -> Result<Option<Row>, String> {
        let fields = self.at.map(|at| at.and_then(|at| record.get(at)).map_or("", bare));
        let [group, slot, name, region, capacity, x, y, z, grid, heading] = fields;
        let is_comment =
            record.get(0).is_some_and(|first| first.starts_with('#')) && slot.is_empty();
        let is_total = name.is_empty() && is_named(group, "total");
        if is_comment
            || is_total
            || is_named(slot, "slot")
            || fields.iter().all(|field| field.is_empty())
        {
            return Ok(None);
        }
        if record.iter().skip(self.width).any(|field| !bare(field).is_empty()) {
            return Err(
                "more fields than the header has; put quotes around a name with a comma".into()
            );
        }

        let slot = whole_number(slot)
            .map(usize::from)
            .filter(|slot| (1..=MAX_ISLANDS).contains(slot))
            .ok_or_else(|| expected("a slot from 1 to 50000", slot))?;
        let capacity = optional(capacity, "a capacity like 40", whole_number)?;
        let grid = optional(grid, "a grid like grid.example.org:8002", host_and_port)?;
        let mut position = None;
        for (axis, field) in [x, y, z].into_iter().enumerate() {
            if let Some(metres) = optional(field, "a position like 128", coordinate)? {
                position.get_or_insert(DEFAULT_POSITION)[axis] = metres;
            }
        }
        let text =
            |field| optional(field, "a name of at most 100 characters on one line", tidy_name);
        let (name, group) = (text(name)?.unwrap_or_default(), text(group)?.unwrap_or_default());
        let island = Island {
            region: text(region)?,
            position,
            grid,
            capacity: capacity.filter(|&avatars| avatars > 0),
            ..Island::named(&name, &group)
        };
        Ok(Some(Row { slot, heading: text(heading)?, island }))
    }
}

fn is_named(field: &str, name: &str) -> bool {
    name_key(bare(field)) == name
}

/// A field without padding, or the quotes that CSV keeps when padding comes before them.
fn bare(field: &str) -> &str {
    let field = field.trim_matches(|c: char| {
        c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
    });
    field.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(field)
}

fn optional<T>(field: &str, what: &str, read: fn(&str) -> Option<T>) -> Result<Option<T>, String> {
    if field.is_empty() {
        Ok(None)
    } else {
        read(field).map(Some).ok_or_else(|| expected(what, field))
    }
}

fn expected(what: &str, found: &str) -> String {
    format!("expected {what}, found \"{}\"", excerpt(found))
}

/// `17`, `17.0` or `17,00`, but not `1.000`, which is one or a thousand.
fn whole_number(field: &str) -> Option<u16> {
    let (whole, fraction) = field.split_once(['.', ',']).unwrap_or((field, "0"));
    whole.parse().ok().filter(|_| matches!(fraction, "0" | "00"))
}

/// Whole metres are precise enough for a teleport.
fn coordinate(field: &str) -> Option<u16> {
    let (whole, fraction) = field.split_once(['.', ',']).unwrap_or((field, ""));
    whole.parse().ok().filter(|_| fraction.bytes().all(|digit| digit.is_ascii_digit()))
}

fn host_and_port(field: &str) -> Option<String> {
    let host = field.rsplit("://").next()?.trim_end_matches('/');
    crate::links::is_grid(host).then(|| host.into())
}

fn tidy_name(field: &str) -> Option<String> {
    let fits = field.chars().count() <= MAX_NAME_CHARS && !field.contains(['\n', '\r']);
    fits.then(|| field.split_whitespace().collect::<Vec<_>>().join(" "))
}
