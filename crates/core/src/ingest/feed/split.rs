//! Split collectors: sources that each give one section of a dump.

use std::sync::Arc;

use super::{Delivery, FeedError};
use crate::wire::{self, Message, ReadError};
use crate::{Group, Layout, is_same_name};

/// Reads the texts of several sources, and puts a lone section in its group. It never guesses.
#[derive(Clone, Debug)]
pub(super) struct Sections {
    layout: Arc<Layout>,
    shapes: Vec<Gives>,
}

/// What a source is known to give. Once it has given a dump that stays, so no section changes group.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Gives {
    /// It has given nothing, or only `NOTIFY`s, and may yet be a split collector.
    Undecided,
    Whole,
    /// A split collector that names no group. It has one once that is certain.
    Section(Option<usize>),
    /// A split collector whose address names its group.
    Named(String),
}

impl Sections {
    pub fn new(layout: Arc<Layout>, groups: Vec<Option<String>>) -> Self {
        let shapes = groups.into_iter().map(|group| group.map_or(Gives::Undecided, Gives::Named));
        Self { layout, shapes: shapes.collect() }
    }

    /// How many sources may or may not be split collectors.
    pub fn undecided(&self) -> usize {
        self.shapes.iter().filter(|shape| **shape == Gives::Undecided).count()
    }

    pub fn read(
        &mut self,
        source: usize,
        text: &str,
        delivery: Delivery,
    ) -> Result<Message, FeedError> {
        let read = if delivery == Delivery::Pasted { wire::read } else { wire::read_feed };
        let whole = read(text, &self.layout);
        let group = match (&self.shapes[source], &whole) {
            (Gives::Undecided, Ok(Message::Dump(_) | Message::Snapshot(_))) => {
                self.shapes[source] = Gives::Whole;
                return Ok(whole?);
            }
            (Gives::Named(name), Err(ReadError::OneSection { .. })) => self.group_named(name)?,
            (Gives::Section(Some(group)), Err(ReadError::OneSection { .. })) => *group,
            (
                Gives::Undecided | Gives::Section(None),
                &Err(ReadError::OneSection { slots, .. }),
            ) if self.shapes.len() > 1 => {
                let group = self.group_by_order(source, slots);
                self.shapes[source] = Gives::Section(group);
                group.ok_or(FeedError::AmbiguousSection { slots })?
            }
            _ => return Ok(whole?),
        };
        Ok(Message::Dump(wire::read_feed_section(text, &self.layout, group)?))
    }

    fn group_named(&self, name: &str) -> Result<usize, FeedError> {
        let is_named = |it: &Group| is_same_name(&it.name, name) || is_same_name(&it.heading, name);
        let group = self.layout.groups().iter().position(is_named);
        group.ok_or_else(|| FeedError::UnknownGroup(name.into()))
    }

    /// Split collectors take the groups in the order listed. A source that has given no dump may
    /// or may not be one of them, so the section's length has to leave just one group possible.
    fn group_by_order(&self, source: usize, slots: usize) -> Option<usize> {
        let groups = self.layout.groups();
        let is_named = |group: &usize| {
            let names = |shape: &Gives| matches!(shape, Gives::Named(it) if self.group_named(it) == Ok(*group));
            self.shapes.iter().any(names)
        };
        let open: Vec<usize> = (0..groups.len()).filter(|group| !is_named(group)).collect();
        let sections =
            |shapes: &[Gives]| shapes.iter().filter(|it| matches!(it, Gives::Section(_))).count();
        let (before, after) = (&self.shapes[..source], &self.shapes[source + 1..]);
        let undecided_before = before.iter().filter(|it| **it == Gives::Undecided).count();
        let leaving_room = &open[..open.len().saturating_sub(sections(after))];
        let by_order: Vec<usize> = leaving_room
            .iter()
            .copied()
            .skip(sections(before))
            .take(1 + undecided_before)
            .collect();

        let fitting = |candidates: &[usize]| -> Vec<usize> {
            candidates.iter().copied().filter(|&group| groups[group].accepts(slots)).collect()
        };
        match (&fitting(&by_order)[..], &fitting(&open)[..], &by_order[..]) {
            // Its place in the list, or else its length alone, leaves no doubt.
            ([group], ..) | ([], [group], _) => Some(*group),
            // A damaged section, which is read under a notice.
            ([], [], [group]) if sections(before) + sections(after) > 0 => Some(*group),
            _ => None,
        }
    }
}
