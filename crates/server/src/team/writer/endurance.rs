//! Days of reports, outages and islands that come and go, sped up, on real SQLite.

use std::path::Path;
use std::time::Duration;

use islewatch_core::Count;
use islewatch_core::wire::{Header, Notify};

use super::*;

const MINUTES_A_DAY: u32 = 24 * 60;
/// Changes are kept for a week, so until then the database is meant to grow.
const WARM_UP_DAYS: u32 = 8;

#[test]
fn memory_and_database_level_off() {
    endure(11, 4);
}

#[test]
#[ignore = "takes minutes"]
fn memory_and_database_level_off_for_a_month_of_210_islands() {
    endure(30, 210);
}

#[test]
fn stored_reports_do_not_hide_that_history_is_no_longer_stored() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("islewatch.sqlite");
    let mut run = Run::new(&file, 4);
    let from_a_newer_release = "REPLACE INTO history VALUES (0, x'7f')";
    rusqlite::Connection::open(file).unwrap().execute(from_a_newer_release, []).unwrap();
    run.days(1);
    assert!(run.writer.live.health.fault().unwrap().contains("newer"));
}

fn endure(days: u32, islands: usize) {
    let mut run = Run::new(":memory:".as_ref(), islands);
    run.days(1);
    let early = run.database_growth(2) / 2;
    run.days(WARM_UP_DAYS - 3);
    let (later_days, mut late) = (days - WARM_UP_DAYS, 0);
    let heap = allocation_counter::measure(|| {
        late = run.database_growth(later_days) / i64::from(later_days);
    });
    let (leaked, size) = (heap.bytes_current, run.writer.database.bytes());
    println!("heap {leaked:+} B; database {size} B, {early} B a day at first, then {late} B a day");

    assert!(leaked < 16 << 10);
    // What still grows is the hourly figures, which are kept for a year.
    assert!(late * 3 < early);
    assert!(run.writer.live.read().records().count() <= 210 + 25);
    assert_eq!(run.writer.database.prims().unwrap().len(), 1);
    assert_eq!(run.writer.live.health.fault(), None);
}

struct Run {
    writer: Writer,
    islands: usize,
    minute: u32,
    random: fastrand::Rng,
}

impl Run {
    const START: Moment = Moment::from_millis(1_800_000_000_000);

    fn new(file: &Path, islands: usize) -> Self {
        let database = Database::open(file).unwrap();
        let start = Time { now: Self::START, ..Time::default() };
        let writer = Writer::new(database, Layout::built_in().into(), start, true).unwrap();
        Self { writer, islands, minute: 0, random: fastrand::Rng::with_seed(2008) }
    }

    fn database_growth(&mut self, days: u32) -> i64 {
        let before = self.writer.database.bytes();
        self.days(days);
        self.writer.database.bytes() - before
    }

    fn days(&mut self, days: u32) {
        for _ in 0..days * MINUTES_A_DAY {
            self.minute += 1;
            let now = Self::START + Duration::from_secs(60) * self.minute;
            let is_outage = self.minute % MINUTES_A_DAY < 45;
            if !is_outage {
                let writes = self.writes(now);
                assert!(self.writer.take(&writes, now).iter().all(Result::is_ok));
            }
            self.writer.tick(Time { now, ..Time::default() });
            self.writer.live.publish();
        }
    }

    /// Every island's report, that of a place which lasts an hour, and a new URL for one object.
    fn writes(&mut self, now: Moment) -> [Write; 2] {
        let layout = Arc::clone(&self.writer.live.layout);
        let names = layout.islands()[..self.islands].iter().map(|island| island.name.clone());
        let reports = names.chain([format!("Event {}", self.minute / 60)]).map(|island| {
            let count = Count::new(self.random.u16(..30), self.random.u16(..3));
            Notify::new(&island, count)
        });
        let url = format!("http://127.0.0.1/cap/{}", self.minute);
        let prim = Registration { id: "object".into(), url, place: Header::default() };
        let counts = (Message::Reports(reports.collect()), Envelope::at(now));
        [Write::Counts(counts.into()), Write::Register(prim.into())]
    }
}
