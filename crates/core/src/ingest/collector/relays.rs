//! The relays that a collector has heard from.

use super::Envelope;
use crate::wire::{Notice, Reading};
use crate::{Moment, REPORT_LIFETIME};

/// Past this many, the relay that was heard longest ago is forgotten.
const MOST_DUMPS: usize = 64;
const MOST_OBJECTS: usize = 1_000;

/// Each relay is judged alone, or two frozen ones with different caches would look like change.
///
/// Store it beside the islands, or a frozen dump looks new after a restart.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Relays {
    /// The relay that was heard last comes last.
    pub dumps: Vec<LastDump>,
    /// The senders that have shown themselves to be relays, and so are not taken for sensors.
    pub objects: Vec<String>,
}

/// What is known of one relay's latest dump.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LastDump {
    /// Whatever tells this relay from the others. Empty where nothing does.
    pub relay: String,
    pub fingerprint: u64,
    pub changed_at: Moment,
    pub heard_at: Moment,
    /// What is wrong with it.
    pub notices: Vec<Notice>,
}

impl Relays {
    /// What is wrong with the relays' dumps, for as long as their counts can be shown as fresh.
    pub fn notices(&self, now: Moment) -> Vec<&Notice> {
        let recent = self.dumps.iter().filter(|dump| now < dump.heard_at + REPORT_LIFETIME);
        let mut notices = Vec::new();
        for notice in recent.flat_map(|dump| &dump.notices) {
            if !notices.contains(&notice) {
                notices.push(notice);
            }
        }
        notices
    }

    pub(super) fn knows(&self, envelope: &Envelope) -> bool {
        envelope.sender.as_ref().is_some_and(|sender| self.objects.contains(sender))
    }

    pub(super) fn note_object(&mut self, envelope: &Envelope) {
        if !self.knows(envelope) {
            self.objects.extend(envelope.sender.clone());
        }
        if self.objects.len() > MOST_OBJECTS {
            self.objects.remove(0);
        }
    }

    /// Notes a relay's dump, unless it has already sent a later one.
    pub(super) fn note_dump(
        &mut self,
        reading: &Reading,
        envelope: &Envelope,
    ) -> Option<&LastDump> {
        let relay =
            envelope.relay.as_ref().or(envelope.sender.as_ref()).cloned().unwrap_or_default();
        let (fingerprint, heard_at) = (reading.dump.fingerprint(), envelope.written_at);
        let own = self.dumps.iter().position(|dump| dump.relay == relay);
        if own.is_some_and(|own| self.dumps[own].heard_at > heard_at) {
            return None;
        }
        let own = own.map(|own| self.dumps.remove(own));
        // A relay that is new to us may be a known one under another name.
        let earlier = own.as_ref().map_or(&self.dumps[..], std::slice::from_ref);
        let repeated = earlier.iter().find(|dump| dump.fingerprint == fingerprint);
        let changed_at = repeated.map_or(heard_at, |dump| dump.changed_at);
        let changed_at = changed_at.min(envelope.modified_at.unwrap_or(heard_at));

        if self.dumps.len() == MOST_DUMPS {
            self.dumps.remove(0);
        }
        let notices = reading.notices.clone();
        self.dumps.push(LastDump { relay, fingerprint, changed_at, heard_at, notices });
        self.dumps.last()
    }
}
