//! Follows a bounded number of subjects from one observation to the next.

use std::collections::HashMap;
use std::mem;

use crate::history::instant_totals::{InstantTotals, Run};
use crate::history::span::Span;
use crate::history::store::chunk::{Label, Track};
use crate::sorting::sorted_by;

/// The subjects that have fresh counts, up to a limit. One keeps its place until it goes stale.
#[derive(Clone, Debug)]
pub(super) struct Tracker {
    limit: usize,
    by_id: HashMap<String, Tracked>,
}

#[derive(Clone, Debug, Default)]
struct Tracked {
    label: Label<'static>,
    /// What has held since the second `since`. It is a gap if the subject has lost its place.
    totals: InstantTotals,
    since: i64,
    earlier: Vec<Run>,
    /// Set only while an observation is being taken in.
    is_present: bool,
}

impl Tracker {
    pub fn new(limit: usize) -> Self {
        Self { limit, by_id: HashMap::new() }
    }

    /// Takes in the totals of every subject on a board.
    pub fn observe<'a>(
        &mut self,
        now: i64,
        subjects: impl Iterator<Item = (Label<'a>, InstantTotals)>,
    ) {
        let mut applicants = Vec::new();
        for (label, totals) in subjects.filter(|(_, totals)| !totals.is_gap()) {
            match self.by_id.get_mut(&*label.id).filter(|tracked| !tracked.totals.is_gap()) {
                Some(tracked) => {
                    tracked.set(&label, totals, now);
                    tracked.is_present = true;
                }
                None if applicants.len() < self.limit => applicants.push((label, totals)),
                None => {}
            }
        }
        let mut free = self.limit;
        for tracked in self.by_id.values_mut() {
            if mem::take(&mut tracked.is_present) {
                free -= 1;
            } else {
                tracked.end_run(now);
                tracked.totals = InstantTotals::default();
            }
        }
        for (label, totals) in applicants.into_iter().take(free) {
            self.by_id.entry(label.id.to_string()).or_default().set(&label, totals, now);
        }
    }

    /// Hands over the runs up to `now`, in the order of their ids.
    pub fn take(&mut self, now: i64) -> Vec<Track<'static, Run>> {
        let mut tracks = Vec::new();
        self.by_id.retain(|_, tracked| {
            tracked.end_run(now);
            if !tracked.earlier.is_empty() {
                let entries = mem::take(&mut tracked.earlier);
                tracks.push(Track { label: tracked.label.clone(), entries });
            }
            !tracked.totals.is_gap()
        });
        sorted_by(tracks, |a, b| a.label.id.cmp(&b.label.id))
    }

    /// Goes on from `now` after a gap. The runs before it have been taken.
    pub fn resume(&mut self, now: i64) {
        self.by_id.values_mut().for_each(|tracked| tracked.since = now);
    }
}

impl Tracked {
    fn set(&mut self, label: &Label, totals: InstantTotals, now: i64) {
        if self.label != *label {
            self.label = label.to_static();
        }
        if totals != self.totals {
            self.end_run(now);
            self.totals = totals;
        }
    }

    fn end_run(&mut self, now: i64) {
        Run::new(Span::new(self.since, now), self.totals).append_to(&mut self.earlier);
        self.since = now;
    }
}
