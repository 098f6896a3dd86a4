//! Layouts as spreadsheets save them.

mod common;

use islewatch_app::text::Worded;
use islewatch_core::links::{self, Surface};
use islewatch_core::{Column, Layout, LayoutError, RowProblem, is_layout};

const CLEAN: &str = "group,slot,island,region,capacity,x,y,z\nHubs,1,Hub,Welcome Hub,40,10,20,30\nHubs,3,Café,,,,,\nGates,1,Gate,Gate One,,,,\n";

fn error(text: &str) -> String {
    Layout::from_csv(text).unwrap_err().words()
}

#[track_caller]
fn problem(text: &str) -> (usize, RowProblem) {
    match Layout::from_csv(text) {
        Err(LayoutError::Line { line, problem }) => (line, problem),
        other => panic!("{text:?} gave {other:?}"),
    }
}

/// `Group: island / island`, for each group.
fn outline(text: &str) -> Vec<String> {
    let layout = Layout::from_csv(text).unwrap();
    let groups = layout.groups().iter().map(|group| {
        let names = layout.islands()[group.slots.clone()].iter().map(|it| it.name.as_str());
        format!("{}: {}", group.name, names.collect::<Vec<_>>().join(" / "))
    });
    groups.collect()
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
        CLEAN.replace('1', "１").replace('0', "０"),
        format!("```csv\n{CLEAN}```\n"),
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
        links::teleport(open, Surface::Browser).unwrap(),
        "hop://grid.example:8002/Plaza%201/128/128/22"
    );
    assert_eq!(
        links::teleport(open, Surface::Viewer).unwrap(),
        "secondlife://grid.example:8002/app/teleport/Plaza%201/128/128/22"
    );
    assert_eq!((links::map(open), links::teleport(nowhere, Surface::Browser)), (None, None));
}

#[test]
fn a_missing_column_is_named_and_a_note_about_columns_is_no_header() {
    assert_eq!(problem("Group,Name,Region\nA,Ours,Kuula"), (1, RowProblem::NoIslandColumn));
    let noted = Layout::from_csv("# Columns: group, slot, island\ngroup;slot;island\nA;1;Ours");
    assert_eq!(noted.unwrap().find("Ours"), Some(0));
}

#[test]
fn only_the_island_column_is_required() {
    for text in [
        "island\nHub\n#1 Plaza",
        "Our islands\n\nIsland\nHub\n\n# closed for now\n#1 Plaza\nTotal\n",
        "#;Island;notes\n1;Hub;open, mostly\n2;#1 Plaza;",
        "group,slot,island\n,,Hub\n,,#1 Plaza",
        "To do: add, x, y, z\nslot,island\n1,Hub\n2,#1 Plaza",
        "Island\nslot,island\n2,#1 Plaza\n1,Hub",
    ] {
        assert_eq!(outline(text), ["Islands: Hub / #1 Plaza"], "{text}");
    }
    assert_eq!(outline("group,island\nA,a\nB,b\nA,\n,c"), ["A: a / A slot 2 / c", "B: b"]);
}

#[test]
fn a_link_gives_the_region_the_position_and_the_grid() {
    let place = |row: &str| {
        let layout = Layout::from_csv(&format!("island,region,x,y,z,grid\na,{row}")).unwrap();
        let island = &layout.islands()[0];
        (island.region.clone().unwrap(), island.position, island.grid.clone())
    };
    for link in [
        "https://maps.secondlife.com/secondlife/Caf%C3%A9%20One/10/20/30",
        "http://maps.secondlife.com/secondlife/Café One/10.7/20/30/?title=Hi&msg=a/b",
        "maps.secondlife.com/secondlife/Caf%C3%A9%20One/10/20/30",
        "http://slurl.com/secondlife/Caf%C3%A9%20One/10/20/30/",
        "secondlife://Caf%C3%A9%20One/10/20/30",
        "SecondLife:///app/teleport/Caf%C3%A9%20One/10/20/30",
        "secondlife://Agni/secondlife/Cafe%CC%81%20One/10/20/30",
    ] {
        assert_eq!(place(link), ("Café One".into(), Some([10, 20, 30]), None), "{link}");
    }
    for link in [
        "hop://grid.example:8002/Lbsa%20Plaza/10/20/30",
        "secondlife://grid.example:8002/app/teleport/Lbsa%20Plaza/10/20/30",
    ] {
        let grid = Some("grid.example:8002".into());
        assert_eq!(place(link), ("Lbsa Plaza".into(), Some([10, 20, 30]), grid), "{link}");
    }
    assert_eq!(place("secondlife://Kuula/"), ("Kuula".into(), None, None));
    assert_eq!(
        place("hop://old.example/Plaza/10/20/30,,,99,new.example:80"),
        ("Plaza".into(), Some([10, 20, 99]), Some("new.example:80".into()))
    );
}

