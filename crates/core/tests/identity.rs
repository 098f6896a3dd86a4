//! Each report goes to the right island, and no island is counted twice.

mod common;

use std::sync::Arc;

use common::{ONE_LINE, at, collect, layout, seeded, stream, tile};
use islewatch_core::limits::MAX_ISLANDS;
use islewatch_core::links::{Surface, teleport};
use islewatch_core::wire::{self, Header};
use islewatch_core::{
    Board, Collector, Delivery, Envelope, Feed, Layout, Reporter, TooManyIslands,
};
use proptest::prelude::*;

/// An object's request from a region, whose corner follows from its number.
fn from(object: &str, region: &str, number: u32, second: u64) -> Envelope {
    let (region, corner) = (Some(region.into()), Some([256 * number, 256]));
    let place = Header { region, corner, position: Some([10, 20, 30]), ..Header::default() };
    Envelope { sender: Some(object.into()), place, ..Envelope::at(at(second)) }
}

fn own_layout(csv: &str) -> Arc<Layout> {
    Layout::from_csv(csv).unwrap().into()
}

/// Every island with a report, as `name residents`. A page that follows the collector must agree.
fn shown(collector: &Collector, second: u64) -> Vec<String> {
    let mut page = Feed::new(Arc::clone(collector.layout()), 1);
    stream(&mut page, &collector.snapshot(at(second)).to_json(), second).unwrap();
    let [own, followed] = [Board::of(collector, at(second)), page.board(at(second))].map(|board| {
        let reporting = board.tiles.iter().filter_map(|it| Some((it.island.clone(), it.count()?)));
        reporting.collect::<Vec<_>>()
    });
    assert_eq!(own, followed);
    own.iter().map(|(island, count)| format!("{} {}", island.name, count.residents)).collect()
}

fn teleport_to(collector: &Collector, name: &str) -> Option<String> {
    teleport(&tile(&Board::of(collector, at(0)), name).island, Surface::Browser)
}

fn restarted(collector: &Collector, layout: Arc<Layout>, second: u64) -> Collector {
    let mut restarted = Collector::new(layout);
    restarted.restore_all(collector.records().cloned().collect(), at(second)).unwrap();
    restarted
}

#[test]
fn a_sensor_that_comes_back_does_not_share_the_island_that_another_took_over() {
    let mut collector = Collector::new(own_layout("island\nHub"));
    collect(&mut collector, "NOTIFY~Hub~5~0~scope=region", &from("first", "North", 1, 0));
    collect(&mut collector, "NOTIFY~Hub~7~0~scope=region", &from("second", "South", 2, 900));
    collect(&mut collector, "NOTIFY~Hub~6~0~scope=region", &from("first", "North", 1, 901));
    assert_eq!(shown(&collector, 901), ["Hub 7", "Hub (North) 6"]);
}

#[test]
fn namesakes_that_two_servers_report_from_two_regions_are_two_islands() {
    let mut page = Feed::new(layout(), 3);
    for (source, region, count) in [(0, "North", "8~0"), (1, "South", "0~0"), (2, "South", "1~0")] {
        let mut server = Collector::new(layout());
        let report = format!("NOTIFY~Welcome~{count}~scope=region");
        collect(&mut server, &report, &from("prim", region, 1, 0));
        let delivery = Delivery::Streamed { began: at(0) };
        page.receive(source, &server.snapshot(at(0)).to_json(), delivery, at(0)).unwrap();
    }
    let board = page.board(at(0));
    let residents = |name| tile(&board, name).live().unwrap().residents;
    assert_eq!((residents("Welcome"), residents("Welcome (South)")), (8, 1));
    assert_eq!(board.totals().residents, 9);
}

#[test]
fn a_sensors_report_replaces_its_own_that_bore_no_sender() {
    let mut collector = Collector::new(own_layout("island,region\nLanding,Mauve"));
    // As a report is after the migration from schema 2.
    let mut stored = Collector::new(layout());
    collect(&mut stored, "NOTIFY~Front Door~20~0", &from("prim", "Mauve", 1, 0));
    let mut record = stored.records().last().unwrap().clone();
    record.observations[0].reporter = Reporter::Object("".into());
    collector.restore_all(vec![record], at(0)).unwrap();
    let polled = Envelope { is_registered: true, ..from("prim", "Mauve", 1, 5) };
    collect(&mut collector, "NOTIFY~Front Door~21~0", &polled);
    assert_eq!(shown(&collector, 5), ["Landing 21"]);
}

#[test]
fn repeating_many_known_names_evicts_no_dead_sensor() {
    let mut collector = Collector::new(layout());
    collect(&mut collector, "NOTIFY~Dead~3~0", &from("prim", "Dead", 1, 0));
    let batch: String = (0..30_000).map(|n| format!("NOTIFY~Place {n}~1~0\n")).collect();
    for second in [900, 901] {
        collect(&mut collector, &batch, &Envelope::at(at(second)));
    }
    assert_eq!(Board::of(&collector, at(901)).totals().not_reporting, 1);
}

