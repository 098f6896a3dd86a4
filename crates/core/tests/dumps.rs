//! Dumps as people bring them.

mod common;

use std::fs;

use common::{ONE_LINE, expected, layout};
use islewatch_app::text::Worded;
use islewatch_core::wire::{Message, ReadError, Reading, mail, read_dump, read_feed};
use islewatch_core::{Count, Layout};

fn read(text: &str) -> Result<Reading, ReadError> {
    read_dump(&mail::decode(text)?, &layout())
}

fn notices(text: &str) -> Vec<String> {
    read(text).unwrap().notices.iter().map(Worded::words).collect()
}

fn fixture(name: &str) -> String {
    fs::read_to_string(format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[track_caller]
fn assert_clean(kind: &str, text: &str) {
    let reading = read(text).unwrap_or_else(|error| panic!("{kind}: {error:?}"));
    assert_eq!(reading.notices, [], "{kind}");
    assert!(reading.dump == expected(), "{kind}: read {}", reading.dump);
    let fed = read_feed(&mail::decode(text).unwrap(), &layout());
    assert!(fed == Ok(Message::Dump(reading)), "{kind}, as a feed: {fed:?}");
}

/// Lines of `cells` cells each, with the comma at each break left out.
fn rows(cells: usize) -> Vec<String> {
    ONE_LINE.split(", ").collect::<Vec<_>>().chunks(cells).map(|row| row.join(", ")).collect()
}

fn hard_wrapped(text: &str, width: usize) -> Vec<&str> {
    text.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap()).collect()
}

#[test]
fn every_sample_gives_the_expected_values() {
    assert_clean("the original", &fixture("2008-09-01.txt"));
    for entry in
        fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/same-result")).unwrap()
    {
        let path = entry.unwrap().path();
        assert_clean(&path.display().to_string(), &fs::read_to_string(&path).unwrap());
    }
}

#[test]
fn words_around_a_dump_are_left_out() {
    let before = [
        "[2008/09/01 22:27:03]  Lum's Relay, no. 2!: ",
        "Counts for September 1, 2008\n",
        "2008\n",
        "Dump of 1, 2, 2008!\n\n",
        "Hello, ",
        "Relay 1! ",
        "counts=",
        "dump ",
        "{\"at\": 1220333220, \"dump\": \"",
        "<pre>",
        "```\n",
        "\"",
        "| ",
        "1. ",
        "Object-Name: A~1, 2!3\nRegion: 7 (1, 2)\n\n",
        "[22:26] Ann: we had 1, 2, 3, 4, 5! 9~1 too\n[22:27] Relay: ",
        "-----\n",
        "# ",
    ];
    let after = [
        "",
        ".",
        "!",
        ",",
        " thanks!",
        ", thanks",
        "\"}",
        "</pre>",
        "\n```",
        "\n2 of us are going",
        "\n22:28 Ann: 1, 2, 3",
        "\n5",
        "\n\n12, 13",
        "\n[22:28] Ann: HI 217 has 9~1, go!",
        " (22:27)",
    ];
    for (before, after) in
        before.iter().flat_map(|before| after.iter().map(move |after| (before, after)))
    {
        assert_clean(&format!("{before:?} … {after:?}"), &format!("{before}{ONE_LINE}{after}"));
    }
}

#[test]
fn other_separators_are_understood() {
    for separator in [
        ",", ";", "; ", "\t", ",\t", " ", "  ", " | ", " , ", "\n", ",\n", "\r\n", "\r", ",\u{a0}",
        "，", ",\n\n", "\",\"",
    ] {
        assert_clean(&format!("{separator:?}"), &ONE_LINE.replace(", ", separator));
    }
    for bang in [" ! ", "!\n", "\n!", "\n!\n", "\n", "\n\n", ", !", "！"] {
        assert_clean(&format!("{bang:?}"), &ONE_LINE.replace('!', bang));
    }
    assert_clean("spaced tildes", &ONE_LINE.replace('~', " ~ "));
    assert_clean(
        "nothing for no report",
        &expected()
            .to_string()
            .split('!')
            .map(|section| {
                section
                    .split(", ")
                    .map(|cell| if cell == "0" { "" } else { cell })
                    .collect::<Vec<_>>()
                    .join(",")
            })
            .collect::<Vec<_>>()
            .join("!"),
    );
}

#[test]
fn lines_may_be_wrapped_anywhere() {
    for width in 20..400 {
        assert_clean(&format!("width {width}"), &hard_wrapped(ONE_LINE, width).join("\n"));
        assert_clean(
            &format!("quoted, width {width}"),
            &format!("> {}", hard_wrapped(ONE_LINE, width).join("\n> ")),
        );
    }
    for cells in 2..120 {
        assert_clean(&format!("rows of {cells}"), &rows(cells).join("\n"));
        assert_clean(
            &format!("chat lines of {cells}"),
            &format!("[22:27] Relay 1: {}", rows(cells).join(",\n[22:27] Relay 1: ")),
        );
    }
}

#[test]
fn a_chat_may_cut_a_dump_anywhere_and_talk_in_between() {
    for width in 10..300 {
        let lines = hard_wrapped(ONE_LINE, width).join("\n[21:14] Relay: ");
        assert_clean(&format!("width {width}"), &format!("[21:14] Relay: {lines}"));
    }
    for between in [
        "\nhi all!\n",
        "\n[21:14] Ann Lee is online.\n",
        "\n\nLum 9:10 PM\n",
        "</span></p>\n<p><span>",
        "\\par\n",
    ] {
        assert_clean(between, &rows(27).join(&format!(",{between}")));
    }
    assert_clean(
        "lost quoting",
        &format!("> {}", rows(27).join(",\n").replace("\n0~0", "\n> 0~0")),
    );
}

#[test]
fn escaped_characters_are_restored() {
    for (plain, escaped) in [(" ", "&nbsp;"), ("~", "\\~"), (", ", ",<wbr>"), (", ", "%2C%20")] {
        assert_clean(escaped, &ONE_LINE.replace(plain, escaped));
    }
    assert_clean("JSON", &serde_json::json!({ "mail": fixture("2008-09-01.txt") }).to_string());
}

#[test]
fn an_earlier_dump_never_stands_in_for_a_later_one_that_was_cut() {
    let log = format!("[21:10] Relay: {ONE_LINE}\n[21:14] Relay: {}", &ONE_LINE[..200]);
    assert!(matches!(read(&log), Err(ReadError::OneSection { .. })));
}

#[test]
fn the_last_of_the_least_quoted_dumps_is_current() {
    let older = ONE_LINE.replace("42~1", "7~0");
    assert_clean("a log", &format!("{older}\n{older}\n{ONE_LINE}\n"));
    assert_clean("a chat log", &format!("[22:20] Relay: {older}\n[22:27] Relay: {ONE_LINE}"));
    assert_clean("a reply", &format!("{ONE_LINE}\n\nOn Monday, 1 Sep, you wrote:\n> {older}"));
    assert_clean("no marks", &format!("{ONE_LINE}\n\n-----Original Message-----\n{older}"));
    assert_clean("a deeper reply", &format!("> {ONE_LINE}\n> > {older}"));
    assert_clean("after a cut one", &format!("{}\n{ONE_LINE}", &older[..100]));
    let wrapped = fixture("2008-09-01.txt");
    assert_clean("two mails", &format!("{}\n{wrapped}", wrapped.replace("42~1", "7~0")));
}

#[test]
fn named_fields_never_shift_or_lose_counts() {
    for fields in [
        "~new=7",
        "~new=7~lang=de:2,en:4,pt-br:1~scope=parcel",
        "~visits=1799060000:48:41:5:7380",
        "~note=(a*b)'c'.",
    ] {
        let every_cell = ONE_LINE.replace("~0", &format!("~0{fields}"));
        for text in [
            every_cell.clone(),
            every_cell.replace(", ", ","),
            every_cell.replace(", ", ";"),
            every_cell.replace(", ", " "),
            every_cell.replace(", ", "\n"),
            format!("[22:27] Relay: {every_cell} thanks"),
        ] {
            assert_clean(&text[..60], &text);
        }

        let layout = Layout::from_csv("island\na\nb\nc").unwrap();
        for (before, between) in [("", ", "), ("", ";"), ("Relay: ", ", "), ("counts=", ",")] {
            let cells = [&format!("9~1{fields}"), "0", &format!("4~{fields}")].join(between);
            let reading = read_dump(&format!("{before}{cells}"), &layout).unwrap();
            assert_eq!((&*reading.dump.to_string(), reading.notices), ("9~1, 0, 4", vec![]));
        }
    }
}

#[test]
fn a_bad_cell_costs_that_slot_only() {
    assert_eq!(
        notices(&fixture("needs-a-message/bad-cell.txt")),
        ["HI slot 17 (HIP): expected a count like 23~2, found \"23~x\""]
    );
    for bad in ["x", "?", "-3~0", "2.5~0", "n/a", "not a number", "~2", "70000~0", "#REF", "2 3~0"]
    {
        for (section, slot) in [(0, 1), (0, 99), (1, 0), (1, 16), (1, 79), (2, 0), (2, 28)] {
            let mut cells: Vec<Vec<&str>> =
                ONE_LINE.split('!').map(|it| it.split(", ").collect()).collect();
            cells[section][slot] = bad;
            let reading =
                read(&cells.iter().map(|it| it.join(", ")).collect::<Vec<_>>().join("!")).unwrap();
            let mut wanted = expected();
            wanted.sections[section][slot] = None;
            assert!(reading.dump == wanted, "{bad} in {section}/{slot}: {:?}", reading.notices);
            assert_eq!(reading.notices.len(), 1, "{bad} in {section}/{slot}");
        }
    }
}

#[test]
fn a_bad_first_cell_does_not_shift_the_rest() {
    for bad in ["x", "1~x", "-1"] {
        let reading = read(&ONE_LINE.replacen('0', bad, 1)).unwrap();
        assert_eq!(reading.dump, expected());
        assert!(reading.notices[0].words().starts_with("OI slot 1 (OI 1)"));
    }
}

#[test]
fn a_dump_cut_inside_a_number_loses_that_cell() {
    let text = fixture("needs-a-message/cut-inside-a-number.txt");
    assert_eq!(read(&text).unwrap().dump.sections[2], expected().sections[2][..21]);
    let notices = notices(&text);
    assert!(notices[0].starts_with("the dump is cut short: WA has 21 of its 30 slots, so the islands from WA slot 22 (WA 22) on"));
    assert!(notices[1].starts_with("WA slot 22 (WA 22): the text ends on \"4\""));
}

#[test]
fn a_missing_section_is_named() {
    assert_eq!(
        notices(&fixture("needs-a-message/two-sections.txt")),
        ["the dump is cut short: it is missing the section for WA, whose islands have no report"]
    );
}

#[test]
fn a_section_of_unexpected_length_decodes_under_a_notice() {
    assert_eq!(
        notices(&ONE_LINE.replacen("0!", "0, 5~1!", 1)),
        ["OI has 101 slots where the layout has 100, so its counts may be on the wrong islands"]
    );
    assert_eq!(notices(&format!("Relay: 0, {ONE_LINE}")).len(), 1);
    assert_eq!(notices(&format!("{ONE_LINE}!1~0, 2~0")).len(), 1);
    let without_spares = ONE_LINE.replace(&format!("{}!0, 10~0", ", 0".repeat(9)), "!0, 10~0");
    assert_eq!(
        read(&without_spares).map(|it| (it.dump.sections[1].len(), it.notices)),
        Ok((71, vec![]))
    );
}

#[test]
fn no_report_empty_and_unknown_mentors_are_three_things() {
    let layout = Layout::from_csv("group,slot,island\nA,1,a\nA,7,g").unwrap();
    let unknown = |residents| Some(Count { residents, mentors: None });
    assert_eq!(
        read_dump("0, , 0~0, 0~, 7, 7~, 9~1~later", &layout).unwrap().dump.sections[0],
        [
            None,
            None,
            Some(Count::new(0, 0)),
            unknown(0),
            unknown(7),
            unknown(7),
            Some(Count::new(9, 1))
        ]
    );
}

#[test]
fn what_is_no_dump_is_refused() {
    assert!(matches!(read(&fixture("needs-a-message/error-page.txt")), Err(ReadError::WebPage(_))));
    assert_eq!(read(" \n"), Err(ReadError::Empty));
    for text in ["502", "502, 0, 0!", "Hello, world!", "!!", "1, 2, 3! 4, 5, 6! 7"] {
        assert!(matches!(read(text), Err(ReadError::NoDump(_))), "{text}");
    }
    for section in ONE_LINE.split('!') {
        assert!(matches!(read(section), Err(ReadError::OneSection { .. })));
    }
    assert_eq!(read(&"0, ".repeat(2 << 20)), Err(ReadError::TooLarge));
    assert_eq!(read(&format!("{}!0!0", "1~0,".repeat(50_001))), Err(ReadError::TooManyIslands));
}

#[test]
fn dumps_that_leave_out_their_spare_slots_are_not_glued_together() {
    let rows: String = (1..=6).map(|slot| format!("A,{slot},Isle {slot}\n")).collect();
    let layout = Layout::from_csv(&format!("group,slot,island\n{rows}A,8,\n")).unwrap();
    let line = |cell: &str, cells| vec![cell; cells].join(", ");
    let log = format!("[12:00] Relay: {}\n[12:05] Relay: {}", line("1~0", 6), line("9~0", 6));
    let wrapped = format!("{}\n{}", line("9~0", 6), line("2~0", 2));
    for (text, residents) in [(log, 54), (wrapped, 58)] {
        let reading = read_dump(&text, &layout).unwrap();
        assert_eq!((reading.dump.residents(), reading.notices), (residents, vec![]), "{text}");
    }
}

#[test]
fn a_split_collectors_empty_sections_are_no_damage() {
    let sections: Vec<&str> = ONE_LINE.trim().split('!').collect();
    for text in
        [format!("{}!!", sections[0]), format!("!{}!", sections[1]), format!("!!{}", sections[2])]
    {
        assert_eq!(notices(&text), [""; 0], "{text}");
    }
    assert!(notices(&format!("{}!{}!", sections[0], sections[1]))[0].contains("cut short"));
}

#[test]
fn a_snapshot_with_an_empty_or_endless_name_is_refused() {
    for (island, group) in [("", "HI"), ("HIP", " "), (&"x".repeat(300), "HI")] {
        let entry = format!(
            r#"{{"island":"{island}","group":"{group}","residents":1,"age":0,"fresh_for":9}}"#
        );
        let text = format!(r#"{{"version":1,"time":0,"full":true,"islands":[{entry}]}}"#);
        let refusal = islewatch_core::wire::read(&text, &layout()).unwrap_err().words();
        assert!(refusal.contains("1 to 100 characters"), "{refusal}");
    }
}
