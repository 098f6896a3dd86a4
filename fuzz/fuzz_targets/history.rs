//! History's stored chunks, which a disk or a browser may hand back in any state.

#![no_main]

use std::sync::{Arc, LazyLock};

use crc::{CRC_32_ISO_HDLC, Crc};
use islewatch_core::history::{Archive, HistoryQuery, Recent, Recorder};
use islewatch_core::{Board, Count, Island, Moment, Report, Section, Tile};
use libfuzzer_sys::fuzz_target;

const MIDNIGHT: i64 = 1_799_020_800;
const CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
const CHECKSUM_BYTES: usize = 4;

static SOUND: LazyLock<Archive> = LazyLock::new(|| {
    let mut archive = Archive::default();
    for batch in recorder(MIDNIGHT).take() {
        archive.save(&batch).unwrap();
    }
    archive
});

/// Which chunk, where in it, how many bytes to take out, what to put in, and how to finish it.
type Edit<'a> = (u8, u8, u8, &'a [u8], u8);

fuzz_target!(|edits: Vec<Edit>| {
    let mut archive = SOUND.clone();
    for edit in edits {
        apply(edit, &mut archive);
    }
    let mut recorder = recorder(MIDNIGHT + 60);
    ask(&archive, &recorder.recent());
    for batch in recorder.take() {
        // The only refusal is that of a newer format.
        _ = archive.save(&batch);
    }
    ask(&archive, &Recent::default());
});

fn apply((which, at, removed, inserted, finish): Edit, archive: &mut Archive) {
    let which = usize::from(which) % archive.chunks.len();
    let chunk = archive.chunks.values_mut().nth(which).unwrap();
    // Arbitrary bytes never match a checksum, so most edits get a new one, or pass as format 1, which has none.
    chunk.truncate(chunk.len().saturating_sub(CHECKSUM_BYTES));
    let start = usize::from(at).min(chunk.len());
    let end = (start + usize::from(removed)).min(chunk.len());
    chunk.splice(start..end, inserted.iter().copied());
    match (finish % 4, chunk.first_mut()) {
        (0, _) => {}
        (1, Some(format)) => *format = 1,
        _ => chunk.extend(CHECKSUM.checksum(chunk).to_le_bytes()),
    }
}

fn ask(archive: &Archive, recent: &Recent) {
    for subject in ["", "&group=HI", "&island=HI+1"] {
        for (seconds, by) in [(120, "step=10"), (86_400, "step=3600"), (86_400, "step=86400")] {
            answer(archive, recent, seconds, &format!("{by}{subject}"));
        }
    }
    answer(archive, recent, 120, "by=island");
    answer(archive, recent, 86_400, "by=island");
}

fn answer(archive: &Archive, recent: &Recent, seconds: i64, rest: &str) {
    let text = format!("from={MIDNIGHT}&to={}&{rest}", MIDNIGHT + seconds);
    _ = archive.answer(&HistoryQuery::parse(&text, moment(MIDNIGHT)).unwrap(), recent);
}

/// A recorder that has watched one island for half a minute.
fn recorder(start: i64) -> Recorder {
    let island = Arc::new(Island::named("HI 1", "HI"));
    let mut recorder = Recorder::default();
    for step in 0..4 {
        let now = moment(start + 10 * i64::from(step));
        let report = Report::from_sensor(Count::new(9 + step, step % 2), now);
        let mut board = Board::default();
        board.tiles.push(Tile::new(&island, Some(report), now));
        board.sections.push(Section { name: "HI".into(), heading: String::new(), tiles: 0..1 });
        recorder.observe(now, &board);
    }
    recorder
}

fn moment(second: i64) -> Moment {
    Moment::from_millis(second * 1000)
}
