//! `islewatch decode`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use islewatch_app::text;
use islewatch_app::text::Worded;
use islewatch_core::spreadsheet::text_cell;
use islewatch_core::wire::{self, Message, ReadError, mail};
use islewatch_core::{
    Board, Collector, Envelope, Island, IslandRecord, Moment, Totals, clean_name,
};
use serde::Serialize;
use serde_json::json;

use crate::input;

/// Print the counts in a dump, island by island
#[derive(clap::Args)]
pub struct Options {
    /// A dump, or a chat log or saved mail that holds one [default: standard input]
    file: Option<PathBuf>,
    /// A layout CSV [default: the built-in one]
    #[arg(long, value_name = "FILE")]
    layout: Option<PathBuf>,
    #[arg(long, value_enum, default_value = "table")]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// The islands that report, and the totals
    Table,
    /// Every slot; a count that is not known is empty
    Csv,
    /// Every slot, the totals and the notices; a count that is not known is null
    Json,
}

#[derive(Serialize)]
struct Row {
    group: String,
    slot: Option<usize>,
    island: String,
    residents: Option<u16>,
    mentors: Option<u16>,
}

/// A text is read as of the moment it was written, whenever that was.
const THEN: Moment = Moment::from_millis(0);

pub fn run(options: &Options) -> Result<()> {
    let (layout, _) = input::layout(options.layout.as_deref())?;
    let mut collector = Collector::new(layout.into());
    let text = input::text(&input::bytes(options.file.as_deref())?);
    let notices = collect(&text, &mut collector).map_err(input::problem)?;
    for notice in &notices {
        eprintln!("notice: {notice}");
    }
    let (rows, totals) = (rows(&collector), Board::of(&collector, THEN).totals());
    let output = match options.format {
        Format::Table => table(&rows, &totals).into_bytes(),
        Format::Csv => csv(rows)?,
        Format::Json => json(&rows, &totals, &notices).into_bytes(),
    };
    Ok(io::stdout().write_all(&output)?)
}

fn collect(text: &str, collector: &mut Collector) -> Result<Vec<String>, ReadError> {
    let mut message = wire::read(&mail::decode(text)?, collector.layout())?;
    let mut notices = Vec::new();
    match &mut message {
        Message::Dump(reading) => notices.extend(reading.notices.iter().map(Worded::words)),
        Message::Snapshot(snapshot) => {
            snapshot.islands.retain(|entry| entry.fresh_for > 0);
            notices.extend(snapshot.notices.iter().map(|notice| clean_name(notice)));
        }
        Message::Reports(_) => {}
        Message::Query(_) => return Err(ReadError::no_dump(text)),
    }
    collector
        .receive(&message, &Envelope::at(THEN), THEN)
        .map_err(|_| ReadError::TooManyIslands)?;
    Ok(notices)
}

/// Every slot of the layout, then whatever else holds a report.
fn rows(collector: &Collector) -> Vec<Row> {
    let groups = collector.layout().groups().iter();
    let mut slots = groups.flat_map(|group| 1..=group.slots.len());
    let row = |record: &IslandRecord| {
        let (island, count) = (&record.island, record.best(THEN).map(|report| report.count));
        Row {
            group: island.group.clone(),
            slot: slots.next().or_else(|| surplus_slot(island)),
            island: island.name.clone(),
            residents: count.map(|count| count.residents),
            mentors: count.and_then(|count| count.mentors),
        }
    };
    collector.records().map(row).collect()
}

fn surplus_slot(island: &Island) -> Option<usize> {
    island.name.rsplit(' ').next().filter(|_| island.spare)?.parse().ok()
}

fn table(rows: &[Row], totals: &Totals) -> String {
    let reporting = || rows.iter().filter_map(|row| Some((row, row.residents?)));
    let width = reporting().map(|(row, _)| row.island.chars().count()).fold(6, usize::max);
    let mut table = format!("{:width$}  Residents  Mentors\n", "Island");
    for (row, residents) in reporting() {
        let mentors = row.mentors.map_or("unknown".into(), |mentors| mentors.to_string());
        table += &format!("{:width$}  {residents:>9}  {mentors:>7}\n", row.island);
    }
    let mentors = match totals.mentors_unknown {
        0 => text!(mentors, count = totals.mentors),
        _ if !totals.knows_mentors() => text!(mentors_unknown).into(),
        _ => format!("at least {}", text!(mentors, count = totals.mentors)),
    };
    let residents = text!(residents, count = totals.residents);
    let islands = text!(islands, count = totals.reporting);
    table + &format!("\n{residents}, {mentors}, {islands} reporting\n")
}

fn csv(rows: Vec<Row>) -> Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in rows {
        let (group, island) = (text_cell(&row.group).into(), text_cell(&row.island).into());
        writer.serialize(Row { group, island, ..row })?;
    }
    Ok(writer.into_inner()?)
}

fn json(rows: &[Row], totals: &Totals, notices: &[String]) -> String {
    let document = json!({
        "totals": {
            "residents": totals.residents,
            "mentors": totals.knows_mentors().then_some(totals.mentors),
            "reporting": totals.reporting,
        },
        "notices": notices,
        "islands": rows,
    });
    format!("{document:#}\n")
}
