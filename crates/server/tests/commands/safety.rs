use std::fs;

use crate::support::{Prim, Reply, Server, eventually, islewatch};

#[test]
fn it_announces_the_line_for_the_scripts_or_how_to_get_one() {
    let mut server = Server::start(&[]);
    assert!(
        server.announcement.contains(&format!("On this machine, reports go to {}", server.inbox()))
    );
    server.restart(&["--public-url", "https://example.org/watch/"]);
    let line = format!("string SERVER = \"https://example.org/watch/in/{}\";", server.key);
    assert!(server.announcement.contains(&line), "{}", server.announcement);
}

#[test]
fn the_key_is_kept_until_it_is_changed_and_writing_needs_it() {
    let mut server = Server::start(&[]);
    let first = server.key.clone();
    server.restart(&[]);
    assert_eq!(server.key, first);

    fs::remove_file(server.folder.path().join("key")).unwrap();
    server.restart(&[]);
    for route in ["notify", "register"] {
        let request = server.client.post(server.url(&format!("/in/{first}/{route}")));
        Reply::to(request.body("NOTIFY~HIP~1~0")).assert_says(403, "wrong key");
    }
    assert_eq!(server.residents("HIP"), None);

    let mut command = islewatch();
    command.env("ISLEWATCH_KEY", "one-of-our-own-choosing");
    server.restart_as(command, &[]);
    assert_eq!(server.key, "one-of-our-own-choosing");
    server.notify("NOTIFY~HIP~1~0").assert_says(200, "OK");
}

#[test]
fn the_key_and_the_prims_urls_appear_in_no_public_route_or_log() {
    let server = Server::start(&["--allow-host", "127.0.0.1"]);
    let prim = Prim::answering("500 Error", "");
    Reply::to(server.post(&format!("register?{}", prim.url))).assert_says(200, "OK");
    Reply::to(server.post("mistyped"));
    server.notify("NOTIFY~HIP~1~0");
    eventually(|| server.metric("prims_failing") == 1);

    let routes =
        ["/", "/dump", "/api/snapshot", "/api/history", "/plain", "/healthz", "/metrics", "/key"];
    for text in routes.map(|route| server.get(route).body).into_iter().chain([server.log()]) {
        assert!(!text.contains(&server.key) && !text.contains("a-secret"), "{text}");
    }
}

#[cfg(unix)]
#[test]
fn only_their_owner_can_read_the_files_that_hold_secrets() {
    use std::os::unix::fs::PermissionsExt;
    let server = Server::start(&[]);
    for file in ["key", "islewatch.sqlite", "islewatch.sqlite-wal"] {
        let mode = fs::metadata(server.folder.path().join(file)).unwrap().permissions().mode();
        assert_eq!(mode & 0o777, 0o600, "{file}");
    }
}

#[test]
fn oversized_headers_are_refused() {
    let server = Server::start(&[]);
    let request = server.client.get(server.url("/dump")).header("cookie", "x".repeat(17 << 10));
    assert_eq!(Reply::to(request).status, 431);
}
