//! `islewatch decode`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail};
use islewatch_core::spreadsheet::text_cell;
use islewatch_core::wire::{self, Message, Notice};
use islewatch_core::words::counted;
use islewatch_core::{Board, Collector, Island, Moment, Totals};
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
    let notices = collect(&wire::mail::unwrap(&text), &mut collector)?;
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

fn collect(text: &str, collector: &mut Collector) -> Result<Vec<Notice>> {
    match wire::read(text, collector.layout())? {
        Message::Dump(reading) => {
            collector.take_dump("", &reading.dump, THEN, Duration::MAX)?;
            return Ok(reading.notices);
        }
        Message::Reports(reports) => {
            reports.iter().try_for_each(|report| collector.notify(report, THEN))?
        }
        Message::Snapshot(mut snapshot) => {
            snapshot.islands.retain(|entry| entry.fresh_for > 0);
            collector.take_snapshot(&snapshot, THEN)?
        }
        Message::Query(_) => bail!("no dump found: this is a relay's request for one"),
    }
    Ok(Vec::new())
}

/// Every slot of the layout, then whatever else holds a report.
fn rows(collector: &Collector) -> Vec<Row> {
    let layout = collector.layout();
    let row = |island: &Island, slot| {
        let count = collector.get(&island.name).map(|(_, report)| report.count);
        Row {
            group: island.group.clone(),
            slot,
            island: island.name.clone(),
            residents: count.map(|count| count.residents),
            mentors: count.and_then(|count| count.mentors),
        }
    };
    let slots = layout.groups().iter().flat_map(|group| {
        let islands = &layout.islands()[group.slots.clone()];
        islands.iter().zip(1..).map(|(island, slot)| row(island, Some(slot)))
    });
    let others = collector.reports().filter(|(island, _)| layout.find(&island.name).is_none());
    slots.chain(others.map(|(island, _)| row(island, surplus_slot(island)))).collect()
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
        0 => counted(totals.mentors, "mentor"),
        _ if !totals.knows_mentors() => "mentors unknown".into(),
        _ => format!("at least {}", counted(totals.mentors, "mentor")),
    };
    let residents = counted(totals.residents, "resident");
    table
        + &format!("\n{residents}, {mentors}, {} reporting\n", counted(totals.reporting, "island"))
}

fn csv(rows: Vec<Row>) -> Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in rows {
        let (group, island) = (text_cell(&row.group).into(), text_cell(&row.island).into());
        writer.serialize(Row { group, island, ..row })?;
    }
    Ok(writer.into_inner()?)
}

fn json(rows: &[Row], totals: &Totals, notices: &[Notice]) -> String {
    let document = json!({
        "totals": {
            "residents": totals.residents,
            "mentors": totals.knows_mentors().then_some(totals.mentors),
            "reporting": totals.reporting,
        },
        "notices": notices.iter().map(Notice::to_string).collect::<Vec<_>>(),
        "islands": rows,
    });
    format!("{document:#}\n")
}
