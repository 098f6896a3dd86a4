use std::fs;

use crate::support::{Prim, Reply, Server, eventually, islewatch};

#[test]
fn the_first_start_prints_the_line_for_the_scripts() {
    let server = Server::start(&["--public-url", "https://example.org/watch/"]);
    let line = format!("string SERVER = \"https://example.org/watch/in/{}\";", server.key);
    assert!(server.announcement.contains(&line), "{}", server.announcement);
}

#[test]
fn later_starts_keep_the_key_out_of_logs_and_say_where_it_is() {
    let mut server = Server::start(&[]);
    for options in [&[][..], &["--public-url", "https://example.org/watch/"]] {
        server.restart(options);
        assert!(!server.announcement.contains(&server.key));
        assert!(server.announcement.contains("which is in the file"), "{}", server.announcement);
    }
}

#[test]
fn the_printed_address_takes_reports() {
    let server = Server::start(&[]);
    let (_, rest) = server.announcement.split_once("reports go to ").unwrap();
    let printed = rest.lines().next().unwrap();
    for (ending, residents) in [("", 1), ("/", 2)] {
        let request = server.client.post(format!("{printed}{ending}"));
        Reply::to(request.body(format!("NOTIFY~HIP~{residents}~0"))).assert_says(200, "OK");
        assert_eq!(server.residents("HIP"), Some(residents));
    }
}

#[test]
fn pages_on_other_origins_can_read_the_headers_that_tell_time() {
    let server = Server::start(&[]);
    for route in ["/dump", "/api/history?step=never"] {
        let headers = server.get(route).headers;
        assert_eq!(headers["access-control-expose-headers"], "date,last-modified,retry-after");
    }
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