#[test]
fn a_link_that_cannot_be_read_is_a_mistake() {
    for link in [
        "https://example.org/secondlife/Kuula/1/2/3",
        "https://maps.secondlife.com/",
        "https://secondlife.com/destination/welcome-hub",
        "secondlife:///app/agent/1234/about",
        "secondlife://Kuula/north/2/3",
        "secondlife://Kuula/1/2/3/4",
        "secondlife://grid.example:8002:Plaza/1/2/3",
        "secondlife:/Kuula",
        "hop://grid.example:8002/",
        "hop://grid.example:8002//128/128/22",
        "hop://grid.example:8002:Plaza/128/128/22",
        "hop://grid.example/%FF/1/2/3",
    ] {
        let found = problem(&format!("island,region\na,{link}"));
        assert!(matches!(found, (2, RowProblem::BadLink(_))), "{link}: {found:?}");
    }
}

#[test]
fn lines_are_counted_as_an_editor_counts_them() {
    let text = "\nTitle\n\nslot,island,notes\n1,a,\"two\nlines\"\n\n,,\n\nx,b\n3,c\n";
    let bad_slot = RowProblem::BadValue { column: Column::Slot, found: "x".into() };
    for newline in ["\n", "\r\n", "\r"] {
        for start in ["", "\u{feff}"] {
            let text = format!("{start}{}", text.replace('\n', newline));
            assert_eq!(problem(&text), (10, bad_slot.clone()), "{text:?}");
        }
    }
}

#[test]
fn no_row_is_lost_or_doubled_in_silence() {
    assert_eq!(problem("island,notes\na,\nb,\"oops\nc,\nd,\n"), (3, RowProblem::UnclosedQuote));
    assert_eq!(
        problem("group,slot,island\nA,3,A slot 1"),
        (2, RowProblem::RepeatedIsland("A slot 1".into()))
    );
    assert!(matches!(
        problem("island\nCafé\nCa\u{200b}fe\u{301}"),
        (3, RowProblem::RepeatedIsland(_))
    ));
    assert_eq!(outline("group,island\nA\u{200b},a\u{202e}b\nA,c\u{1b}"), ["A: ab / c"]);
}

#[test]
fn a_layout_without_a_header_is_known_for_one_and_told_so() {
    for text in [
        CLEAN.split_once('\n').unwrap().1,
        Layout::BUILT_IN_CSV.split_once('\n').unwrap().1,
        "Hub;1;Welcome Hub;Welcome Hub;100;128;90;25",
        "Hubs,1,Island\nHubs,2,Plaza",
        "Hub\t40\t128\t90\t25\nPlaza\t40\t10\t20\t30",
        "Hub,secondlife://Kuula/1/2/3",
    ] {
        assert!(is_layout(text), "{text}");
        assert_eq!(Layout::from_csv(text), Err(LayoutError::NoHeader), "{text}");
    }
}

#[test]
fn layouts_are_told_from_dumps_and_chat() {
    let faulty = CLEAN.replace(",3,", ",9~1,");
    for text in [CLEAN, &faulty, "island\nHub\nPlaza", "group,slot,name\nA,1,a", "island,region"] {
        assert!(is_layout(text), "{text}");
    }
    let chat = "[22:26] Ann: which one?\nisland\n[22:27] Bo: Hub, Plaza, Gate\n[22:28] Ann: ok, 2";
    for text in [
        common::ONE_LINE,
        include_str!("fixtures/same-result/saved-mail.eml"),
        include_str!("fixtures/needs-a-message/error-page.txt"),
        &format!("Island\n{}", common::ONE_LINE),
        &format!("[22:26] Ann: I need the region, x, y, z\n{}", common::ONE_LINE),
        chat,
        "3, 0, 7, 0, 0, 2",
        "Hello, 3, 0, 7, 0, 0, 2",
        "NOTIFY~Hub, north~3\nNOTIFY~Hub, south~4",
        r#"{"version":1,"time":0,"full":true,"islands":[]}"#,
        "Hello, all",
        "",
    ] {
        assert!(!is_layout(text), "{text}");
    }
}

#[test]
fn the_fingerprint_follows_the_meaning_and_not_the_bytes() {
    let fingerprint = |text: &str| Layout::from_csv(text).unwrap().fingerprint();
    assert_eq!(fingerprint(&CLEAN.replace(',', " ; ").replace('\n', "\r\n")), fingerprint(CLEAN));
    for (old, new) in [
        ("Gates", "Doors"),
        (",3,", ",4,"),
        ("Café", "Cafe"),
        ("Gate One", "Gate Two"),
        ("40", "41"),
        ("30", "31"),
        ("Gates,1", "Hubs,4"),
    ] {
        assert_ne!(fingerprint(&CLEAN.replace(old, new)), fingerprint(CLEAN), "{new}");
    }
}
