//! "Go here next": islands by unmet need, and how long it has gone unmet.

use std::cmp::Ordering;
use std::time::Duration;

use crate::words::{counted, span};
use crate::{Board, Count, Need, Tile, links};

/// Waiting this long doubles an island's urgency. Newcomers stay about this long.
const LONGEST_WAIT_SECS: u64 = 30 * 60;

impl Board {
    /// The indices of the tiles that need a mentor, the most urgent first.
    pub fn ranking(&self) -> Vec<usize> {
        let urgency: Vec<u64> = self.tiles.iter().map(Tile::urgency).collect();
        let mut ranking: Vec<usize> =
            (0..urgency.len()).filter(|&tile| urgency[tile] > 0).collect();
        sort_indices(&mut ranking, &|a, b| urgency[b].cmp(&urgency[a]));
        ranking
    }
}

/// How many residents are waiting, in the steps by which the board grows louder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intensity {
    Few,
    Several,
    Many,
}

impl Count {
    /// Residents presumed to be waiting. Where mentors are unknown, that is half of them.
    pub fn waiting(self) -> u16 {
        self.unmet().unwrap_or(self.residents.div_ceil(2))
    }

    pub fn intensity(self) -> Intensity {
        match self.waiting() {
            0..=3 => Intensity::Few,
            4..=9 => Intensity::Several,
            10.. => Intensity::Many,
        }
    }
}

impl Tile {
    /// Residents waiting, weighted from once up to twice by how long. Zero if nobody is.
    pub fn urgency(&self) -> u64 {
        let waiting = self.tallied().map_or(0, Count::waiting);
        let waited = self.waited().map_or(0, |waited| waited.as_secs() / 60 * 60);
        u64::from(waiting) * (LONGEST_WAIT_SECS + waited.min(LONGEST_WAIT_SECS))
    }

    /// How long residents have been seen to lack mentors, once that is a minute or more.
    pub fn waited(&self) -> Option<Duration> {
        let report =
            self.report.filter(|it| matches!(it.count.need(), Need::Alone | Need::Short))?;
        Some(report.waited()).filter(|waited| waited.as_secs() >= 60)
    }

    /// Why the island stands where it does, such as `no mentor for 18 min`.
    pub fn reason(&self) -> String {
        let Some(count) = self.count() else { return "no report".into() };
        let mentors = counted(count.mentors.unwrap_or(0).into(), "mentor");
        let mut reason = match count.need() {
            Need::Empty | Need::Covered | Need::Unknown if count.mentors.is_none() => {
                "mentors unknown".into()
            }
            Need::Short => format!("only {mentors}"),
            Need::Alone => "no mentor".into(),
            _ => mentors,
        };
        if let Some(waited) = self.waited() {
            reason += &format!(" for {}", span(waited));
        }
        if self.is_full() {
            reason += ", full";
        }
        reason
    }

    /// The tile in words, such as `HI 217: 10 residents, no mentor for 18 min`.
    pub fn sentence(&self) -> String {
        let residents =
            self.count().map(|count| counted(count.residents.into(), "resident") + ", ");
        let stale = if self.is_stale() { " (out of date)" } else { "" };
        format!("{}: {}{}{stale}", self.island.name, residents.unwrap_or_default(), self.reason())
    }

    /// A line for group chat, with a link that the viewer makes clickable.
    pub fn chat_line(&self) -> String {
        let link = links::map(&self.island)
            .or_else(|| links::teleport(&self.island, links::Surface::Browser));
        link.map_or_else(|| self.sentence(), |link| format!("{} {link}", self.sentence()))
    }
}

/// Sorts indices, keeping ties in order. Every sort goes through here, since each generic one costs the page a kilobyte or two.
pub(crate) fn sort_indices(indices: &mut [usize], compare: &dyn Fn(usize, usize) -> Ordering) {
    indices.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
}
