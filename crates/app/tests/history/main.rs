//! History as the page shows it, over journals in memory.

mod address;
mod journals;
mod report;

use std::collections::HashMap;
use std::sync::Arc;

use islewatch_app::Params;
use islewatch_app::history::*;
use islewatch_core::history::*;
use islewatch_core::{Board, Count, Island, Moment, Report, Section, Tile};

/// Monday, 4 January 2027, at 04:00 SLT.
const NOON: i64 = 1_799_064_000;
/// When Second Life's clocks change in 2027.
const SPRING: i64 = 1_805_018_400;
const AUTUMN: i64 = 1_825_578_000;

const ZONES: Zones = Zones {
    slt: |second| if (SPRING..AUTUMN).contains(&second) { -7 * HOUR } else { -8 * HOUR },
    local: |_| 5 * HOUR + 30 * MINUTE,
};

fn moment(second: i64) -> Moment {
    Moment::from_millis(second * 1000)
}

/// Islands with so many residents and no mentor. One with `None` is stale.
fn board(islands: &[(&str, Option<u16>)]) -> Board {
    let tile = |&(name, residents): &(&str, Option<u16>)| {
        let report = Report::from_sensor(Count::new(residents.unwrap_or(1), 0), moment(0));
        let now = moment(if residents.is_some() { 0 } else { DAY });
        Tile::new(&Arc::new(Island::named(name, "HI")), Some(report), now)
    };
    let group = Section { name: "HI".into(), heading: "Help".into(), tiles: 0..islands.len() };
    Board { tiles: islands.iter().map(tile).collect(), sections: vec![group] }
}

fn feeds(urls: &[&str]) -> HistorySource {
    HistorySource::Feeds {
        urls: urls.iter().map(|url| url.to_string()).collect(),
        from_link: false,
    }
}

fn address(query: &str) -> HistoryAddress {
    HistoryAddress::read(&Params::parse(query))
}

/// A browser, with the page open on some source.
#[derive(Default)]
struct Browser {
    archives: HashMap<String, Archive>,
    journals: JournalList,
    board: Board,
    now: i64,
}

impl Browser {
    /// Watches a source for a span, in which each of its feeds gives one of `islands`.
    fn watch(&mut self, source: &HistorySource, islands: &[(&str, Option<u16>)], span: Span) {
        (self.journals.followed, self.board, self.now) =
            (source.journals(), board(islands), span.to);
        let boards = Boards { whole: &self.board, of_feed: &|feed| board(&islands[feed..=feed]) };
        let mut recording = Recording::new(source);
        for second in (span.from..span.to).step_by(60).chain([span.to]) {
            recording.observe(moment(second), &boards);
        }
        for (journal, batch) in recording.take() {
            self.archives.entry(journal.fingerprint()).or_default().save(&batch).unwrap();
            if !self.journals.stored.contains(&journal) {
                self.journals.stored.push(journal);
            }
        }
    }

    fn report(&self, address: &HistoryAddress) -> HistoryReport {
        let reader = JournalReader { store: self, choice: &self.journals.choose(address).unwrap() };
        pollster::block_on(HistoryReport::load(&reader, &self.board, self.now, ZONES)).unwrap()
    }

    fn notices(&self, query: &str) -> Vec<HistoryNotice> {
        self.report(&address(query)).notices(&self.board)
    }

    /// The address after a command, as it comes back from the address bar.
    fn after(&self, from: &HistoryAddress, command: HistoryCommand) -> HistoryAddress {
        let mut params = Params::default();
        let chosen = self.journals.choose(from).unwrap().address;
        command.apply(&chosen, Some(&self.report(from))).write(&mut params);
        address(&params.to_string())
    }
}

impl JournalStore for Browser {
    async fn answer(
        &self,
        journal: &JournalId,
        query: &HistoryQuery,
    ) -> Result<HistoryReply, HistoryError> {
        let (empty, recent) =
            (Archive::default(), Recording::default().recent(journal, &self.board));
        Ok(self.archives.get(&journal.fingerprint()).unwrap_or(&empty).answer(query, &recent)?)
    }
}

/// One feed with four residents, watched for a span.
fn having_watched(span: Span) -> Browser {
    let mut browser = Browser::default();
    browser.watch(&feeds(&["north"]), &[("North", Some(4))], span);
    browser
}

fn column(sheet: &Sheet, heading: &str) -> Vec<String> {
    let place = sheet.headings.iter().position(|it| it == heading).expect(heading);
    sheet.rows.iter().map(|row| row[place].clone()).collect()
}
