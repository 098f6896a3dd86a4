//! Prints the chunks of a year of history, one a line in hex, for the page's benchmark.
//!
//! Every slot of the built-in layout is occupied. In the last week each changes about once a minute.

use std::env::args;
use std::io::{BufWriter, Write, stdout};

use islewatch_core::history::{Archive, HOUR, MINUTE, Recorder, WEEK, YEAR};
use islewatch_core::{Board, Count, Layout, Moment, Report, Section, Tile};

/// How often a dashboard polls.
const POLL: i64 = 5;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let end: i64 = args().nth(1).ok_or("expected the second at which the year ends")?.parse()?;
    let (mut board, mut random) = (empty_board(), 1_u32);
    let (mut archive, mut recorder) = (Archive::default(), Recorder::with_patience(HOUR));
    let mut second = end - YEAR;
    while second <= end {
        let (now, step) = (
            Moment::from_millis(second * 1000),
            if second < end - WEEK - HOUR { HOUR / 2 } else { POLL },
        );
        for (slot, tile) in board.tiles.iter_mut().enumerate() {
            random = random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            if i64::from(random >> 26) < step * 64 / MINUTE {
                let residents =
                    (random >> 8) % (6 + (second / HOUR % 24 - 12).unsigned_abs() as u32);
                let count =
                    Count::new(residents as u16, ((random >> 16) as usize % (1 + slot % 3)) as u16);
                *tile = Tile::new(&tile.island, Some(Report::from_sensor(count, now)), now);
            }
        }
        recorder.observe(now, &board);
        second += step;
        if second % HOUR < step || second > end {
            recorder.take().iter().try_for_each(|batch| archive.save(batch).map(drop))?;
        }
    }

    let mut out = BufWriter::new(stdout().lock());
    for (key, chunk) in archive.chunks {
        write!(out, "{key} ")?;
        chunk.iter().try_for_each(|byte| write!(out, "{byte:02x}"))?;
        writeln!(out)?;
    }
    Ok(out.flush()?)
}

fn empty_board() -> Board {
    let mut board = Board::default();
    for group in Layout::built_in().islands().chunk_by(|a, b| a.group == b.group) {
        let (name, first) = (group[0].group.clone(), board.tiles.len());
        board.tiles.extend(group.iter().map(|island| Tile::new(island, None, Moment::default())));
        board.sections.push(Section {
            heading: name.clone(),
            name,
            tiles: first..board.tiles.len(),
        });
    }
    board
}
