//! What is a dump, and what only has numbers in it.

use islewatch_core::Layout;
use islewatch_core::wire::{self, Message, ReadError};

/// A layout with groups of these sizes.
fn layout_of(sizes: &[usize]) -> Layout {
    let rows = sizes.iter().enumerate().flat_map(|(group, &size)| {
        (1..=size).map(move |slot| format!("G{group},Island {group}-{slot}\n"))
    });
    Layout::from_csv(&format!("group,island\n{}", rows.collect::<String>())).unwrap()
}

/// The dump, if it was read without a notice.
fn dump(message: Result<Message, ReadError>) -> Option<String> {
    match message {
        Ok(Message::Dump(reading)) if reading.notices.is_empty() => Some(reading.dump.to_string()),
        _ => None,
    }
}

const NO_DUMPS: &[&str] = &[
    r#"<html><link href="https://fonts.example/css?family=Open+Sans:300,400,500,600,700,800"><h1>Oops</h1>"#,
    "@import url(//fonts.example/css?family=Open+Sans:300,400,500,600,700,800);",
    "Open+Sans:300,400,500,600,700,800",
    "300,400,500,600,700,800",
    r#"<svg viewBox="0 0 24 24"><path d="M12 2 6 12 18 22 9 4z"/></svg>"#,
    "<!doctype html>\n<svg><polygon points=\"\n1,2,3,4,5,6\n\"/></svg>",
    "Sorry!\n<svg><polygon points=\"\n1,2,3,4,5,6\n\"/></svg>",
    "M 12 2 C 6 12 18 22 9 4 Z",
    "<h1>Not found</h1><ul><li>1</li><li>2</li><li>3</li><li>4</li><li>5</li><li>6</li></ul>",
    "<h1>502 Bad Gateway</h1><pre>10, 20, 30, 40, 50, 60</pre>",
    "<p>Support hours</p><p>9~17</p>",
    "<script>const sample = '9~1, 0, 3~0, 0, 0, 2~0'</script><!-- 9~1, 0, 3~0, 0, 0, 2~0 -->Down",
    "a { transform: matrix(1, 0, 0, 1, 10, 20); color: rgba(0,0,0,0)!important }",
    "h1~p,h2~p,h3~p,h4~p,h5~p,h6~p{margin:0 1 2 3 4 5}",
    "[1, 2, 3, 4, 5, 6]",
    "[\n  1,\n  2,\n  3,\n  4,\n  5,\n  6\n]",
    r#"{"error": "busy", "retry": [1, 2, 4, 8, 16, 32]}"#,
    "Mon, 04 Jan 2027 20:21:11 GMT",
    "2027, 1, 4, 20, 21, 11",
    "27 01 04 20 21 11",
    "2027-01-04, 2027-01-05, 2027-01-06, 2027-01-07, 2027-01-08, 2027-01-09",
    "10.0.0.1, 10.0.0.2, 10.0.0.3, 10.0.0.4, 10.0.0.5, 10.0.0.6",
    "10.0.0.1\n10.0.0.2\n10.0.0.3\n10.0.0.4\n10.0.0.5\n10.0.0.6",
    "227 Entering Passive Mode (10,0,0,1,19,136)",
    "upstream connect error, retried after 1, 2, 4, 8, 16, 32 seconds",
    "2027/01/04 20:21:11 [error] ports tried: 80, 81, 82, 83, 84, 85",
    "Too many requests. Try again in 5~10 minutes, please",
    "Waits were 1, 2, 4, 8, 12, 16~32 seconds",
    "needs ~1.2.0, ~1.3.0, ~1.4.0, ~2.0.0, ~2.1.0, ~3.0.0",
    "503",
    "error code: 1033",
    "Hub,1,Welcome Hub,Welcome Hub,100,128,90,25",
    "1,Hub,40,128,90,25\n2,Plaza,40,10,20,30",
];

