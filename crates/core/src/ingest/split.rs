//! Split collectors: sources that each give one section of a dump.

use std::sync::Arc;

use crate::Layout;
use crate::wire::{self, Message, ReadError};

/// Reads the texts of several sources, and puts a lone section in its place.
#[derive(Clone, Debug)]
pub(crate) struct Reader {
    layout: Arc<Layout>,
    shapes: Vec<Shape>,
}

/// What a source has been seen to give. Once it has given a dump that stays, so that no section moves to another group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Shape {
    Unknown,
    /// Only `NOTIFY`s so far: a sensor, or a split collector that has yet to give its section.
    Reports,
    Whole,
    /// A split collector.
    Section,
}

impl Reader {
    pub fn new(layout: Arc<Layout>, sources: usize) -> Self {
        Self { layout, shapes: vec![Shape::Unknown; sources] }
    }

    pub fn read(&mut self, source: usize, text: &str) -> Result<Message, ReadError> {
        let whole = wire::read(text, &self.layout);
        self.shapes[source] = match (self.shapes[source], &whole) {
            (known @ (Shape::Whole | Shape::Section), _) => known,
            (_, Ok(Message::Reports(_))) => Shape::Reports,
            (_, Ok(_)) => Shape::Whole,
            (_, Err(ReadError::OneSection { .. })) => Shape::Section,
            (undecided, Err(_)) => undecided,
        };
        if let Err(ReadError::OneSection { slots, .. }) = whole
            && let Some(group) = self.group_of(source, slots)
        {
            return wire::read_section(text, &self.layout, group).map(Message::Dump);
        }
        whole
    }

    /// The group of a split collector's section: its place among the split collectors.
    ///
    /// Sources that have given no dump may or may not be among them, and the section's length decides.
    fn group_of(&self, source: usize, slots: usize) -> Option<usize> {
        use Shape::{Reports, Section, Unknown};
        let groups = self.layout.groups();
        let place_among = |split: &[Shape], least: usize| {
            let count = |shapes: &[Shape]| shapes.iter().filter(|it| split.contains(it)).count();
            let is_split = self.shapes[source] == Section
                && (least..=groups.len()).contains(&count(&self.shapes));
            is_split.then(|| count(&self.shapes[..source]))
        };
        let places = [
            place_among(&[Section, Unknown], 2),
            place_among(&[Section, Unknown, Reports], 2),
            place_among(&[Section], groups.len()),
        ];
        let fits = |place: &usize| groups[*place].accepts(slots);
        let by_length = || {
            let is_open = self.shapes[source] == Section
                && self.shapes.iter().any(|it| matches!(it, Unknown | Reports));
            let mut fitting = (0..groups.len()).filter(fits);
            fitting.next().filter(|_| is_open && fitting.next().is_none())
        };
        places.into_iter().flatten().find(fits).or_else(by_length).or(places[0]).or(places[2])
    }
}
