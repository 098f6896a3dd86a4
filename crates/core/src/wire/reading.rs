//! Reads a dump's cells against a layout, and says what is wrong with them.

use super::{Dump, Notice, ReadError, SlotName};
use crate::excerpt;
use crate::limits::MAX_ISLANDS;
use crate::{Count, Group, Layout};

/// Bad cells and missing sections past this many are counted, not listed.
const MOST_LISTED: usize = 5;

/// A dump, and what its reader should be told.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    pub dump: Dump,
    pub notices: Vec<Notice>,
}

impl Reading {
    /// Reads cells that are joined by `,` and `!` as the sections of `groups`.
    pub(super) fn of_cells(
        cells: &str,
        layout: &Layout,
        groups: &[Group],
    ) -> Result<Self, ReadError> {
        if cells.bytes().filter(|byte| matches!(byte, b',' | b'!')).count() > MAX_ISLANDS {
            return Err(ReadError::TooManyIslands);
        }
        let sections = split(cells, groups);
        if let ([only], 2..) = (&sections[..], groups.len()) {
            return Err(ReadError::OneSection { slots: only.len(), expected: groups.len() });
        }

        let mut reader = CellReader { layout, reading: Self::default(), bad_cells: 0 };
        let (found, expected) = (sections.len(), groups.len());
        for (index, (cells, group)) in sections.iter().zip(groups).enumerate() {
            // A split collector leaves other groups' sections empty. Then an empty last one was not cut off.
            let is_uncovered = |cells: &Vec<&str>| cells.is_empty();
            if index + 1 == found
                && !(is_uncovered(cells) && sections[..index].iter().any(is_uncovered))
            {
                reader.read_last_section(cells, group, found < expected);
            } else {
                reader.read_section(cells, group);
                reader.check_length(cells.len(), group);
            }
        }
        let CellReader { mut reading, bad_cells, .. } = reader;
        if bad_cells > MOST_LISTED {
            reading.notices.push(Notice::MoreBadCells(bad_cells - MOST_LISTED));
        }
        if found < expected {
            let missing = groups[found..].iter().map(|group| group.name.clone());
            let more = missing.len().saturating_sub(MOST_LISTED);
            let groups = missing.take(MOST_LISTED).collect();
            reading.notices.push(Notice::MissingSections { groups, more });
        } else if found > expected {
            reading.notices.push(Notice::SurplusSections { found, expected });
        }
        Ok(reading)
    }
}

/// Splits into sections of cells, without the words and padding that cling to a dump's ends.
fn split<'a>(found: &'a str, groups: &[Group]) -> Vec<Vec<&'a str>> {
    let mut sections: Vec<Vec<&str>> =
        found.split('!').map(|it| it.split(',').map(str::trim_ascii).collect()).collect();
    let is_word = |cell: &str| !cell.contains(|c: char| c.is_ascii_digit() || c == '~');
    while sections.len() > groups.len()
        && sections.last().is_some_and(|last| last.iter().all(|it| is_word(it)))
    {
        sections.pop();
    }

    let writes_nothing_for_no_report =
        sections.iter().any(|it| it.len() > 1 && it[..it.len() - 1].contains(&""));
    let last = sections.len() - 1;
    for (index, (cells, group)) in sections.iter_mut().zip(groups).enumerate() {
        let surplus = |cells: &[&str]| cells.len().saturating_sub(group.slots.len());
        let trailing = cells
            .iter()
            .rev()
            .take_while(|it| it.is_empty() || index == last && is_word(it))
            .count();
        cells.truncate(cells.len() - trailing.min(surplus(cells)));
        let leading = cells.iter().take_while(|it| index == 0 && is_word(it)).count();
        cells.drain(..leading.min(surplus(cells)));
        if cells.last() == Some(&"")
            && (cells.len() == 1 && group.slots.len() > 1
                || index == last && !writes_nothing_for_no_report)
        {
            cells.pop();
        }
    }
    sections
}

/// Turns cells into counts, and collects the notices.
struct CellReader<'a> {
    layout: &'a Layout,
    reading: Reading,
    bad_cells: usize,
}

impl CellReader<'_> {
    /// Reads the section in which the text ends, perhaps because it was cut.
    fn read_last_section(&mut self, mut cells: &[&str], group: &Group, more_expected: bool) {
        let expected = group.slots.len();
        let is_short = !group.accepts(cells.len()) && cells.len() < expected;
        let mut stump = None;
        if let Some((last, rest)) = cells.split_last()
            && (is_short || more_expected)
            && !last.contains('~')
            && !matches!(*last, "" | "0")
        {
            stump = Some(Notice::Stump {
                slot: self.slot_name(group, rest.len()),
                found: excerpt(last),
            });
            cells = rest;
        }
        self.read_section(cells, group);
        if is_short {
            let (found, first_missing) = (cells.len(), self.slot_name(group, cells.len()));
            self.reading.notices.push(Notice::CutShort {
                group: group.name.clone(),
                found,
                expected,
                first_missing,
            });
        } else {
            self.check_length(cells.len() + usize::from(stump.is_some()), group);
        }
        self.reading.notices.extend(stump);
    }

    fn read_section(&mut self, cells: &[&str], group: &Group) {
        let counts = cells
            .iter()
            .enumerate()
            .map(|(index, cell)| self.read_cell(cell, group, index))
            .collect();
        self.reading.dump.sections.push(counts);
    }

    fn read_cell(&mut self, cell: &str, group: &Group, index: usize) -> Option<Count> {
        if cell.bytes().all(|digit| digit == b'0') {
            return None;
        }
        let count = Count::parse(cell);
        self.bad_cells += usize::from(count.is_none());
        if count.is_none() && self.bad_cells <= MOST_LISTED {
            let (slot, found) = (self.slot_name(group, index), excerpt(cell));
            let is_numeric = cell
                .split('~')
                .take(2)
                .all(|it| !it.is_empty() && it.bytes().all(|c| c.is_ascii_digit()));
            self.reading.notices.push(if is_numeric {
                Notice::CountTooLarge { slot, found }
            } else {
                Notice::BadCell { slot, found }
            });
        }
        count
    }

    /// A section left wholly empty is one that this collector does not cover.
    fn check_length(&mut self, found: usize, group: &Group) {
        if found > 0 && !group.accepts(found) {
            let (group, expected) = (group.name.clone(), group.slots.len());
            self.reading.notices.push(Notice::WrongLength { group, found, expected });
        }
    }

    fn slot_name(&self, group: &Group, index: usize) -> SlotName {
        let island =
            self.layout.islands()[group.slots.clone()].get(index).filter(|island| !island.spare);
        SlotName {
            group: group.name.clone(),
            number: index + 1,
            island: island.map(|island| island.name.clone()),
        }
    }
}