#[test]
fn a_pin_follows_a_sensors_island_into_its_first_layout() {
    let mut collector = Collector::new(layout());
    collect(&mut collector, "NOTIFY~Kuula~9~0", &from("prim", "Kuula", 1, 0));
    let pin = tile(&Board::of(&collector, at(0)), "Kuula").island.id.clone();
    let listed = restarted(&collector, own_layout("island,region\nKuula Welcome,Kuula"), 0);
    assert!(tile(&Board::of(&listed, at(0)), "Kuula Welcome").island.is_known_as(&pin));
}

#[test]
fn a_sensor_that_changes_its_name_is_the_same_island() {
    let mut collector = Collector::new(layout());
    collect(&mut collector, "NOTIFY~Lbsa Plaza~20~0", &from("prim", "Lbsa Plaza", 1, 0));
    collect(&mut collector, "NOTIFY~The Plaza~21~0", &from("prim", "Lbsa Plaza", 1, 120));
    assert_eq!(shown(&collector, 120), ["The Plaza 21"]);
    let board = Board::of(&collector, at(120));
    let renamed = tile(&board, "The Plaza");
    assert_eq!(
        (renamed.island.id.as_str(), renamed.waited().unwrap().as_secs()),
        ("lbsaplaza", 120)
    );
}

#[test]
fn an_object_is_a_sensor_once_it_sends_a_scope_or_registers() {
    let registered = Envelope { is_registered: true, ..from("prim", "Mauve", 1, 1) };
    for (second_report, envelope) in [
        ("NOTIFY~Gate~5~~scope=region", from("prim", "Mauve", 1, 1)),
        ("NOTIFY~Gate~5", registered),
    ] {
        let mut collector = Collector::new(layout());
        collect(&mut collector, "NOTIFY~HI~4~0", &from("prim", "Mauve", 1, 0));
        collect(&mut collector, second_report, &envelope);
        assert_eq!(shown(&collector, 1), ["Gate 5"]);
    }
}

#[test]
fn a_relays_reports_go_by_name_wherever_it_stands() {
    let mut collector = Collector::new(layout());
    let relay =
        |second| Envelope { is_registered: true, ..from("relay", "Help Island Public", 1, second) };
    collect(&mut collector, "NOTIFY~HI 2~2~0\nNOTIFY~HI 3~3~0", &relay(0));
    collect(&mut collector, "NOTIFY~Help Island Public~9~0", &relay(1));
    collect(&mut collector, "NOTIFY~Gate~4~0", &relay(2));
    assert_eq!(shown(&collector, 2), ["HI 2 2", "HI 3 3", "HIP 9", "Gate 4"]);
    assert_eq!(teleport_to(&collector, "Gate"), None);
}

#[test]
fn sensors_in_two_regions_are_two_islands_even_under_one_name() {
    for (layout, regions, second_name) in [
        (layout(), ["Welcome", "Welcome"], "Welcome (2) 0"),
        (layout(), ["North", "South"], "Welcome (South) 0"),
        (own_layout("island\nWelcome"), ["North", "South"], "Welcome (South) 0"),
    ] {
        let mut collector = Collector::new(Arc::clone(&layout));
        for second in [0, 1] {
            collect(
                &mut collector,
                "NOTIFY~Welcome~8~0~scope=region",
                &from("a", regions[0], 1, second),
            );
            collect(
                &mut collector,
                "NOTIFY~Welcome~0~0~scope=region",
                &from("b", regions[1], 2, second),
            );
            assert_eq!(shown(&collector, second), ["Welcome 8", second_name]);
            collector = restarted(&collector, Arc::clone(&layout), second);
        }
    }
}

#[test]
fn two_that_count_one_region_are_never_added_up() {
    let mut collector = Collector::new(layout());
    collect(&mut collector, ONE_LINE, &Envelope::at(at(0)));
    for (object, name) in [("a", "East"), ("b", "West")] {
        let report = format!("NOTIFY~{name}~23~2~scope=region");
        collect(&mut collector, &report, &from(object, "Help Island Public", 1, 1));
        collect(&mut collector, &report, &from(&object.repeat(2), "Mauve", 2, 1));
    }
    assert_eq!(Board::of(&collector, at(1)).totals().residents, 319 + 23);
}

#[test]
fn a_sensor_that_is_carried_to_another_region_leaves_no_ghost() {
    let mut collector = Collector::new(layout());
    collect(&mut collector, "NOTIFY~Mauve~3~0", &from("prim", "Mauve", 1, 0));
    collect(&mut collector, "NOTIFY~Plum~4~0", &from("prim", "Plum", 2, 1));
    assert_eq!(shown(&collector, 1), ["Plum 4"]);
}

