//! The journals that can be read, and which of them an address means.

use islewatch_core::sorting::sorted_by;

use super::id::JournalId;
use crate::history::address::HistoryAddress;
use crate::history::notice::HistoryNotice;
use crate::history::select::SelectOption;
use crate::text;

/// For how many days the demo keeps single islands: a little longer than its simulated past.
pub const DEMO_ISLAND_DAYS: i64 = 16;

/// Every journal that the page can read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct JournalList {
    /// Those of the present board, the whole board's first.
    pub followed: Vec<JournalId>,
    /// Those that the browser holds, followed or not.
    pub stored: Vec<JournalId>,
}

/// A journal, and what the address asks of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JournalChoice {
    pub journal: JournalId,
    /// For the whole board, the journals of some of its feeds, largest first. They fill its gaps.
    pub parts: Vec<JournalId>,
    /// The address, without what was meant for another journal.
    pub address: HistoryAddress,
    /// Why the journal is not the one that the address asks for.
    pub notice: Option<HistoryNotice>,
    pub is_followed: bool,
    /// Whether the whole board's journal holds this one's islands too.
    is_one_of_several: bool,
}

impl JournalList {
    /// `None` if the board has no history.
    pub fn choose(&self, address: &HistoryAddress) -> Option<JournalChoice> {
        let whole = self.followed.first()?;
        let (journal, notice) = match self.find(address) {
            Ok(journal) => (journal, None),
            Err(notice) => (whole, Some(notice)),
        };
        let mut address = match notice {
            None => address.clone(),
            Some(_) => {
                HistoryAddress { local_time: address.local_time, ..HistoryAddress::default() }
            }
        };
        // A server's page has that server's history for everybody, so its address needs no mark.
        address.journal = (!matches!(journal, JournalId::Server(_))).then(|| journal.fingerprint());
        address.source = None;

        let parts: Vec<_> =
            self.all().filter(|it| journal == whole && it.is_part_of(whole)).cloned().collect();
        let parts = sorted_by(parts, |a, b| b.feeds().len().cmp(&a.feeds().len()));
        let is_followed = self.followed.contains(journal);
        let is_one_of_several = is_followed && journal != whole;
        Some(JournalChoice {
            journal: journal.clone(),
            parts,
            address,
            notice,
            is_followed,
            is_one_of_several,
        })
    }

    /// The list of sources to choose from.
    pub fn options(&self, chosen: &JournalId) -> Vec<SelectOption> {
        let option = |(place, journal): (usize, &JournalId)| {
            let source = journal.label();
            let label = match place {
                0 if self.followed.len() > 1 => text!(history_all_sources).into(),
                _ if self.followed.contains(journal) => source,
                _ if journal.is_from_link() => text!(history_earlier_link, source),
                _ => text!(history_earlier_source, source),
            };
            SelectOption { value: journal.fingerprint(), label, is_chosen: journal == chosen }
        };
        self.all().enumerate().map(option).collect()
    }

    fn all(&self) -> impl Iterator<Item = &JournalId> {
        let earlier = self.stored.iter().filter(|journal| !self.followed.contains(journal));
        self.followed.iter().chain(earlier)
    }

    fn find(&self, address: &HistoryAddress) -> Result<&JournalId, HistoryNotice> {
        if let Some(number) = address.source {
            // A single feed's journal is the whole board's.
            let place = if self.followed.len() == 1 && number == 1 { 0 } else { number };
            return self.followed.get(place).ok_or(HistoryNotice::NoSuchSource(number));
        }
        let is_meant = |journal: &&JournalId| {
            address.journal.as_ref().is_none_or(|it| *it == journal.fingerprint())
        };
        self.all().find(is_meant).ok_or(HistoryNotice::OtherJournal)
    }
}

impl JournalChoice {
    pub fn is_simulated(&self) -> bool {
        self.journal == JournalId::Demo
    }

    pub fn is_in_browser(&self) -> bool {
        matches!(self.journal, JournalId::Browser(_))
    }

    /// Every journal that this history is read from, all of which go when it is deleted.
    pub fn journals(&self) -> impl Iterator<Item = &JournalId> {
        [&self.journal].into_iter().chain(&self.parts)
    }

    pub fn where_it_is_kept(&self) -> String {
        match self.journal {
            JournalId::Demo => text!(history_kept_in_demo, days = DEMO_ISLAND_DAYS),
            JournalId::Server(_) => text!(history_kept_on_server).into(),
            JournalId::Browser(_) if self.is_followed => text!(history_kept_in_browser).into(),
            JournalId::Browser(_) => text!(history_kept_from_earlier).into(),
        }
    }

    /// What to ask before deleting it.
    pub fn deletion_question(&self) -> String {
        let source = self.journal.label();
        if !self.parts.is_empty() {
            text!(history_delete_all, count = self.journal.feeds().len())
        } else if self.is_one_of_several {
            text!(history_delete_one_of_several, source)
        } else {
            text!(history_delete_one, source)
        }
    }
}
