//! A missing message does not compile. This finds the unused ones.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

fn texts_under(path: &Path) -> Vec<String> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| texts_under(&entry.unwrap().path())).collect(),
        Err(_) => vec![fs::read_to_string(path).unwrap()],
    }
}

#[test]
fn every_message_is_used() {
    let app = Path::new(env!("CARGO_MANIFEST_DIR"));
    let code =
        ["src", "../ui/src", "../server/src", "../../src"].map(|it| texts_under(&app.join(it)));
    let code = code.concat().concat();
    let key = |call: &str| call.trim_start().split([',', ')']).next().unwrap().replace('_', "-");
    let used: HashSet<String> = code.split("text!(").map(key).collect();

    let catalogue = texts_under(&app.join("text/en")).concat();
    let starts_a_message = |line: &&str| line.starts_with(|c: char| c.is_ascii_lowercase());
    let keys: Vec<&str> =
        catalogue.lines().filter(starts_a_message).filter_map(|it| it.split(' ').next()).collect();
    assert!(keys.contains(&"residents"));
    assert_eq!(keys.into_iter().filter(|key| !used.contains(*key)).collect::<Vec<_>>(), [""; 0]);
}
