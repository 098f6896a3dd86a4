//! The sources behind one page's board.

mod delivery;
mod memory;
mod source;
mod split;
mod stream_order;

use std::sync::Arc;

pub use delivery::{Delivery, ReplyDates};
pub use memory::Memory;
pub use source::Source;
pub(crate) use source::Witness;

use self::split::Sections;
use crate::wire::ReadError;
use crate::{Layout, Moment, TooManyIslands};

/// Each source is judged alone, and then they are joined.
#[derive(Clone, Debug)]
pub struct Feed {
    layout: Arc<Layout>,
    sources: Vec<Source>,
    sections: Sections,
    /// For each source, a section that cannot be placed until more is known of the others.
    unplaced: Vec<Option<(String, Delivery, Moment)>>,
}

/// Why a text changed no number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FeedError {
    Unreadable(ReadError),
    /// One section of a dump, which could be more than one group's.
    AmbiguousSection {
        slots: usize,
    },
    /// The source's address names a group that the layout does not have.
    UnknownGroup(String),
    /// Changes that do not follow the last snapshot. The stream has to be opened again.
    OutOfStep,
    /// The stream is too far behind its server, and has to be opened again.
    FellBehind,
    /// A later snapshot has already arrived. That is no failure of the source.
    Outdated,
}

impl Feed {
    /// A feed of sources that name no group.
    pub fn new(layout: Arc<Layout>, sources: usize) -> Self {
        Self::of_groups(layout, vec![None; sources])
    }

    /// One source for each entry, which is the group that it names as a split collector's.
    pub fn of_groups(layout: Arc<Layout>, groups: Vec<Option<String>>) -> Self {
        Self {
            sources: vec![Source::new(Arc::clone(&layout)); groups.len()],
            unplaced: vec![None; groups.len()],
            sections: Sections::new(Arc::clone(&layout), groups),
            layout,
        }
    }

    pub fn layout(&self) -> &Arc<Layout> {
        &self.layout
    }

    pub fn sources(&self) -> &[Source] {
        &self.sources
    }

    pub fn source_mut(&mut self, source: usize) -> &mut Source {
        &mut self.sources[source]
    }

    /// Takes a body, event or message from a source. If it is refused, the numbers stay.
    pub fn receive(
        &mut self,
        source: usize,
        text: &str,
        delivery: Delivery,
        now: Moment,
    ) -> Result<(), FeedError> {
        let known_before = self.sections.undecided();
        let outcome = self.take(source, text, delivery, now);
        if self.sections.undecided() < known_before {
            for other in (0..self.sources.len()).filter(|&other| other != source) {
                if let Some((text, delivery, arrived)) = self.unplaced[other].take() {
                    // If it still cannot be placed, its source has already been told.
                    _ = self.take(other, &text, delivery, arrived);
                }
            }
        }
        outcome
    }

    /// Whether any source is alive, whatever the age of its numbers.
    pub fn answers(&self, now: Moment) -> bool {
        self.sources.iter().any(|source| now < source.live_until())
    }

    /// When a source next goes stale, if nothing arrives first.
    pub fn next_expiry(&self, now: Moment) -> Moment {
        let expiries = self.sources.iter().flat_map(|it| [it.live_until(), it.credible_until()]);
        expiries.filter(|&expiry| expiry > now).min().unwrap_or(Moment::NEVER)
    }

    fn take(
        &mut self,
        source: usize,
        text: &str,
        delivery: Delivery,
        now: Moment,
    ) -> Result<(), FeedError> {
        let outcome = self
            .sections
            .read(source, text, delivery)
            .and_then(|message| self.sources[source].take(text, message, delivery, now));
        let is_unplaced = matches!(outcome, Err(FeedError::AmbiguousSection { .. }));
        self.unplaced[source] = is_unplaced.then(|| (text.into(), delivery, now));
        if outcome.as_ref().is_err_and(|error| *error != FeedError::Outdated) {
            self.sources[source].fail(now);
        }
        outcome
    }
}

impl From<ReadError> for FeedError {
    fn from(error: ReadError) -> Self {
        Self::Unreadable(error)
    }
}

impl From<TooManyIslands> for FeedError {
    fn from(_: TooManyIslands) -> Self {
        Self::Unreadable(ReadError::TooManyIslands)
    }
}
