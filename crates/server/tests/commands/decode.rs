use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::support::{fixture, fixture_path, islewatch, run};

const CSV: [&str; 3] = ["decode", "--format", "csv"];

#[test]
fn every_form_of_the_real_dump_gives_the_expected_csv() {
    let expected = fixture("2008-09-01.expected.csv");
    for file in fs::read_dir(fixture_path("same-result")).unwrap() {
        let path = file.unwrap().path();
        let ran = run(&["decode", path.to_str().unwrap(), "--format", "csv"], "");
        assert_eq!((ran.code, &*ran.err, &ran.out), (0, "", &expected), "{path:?}");
    }
}

#[test]
fn a_byte_order_mark_is_honoured() {
    let text = format!("\u{feff}{}", fixture("2008-09-01.txt"));
    let utf_16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(run(&CSV, utf_16).out, fixture("2008-09-01.expected.csv"));
}

#[test]
fn the_table_ends_with_the_totals() {
    let table = run(&["decode"], fixture("2008-09-01.txt")).out;
    assert!(table.contains("HIP            23        2\n"), "{table}");
    assert!(table.ends_with("319 residents, 10 mentors, 70 islands reporting\n"));
}

#[test]
fn json_keeps_no_report_and_unknown_mentors_apart_from_zero() {
    let ran = run(&["decode", "--format", "json"], "NOTIFY~OIP~7");
    let json: Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!(json["totals"], json!({"residents": 7, "mentors": null, "reporting": 1}));
    assert_eq!(json["islands"][0]["residents"], Value::Null);
    let oip = json!({"group": "OI", "slot": 2, "island": "OIP", "residents": 7, "mentors": null});
    assert_eq!(json["islands"][1], oip);
}

#[test]
fn notices_go_to_standard_error_and_the_rest_is_shown() {
    let ran = run(&CSV, fixture("needs-a-message/bad-cell.txt"));
    assert_eq!(ran.code, 0);
    assert!(ran.err.contains("HI slot 17 (HIP): expected a count"), "{}", ran.err);
    assert!(ran.out.contains("HI,17,HIP,,\nHI,18,HIP2,11,4\n"));
}

#[test]
fn what_is_refused_names_the_cause_and_prints_nothing() {
    for (arguments, input, cause) in [
        (&["decode"][..], fixture("needs-a-message/error-page.txt"), "web page"),
        (&["decode"], "0, ".repeat(2 << 20), "4 MiB"),
        (&["decode", "missing.txt"], String::new(), "cannot read missing.txt"),
    ] {
        let ran = run(arguments, input);
        assert_eq!((ran.code, &*ran.out), (1, ""));
        assert!(ran.err.contains(cause), "{}", ran.err);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn input_past_each_limit_is_refused_within_128_megabytes() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str, text: String| {
        let path = folder.path().join(name);
        fs::write(&path, text).unwrap();
        path.to_str().unwrap().to_owned()
    };
    let rows = (1..=60).map(|group| format!("G{group},50000,Isle {group}\n")).collect::<String>();
    let layout = file("layout", format!("group,slot,island\n{rows}"));
    for (arguments, limit) in [
        (vec!["/dev/zero"], "4 MiB"),
        (vec![&file("lines", "1~0\n\n".repeat(800_000))], "250,000 lines"),
        (vec![&file("islands", "1~0,".repeat(1_000_000))], "50,000 islands"),
        (vec![&file("count", "NOTIFY~HIP~65536~0".into())], "65535"),
        (vec!["--layout", "/dev/zero"], "4 MiB"),
        (vec!["--layout", &layout], "50,000 islands"),
    ] {
        let mut capped = Command::new("sh");
        capped.args(["-c", "ulimit -d 128000; exec \"$@\"", "sh"]).arg(islewatch().get_program());
        let ran = capped.arg("decode").args(&arguments).output().unwrap();
        let refusal = String::from_utf8(ran.stderr).unwrap();
        assert!(
            ran.status.code() == Some(1) && refusal.contains(limit),
            "{arguments:?}: {refusal}"
        );
    }
}

#[test]
fn a_layout_names_the_slots_and_its_text_stays_text() {
    let folder = tempfile::tempdir().unwrap();
    let layout = folder.path().join("layout.csv");
    fs::write(&layout, "Group;Slot;Island\nHub;1;=Gate\nHub;2;Beach, north\nOut;1;Far\n").unwrap();
    let ran = run(&[&CSV[..], &["--layout", layout.to_str().unwrap()]].concat(), "1~0, 2, 5~1!0~0");
    let rows: Vec<_> = ran.out.lines().skip(1).collect();
    let expected =
        ["Hub,1,'=Gate,1,0", "Hub,2,\"Beach, north\",2,", "Out,1,Far,0,0", "Hub,3,Hub slot 3,5,1"];
    assert_eq!(rows, expected);
}
