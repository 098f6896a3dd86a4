//! Layouts as spreadsheets save them.

mod common;

use islewatch_core::links::{self, Surface};
use islewatch_core::{Layout, LayoutError};

const CLEAN: &str = "group,slot,island,region,capacity,x,y,z\nHubs,1,Hub,Welcome Hub,40,10,20,30\nHubs,3,Café,,,,,\nGates,1,Gate,Gate One,,,,\n";

fn error(text: &str) -> String {
    Layout::from_csv(text).unwrap_err().to_string()
}

#[test]
fn the_built_in_layout_names_every_slot_of_the_2008_dump() {
    let layout = Layout::built_in();
    let expected = include_str!("fixtures/2008-09-01.expected.csv").lines().skip(1);
    assert!(
        layout
            .islands()
            .iter()
            .map(|it| it.name.as_str())
            .eq(expected.map(|row| row.split(',').nth(2).unwrap()))
    );
    assert_eq!(layout.find("help island  PUBLIC"), layout.find("hip"));
    assert_eq!(layout.find("hi217"), Some(127));
}

#[test]
fn every_way_of_saving_gives_the_same_layout() {
    let forms = [
        format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")),
        CLEAN.replace('\n', "\r"),
        format!("sep=;\n{}", CLEAN.replace(',', ";").replace("10;20", "10,4;20,0")),
        CLEAN.replace(',', "\t"),
        CLEAN.replace(',', " , ").replace("Welcome Hub", "\"Welcome\u{a0}Hub\""),
        CLEAN.replace("group,slot,island", "Group,SLOT, Island "),
        format!("Our islands, January,,\n,,,\n\n{}", CLEAN.replace("\nGates", "\n,,,,\n\n# gateways\nGates")),
        CLEAN.replace("Hubs,3", ",3.0"),
format!("{CLEAN}Total,5,,,40,,,"),
        CLEAN.replace('\n', ",notes\n"),
        "island,slot,group,region,capacity,x,y,z\nCafé,3,Hubs\nGate,1,Gates,Gate One\nHub,1,hubs,Welcome Hub,40,10,20,30".into(),
    ];
    for form in forms {
        assert_eq!(Layout::from_csv(&form), Layout::from_csv(CLEAN), "{form}");
    }
    assert_eq!(Layout::from_csv(CLEAN).unwrap().islands()[1].name, "Hubs slot 2");
}

#[test]
fn a_mistake_is_named_with_its_line() {
    assert_eq!(
        error(&CLEAN.replace(",3,", ",three,")),
        "layout line 3: expected a slot from 1 to 50000, found \"three\""
    );
    assert_eq!(
        error(&CLEAN.replace(",3,", ",1,")),
        "layout line 3: Hubs slot 1 already holds \"Hub\""
    );
    assert_eq!(
        error(&CLEAN.replace("Café", "HUB")),
        "layout line 3: \"HUB\" is listed twice; give each island its own name"
    );
    assert_eq!(
        error(&CLEAN.replace("40", "1.000")),
        "layout line 2: expected a capacity like 40, found \"1.000\""
    );
    assert!(error(&CLEAN.replace("Welcome Hub", "Welcome, Hub")).contains("put quotes around"));
    assert_eq!(Layout::from_csv("name,slot\nHub,1"), Err(LayoutError::NoHeader));
    assert_eq!(Layout::from_csv(&CLEAN.replace('é', "\u{fffd}")), Err(LayoutError::NotUtf8));
    assert_eq!(
        Layout::from_csv("group,slot,island\nA,30000,a\nB,30000,b"),
        Err(LayoutError::TooManyIslands)
    );
}

#[test]
fn links_escape_the_region_and_suit_the_grid() {
    let layout = Layout::from_csv("group,slot,island,region,grid\nA,1,a,<b>O'Neil & Co</b>\nA,2,b,Plaza 1,http://grid.example:8002/\nA,3,c").unwrap();
    let [odd, open, nowhere] = layout.islands() else { panic!() };
    let place = "%3Cb%3EO%27Neil%20%26%20Co%3C%2Fb%3E/128/128/22";
    assert_eq!(links::teleport(odd, Surface::Browser), Some(format!("secondlife://{place}")));
    assert_eq!(
        links::teleport(odd, Surface::Viewer),
        Some(format!("secondlife:///app/teleport/{place}"))
    );
    assert_eq!(links::map(odd), Some(format!("https://maps.secondlife.com/secondlife/{place}")));
    assert_eq!(
        links::teleport(open, Surface::Viewer).unwrap(),
        "hop://grid.example:8002/Plaza%201/128/128/22"
    );
    assert_eq!((links::map(open), links::teleport(nowhere, Surface::Browser)), (None, None));
}

#[test]
fn a_missing_column_is_named_and_a_note_about_columns_is_no_header() {
    let refusal = Layout::from_csv("Group,Island\nA,Ours").unwrap_err().to_string();
    assert!(refusal.contains("no column \"slot\""), "{refusal}");
    let noted = Layout::from_csv("# Columns: group, slot, island\ngroup;slot;island\nA;1;Ours");
    assert_eq!(noted.unwrap().find("Ours"), Some(0));
}
