//! Dumps, whose cells go to islands by position.

use std::sync::Arc;

use super::{Changed, Collector, Envelope, TooManyIslands};
use crate::wire::Reading;
use crate::{Evidence, Island, Moment, Report, Reporter};

impl Collector {
    /// Takes a relay's dump in place of its last one.
    pub(super) fn take_dump(
        &mut self,
        reading: &Reading,
        envelope: &Envelope,
        now: Moment,
    ) -> Result<(), TooManyIslands> {
        self.relays.note_object(envelope);
        let Some(last) = self.relays.note_dump(reading, envelope) else { return Ok(()) };
        let relay = Reporter::Relay(last.relay.as_str().into());
        let evidence = Evidence::Relayed {
            changed_at: last.changed_at,
            heard_at: last.heard_at,
            residents: reading.dump.residents(),
            trusted_for: envelope.dump_trusted_for,
        };
        let layout = Arc::clone(self.layout());
        let sections = || reading.dump.sections.iter().zip(layout.groups());
        let surplus: Vec<(&str, usize)> = sections()
            .flat_map(|(cells, group)| {
                let filled = (group.slots.len()..cells.len()).filter(|&slot| cells[slot].is_some());
                filled.map(|slot| (group.name.as_str(), slot + 1))
            })
            .collect();
        // Most dumps hold only slots that the last one did.
        if surplus.len() > self.roster.surplus_known() {
            let name = |&(group, slot): &(&str, usize)| Island::spare(group, slot).name.into();
            self.make_room_for(&mut surplus.iter().map(name), now);
        }
        self.changed = Changed::All;

        let mut outcome = Ok(());
        let mut is_filled = vec![false; self.roster.records().len()];
        for (group, (cells, _)) in sections().enumerate() {
            for (slot, cell) in cells.iter().enumerate() {
                let Some(count) = *cell else { continue };
                match self.island_in_slot(group, slot) {
                    Ok(index) => {
                        self.roster[index].observe(&relay, Report::new(count, evidence), now);
                        if let Some(is_filled) = is_filled.get_mut(index) {
                            *is_filled = true;
                        }
                    }
                    Err(full) => outcome = Err(full),
                }
            }
        }

        for (record, is_filled) in self.roster.records_mut().iter_mut().zip(is_filled) {
            if !is_filled && let Some(withdrawn) = record.withdraw(&relay, now) {
                record.lapsed_at = Some(withdrawn.confirmed_at);
            }
        }
        outcome
    }

    /// The island in a group's slot, both counted from 0. Past the layout's end it is a spare one.
    fn island_in_slot(&mut self, group: usize, slot: usize) -> Result<usize, TooManyIslands> {
        let slots = self.layout().groups()[group].slots.clone();
        let Some(past_the_end) = slot.checked_sub(slots.len()) else {
            return Ok(slots.start + slot);
        };
        if let Some(index) = *self.roster.surplus(group, past_the_end) {
            return Ok(index);
        }
        let spare = Island::spare(&self.layout().groups()[group].name, slot + 1);
        let index = match self.roster.find(&spare.name) {
            Some(index) => index,
            None => self.add_island(spare)?,
        };
        *self.roster.surplus(group, past_the_end) = Some(index);
        Ok(index)
    }
}