#[test]
fn the_teleport_is_the_sensors_own_unless_the_layout_sets_it() {
    let own = "island,region,x,y,z\nBare,,,,\nNamed,Mauve,,,\nPlaced,Plum,1,2,3";
    for (layout, name, region, shown_as, link) in [
        (layout(), "HI", "Hippo Island", "HI (Hippo Island)", "Hippo%20Island/10/20/30"),
        (layout(), "WA 1", "Mauve", "WA 1", "Mauve/10/20/30"),
        (own_layout(own), "Bare", "Gate", "Bare", "Gate/10/20/30"),
        (own_layout(own), "Anything", "Mauve", "Named", "Mauve/10/20/30"),
        (own_layout(own), "Named", "Elsewhere", "Named", "Mauve/128/128/22"),
        (own_layout(own), "Placed", "Plum", "Placed", "Plum/1/2/3"),
    ] {
        let mut collector = Collector::new(layout);
        collect(
            &mut collector,
            &format!("NOTIFY~{name}~1~0~scope=region"),
            &from("prim", region, 1, 0),
        );
        assert_eq!(shown(&collector, 0), [format!("{shown_as} 1")]);
        assert_eq!(teleport_to(&collector, shown_as), Some(format!("secondlife://{link}")));
    }
}

#[test]
fn another_grids_sensor_never_gets_a_second_life_link() {
    for (csv, shard, link) in [
        ("island\nOther", "OpenSim", None),
        ("island,region\nPlaza,Plaza", "OpenSim", None),
        (
            "island,grid\nPlaza,grid.example:8002",
            "OpenSim",
            Some("hop://grid.example:8002/Plaza/10/20/30"),
        ),
        ("island\nOther", "grid.example:8002", Some("hop://grid.example:8002/Plaza/10/20/30")),
        ("island\nOther", "Production", Some("secondlife://Plaza/10/20/30")),
    ] {
        let (mut collector, mut envelope) =
            (Collector::new(own_layout(csv)), from("prim", "Plaza", 1, 0));
        envelope.place.set_shard(shard);
        collect(&mut collector, "NOTIFY~Plaza~1~0", &envelope);
        assert_eq!(shown(&collector, 0), ["Plaza 1"]);
        assert_eq!(teleport_to(&collector, "Plaza").as_deref(), link, "{csv} {shard}");
    }
}

#[test]
fn stale_names_give_way_and_a_full_collector_still_takes_the_rest_of_a_batch() {
    let mut collector = Collector::new(layout());
    let names: String = (210..MAX_ISLANDS).map(|n| format!("NOTIFY~Place {n}~1~0\n")).collect();
    collect(&mut collector, &names, &Envelope::at(at(0)));
    let batch = wire::read_feed("NOTIFY~New~2~0\nNOTIFY~HIP~3~0", collector.layout()).unwrap();
    assert_eq!(collector.receive(&batch, &Envelope::at(at(1)), at(1)), Err(TooManyIslands));
    assert!(
        collector.find("New").is_none() && collector.find("HIP").unwrap().best(at(1)).is_some()
    );
    assert_eq!(collector.receive(&batch, &Envelope::at(at(600)), at(600)), Ok(()));
    assert_eq!(Board::of(&collector, at(600)).totals().residents, 5);
}

proptest! {
    #![proptest_config(seeded(256))]

    /// Region `n` always holds 10 to the power `n` residents, so the total's digits count each region's islands.
    #[test]
    fn however_sensors_and_layouts_are_renamed_each_region_counts_once(
        steps in prop::collection::vec((0..4u32, 0..5usize, 0..2usize, prop::option::weighted(0.2, 0..4usize)), 1..40),
    ) {
        let names = ["Region 0", "Region 1", "Hub", "Gate", "hub"];
        let layouts = ["island\nHub", "island,region\nGate,Region 0\nHub,Region 2", "island,region\nRegion 1,Region 3", "island\nOther"];
        let (mut collector, mut total) = (Collector::new(layout()), [0; 4]);
        for ((region, name, object, relayout), second) in steps.into_iter().zip(0..) {
            total[region as usize] = 10u32.pow(region);
            let report = format!("NOTIFY~{}~{}~0~scope=region", names[name], total[region as usize]);
            let envelope = from(&format!("{region} {object}"), &format!("Region {region}"), region + 1, second);
            collect(&mut collector, &report, &envelope);
            if let Some(layout) = relayout {
                collector = restarted(&collector, own_layout(layouts[layout]), second);
            }
            shown(&collector, second);
            prop_assert_eq!(Board::of(&collector, at(second)).totals().residents, total.iter().sum::<u32>());
        }
    }
}