#[test]
fn other_numbers_are_no_dump_for_any_layout() {
    let sizes: [&[usize]; 9] = [&[1], &[2], &[3], &[4], &[6], &[7], &[12], &[3, 3], &[100, 80, 30]];
    for (sizes, layout) in sizes.map(|sizes| (sizes, layout_of(sizes))) {
        for text in NO_DUMPS {
            let refusal = ReadError::no_dump(text);
            assert_eq!(wire::read_feed(text, &layout), Err(refusal.clone()), "{sizes:?} {text}");
            assert_eq!(wire::read(text, &layout), Err(refusal.clone()), "{sizes:?} {text}");
            assert_eq!(wire::read_feed_section(text, &layout, 0), Err(refusal), "{sizes:?} {text}");
        }
    }
}

#[test]
fn a_small_dump_may_come_in_a_mail_or_a_simple_page() {
    for cells in
        ["9~1, 0, 3~0, 0, 0, 2~0", "3, 0, 7, 0, 0, 2", "7, 3, 9~1, 4, 5", "9~1, 0", "9~1", "7"]
    {
        let layout = layout_of(&[cells.split(',').count()]);
        for wrapper in [
            "DUMP",
            "\u{feff}DUMP\r\n",
            "Object-Name: Relay\nRegion: Kuula (1, 2)\n\nDUMP",
            "From: relay@example.org\r\nDate: Mon, 4 Jan 2027 20:21:11 +0000\r\n\r\nDUMP\r\n-- \r\nRelay 1",
            "<pre>DUMP</pre>",
            "<?xml version='1.0'?><counts><![CDATA[DUMP]]></counts>",
            "<!DOCTYPE html><html><head><title>Counts 1, 2</title><style>a{b:1}</style></head>\n<body><PRE class='a>b'>\nDUMP\n</PRE></body></html>",
        ] {
            let text = wrapper.replace("DUMP", cells);
            assert_eq!(dump(wire::read_feed(&text, &layout)).as_deref(), Some(cells), "{text}");
        }
    }
}

#[test]
fn a_feed_may_put_words_around_cells_that_can_be_nothing_else() {
    let cells = "9~1, 0, 3~0, 0, 0, 2~0";
    for wrapper in [
        "<h1>Counts</h1><pre>DUMP</pre><svg><path d='M 1 2 3 4 5 6'/></svg><p>1, 2, 3, 4, 5, 6</p>",
        r#"{"dump": "DUMP", "retry": [1, 2, 4, 8, 16, 32]}"#,
        "[22:27] Relay: DUMP",
    ] {
        let text = wrapper.replace("DUMP", cells);
        assert_eq!(
            dump(wire::read_feed(&text, &layout_of(&[6]))).as_deref(),
            Some(cells),
            "{text}"
        );
    }
}

#[test]
fn bare_numbers_among_other_lines_may_be_pasted_but_not_fed() {
    let (cells, layout) = ("3, 0, 7, 0, 0, 2", layout_of(&[6]));
    for text in [
        "[22:26] Ann: hi\n[22:27] Relay 1: 3, 0, 7, 0, 0, 2",
        "Here you are:\n\n3, 0, 7, 0, 0, 2\n\nAnn",
        "3\t0\t7\t0\t0\t2",
        "\"3, 0, 7, 0, 0, 2\"",
    ] {
        assert_eq!(dump(wire::read(text, &layout)).as_deref(), Some(cells), "{text}");
        assert_eq!(wire::read_feed(text, &layout), Err(ReadError::no_dump(text)), "{text}");
    }
}

#[test]
fn a_split_collectors_section_is_read_as_its_group() {
    let layout = layout_of(&[2, 3]);
    let reading = wire::read_feed_section("9~1, 0, 3~0", &layout, 1).unwrap();
    assert_eq!((&*reading.dump.to_string(), reading.notices), ("!9~1, 0, 3~0", vec![]));
}
