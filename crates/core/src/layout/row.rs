//! One row of a layout's file.

use csv::StringRecord;

use super::columns::{Columns, bare, is_comment};
use super::{Column, RowProblem};
use crate::excerpt;
use crate::limits::{MAX_ISLANDS, MAX_NAME_CHARS};
use crate::links::{self, DEFAULT_POSITION, Destination};
use crate::width::half_width;
use crate::{Island, clean_name};

/// What a row says. Its island's name and group may be empty.
pub(super) struct Row {
    /// `None` takes the group's next slot.
    pub slot: Option<usize>,
    pub heading: Option<String>,
    pub island: Island,
}

/// A record's fields, by column.
struct Fields<'a> {
    columns: &'a Columns,
    record: &'a StringRecord,
}

impl Row {
    /// Reads a row, or nothing from a blank row, a `#` comment, a repeated header or a row of totals.
    pub fn read(record: &StringRecord, columns: &Columns) -> Result<Option<Self>, RowProblem> {
        let fields = Fields { columns, record };
        if fields.is_filler() {
            return Ok(None);
        }
        if record.iter().skip(columns.width).any(|field| !bare(field).is_empty()) {
            return Err(RowProblem::TooManyFields);
        }
        let slot = fields.read(Column::Slot, slot_number)?;
        let name = fields.name(Column::Island)?.unwrap_or_default();
        // With neither a slot nor a name, it is more likely a stray note than a spare slot.
        if slot.is_none() && name.is_empty() && columns.has(Column::Slot) {
            return Err(fields.bad_value(Column::Slot));
        }

        let mut island = Island::named(&name, &fields.name(Column::Group)?.unwrap_or_default());
        island.capacity = fields.read(Column::Capacity, whole_number)?.filter(|&it| it > 0);
        fields.place(&mut island)?;
        Ok(Some(Self { slot, heading: fields.name(Column::Heading)?, island }))
    }
}

impl Fields<'_> {
    fn text(&self, column: Column) -> &str {
        self.columns.field(self.record, column)
    }

    fn is_filler(&self) -> bool {
        let says = |column, word: &str| self.text(column).eq_ignore_ascii_case(word);
        let is_blank = |column| self.text(column).is_empty();
        let has_slot = slot_number(self.text(Column::Slot)).is_some();
        let is_total = says(Column::Group, "total") && is_blank(Column::Island)
            || says(Column::Island, "total") && !has_slot && is_blank(Column::Group);
        // A blank row is a header with nothing in it.
        let is_header = Column::ALL.into_iter().all(|it| is_blank(it) || says(it, it.name()));
        is_header || is_total || is_comment(self.record) && !has_slot
    }

    /// Sets the region, the position and the grid. A column wins over a link.
    fn place(&self, island: &mut Island) -> Result<(), RowProblem> {
        let region = self.text(Column::Region);
        if links::is_link(region) {
            let link =
                Destination::of_link(region).ok_or_else(|| RowProblem::BadLink(excerpt(region)))?;
            island.region = Some(link.region);
            island.position = link.position;
            island.grid = link.grid;
        } else {
            island.region = self.name(Column::Region)?;
        }
        for (axis, column) in [Column::X, Column::Y, Column::Z].into_iter().enumerate() {
            if let Some(metres) = self.read(column, coordinate)? {
                island.position.get_or_insert(DEFAULT_POSITION)[axis] = metres;
            }
        }
        if let Some(grid) = self.read(Column::Grid, host_and_port)? {
            island.grid = Some(grid);
        }
        Ok(())
    }

    fn name(&self, column: Column) -> Result<Option<String>, RowProblem> {
        Ok(self.read(column, short_name)?.filter(|name| !name.is_empty()))
    }

    /// Reads a field that may be empty.
    fn read<T>(
        &self,
        column: Column,
        parse: fn(&str) -> Option<T>,
    ) -> Result<Option<T>, RowProblem> {
        match self.text(column) {
            "" => Ok(None),
            text => parse(text).map(Some).ok_or_else(|| self.bad_value(column)),
        }
    }

    fn bad_value(&self, column: Column) -> RowProblem {
        RowProblem::BadValue { column, found: excerpt(self.text(column)) }
    }
}

fn slot_number(field: &str) -> Option<usize> {
    whole_number(field).map(usize::from).filter(|slot| (1..=MAX_ISLANDS).contains(slot))
}

/// `17`, `17.0` or `17,00`, but not `1.000`, which is one or a thousand.
fn whole_number(field: &str) -> Option<u16> {
    let field: String = field.chars().map(half_width).collect();
    let (whole, fraction) = field.split_once(['.', ',']).unwrap_or((&field, "0"));
    whole.parse().ok().filter(|_| matches!(fraction, "0" | "00"))
}

fn coordinate(field: &str) -> Option<u16> {
    links::coordinate(&field.chars().map(half_width).collect::<String>())
}

fn host_and_port(field: &str) -> Option<String> {
    let host = field.rsplit("://").next()?.trim_end_matches('/');
    links::is_grid(host).then(|| host.into())
}

/// A line break in a name is refused, since it is more often a stray quotation mark that has swallowed a row.
fn short_name(field: &str) -> Option<String> {
    let name = clean_name(field);
    (name.chars().count() <= MAX_NAME_CHARS && !field.contains(['\n', '\r'])).then_some(name)
}
