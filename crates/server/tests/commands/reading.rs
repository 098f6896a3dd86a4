use serde_json::Value;

use crate::support::{Server, eventually, fixture, unix_time};

#[test]
fn the_plain_page_ranks_by_need_and_names_stay_text() {
    let server = Server::start(&[]);
    server.notify("NOTIFY~HIP~23~6\nNOTIFY~<script>\"~3~0\nNOTIFY~HI 217~10~0");
    let page = server.get("/plain").body;
    let rows = page.split("data-next=\"").skip(1).map(|row| row.split('"').next().unwrap());
    assert_eq!(rows.collect::<Vec<_>>(), ["HI 217", "&lt;script&gt;&quot;"]);
    assert!(page.contains("/Help%20Island%20217/"));
    assert!(!page.contains("<script>\""));
}

#[test]
fn hover_text_fits_a_prim() {
    let server = Server::start(&[]);
    server.get("/plain.txt").assert_says(200, "No reports yet");
    server.notify(&fixture("2008-09-01.txt"));
    let text = server.get("/plain.txt").body;
    assert!(text.starts_with("319 residents on 70 islands\nWA 22: 42 residents"), "{text}");
    assert!(text.len() <= 254);
}

#[test]
fn no_route_shows_a_stale_count_as_live() {
    let server = Server::start(&[]);
    server.notify_at(unix_time() - 660, "NOTIFY~HIP~23~0");
    assert_eq!(
        server.get("/plain.txt").body,
        "No live counts: nothing new for 11 min, 1 not reporting"
    );
    assert!(!server.get("/plain").body.contains("HIP"));
    assert!(!server.get("/dump").body.contains("23"));
    assert_eq!((server.metric("residents"), server.metric("islands_stale")), (0, 1));
}

#[test]
fn a_dump_that_lacks_a_cell_warns_on_every_surface() {
    let server = Server::start(&[]);
    server.notify(&fixture("2008-09-01.txt").replacen("9~0, 0, ", "9~0, ", 1));
    for route in ["/", "/?view=kiosk", "/?view=hud", "/plain", "/plain.txt"] {
        assert!(server.get(route).body.contains("Warning"), "{route}");
    }
}

#[test]
fn reads_are_open_to_other_sites_and_never_cached() {
    let server = Server::start(&[]);
    for route in ["/dump", "/api/snapshot", "/api/history", "/layout.csv", "/plain", "/healthz"] {
        let reply = server.get(route);
        assert_eq!(reply.status, 200, "{route}");
        assert_eq!(reply.headers["access-control-allow-origin"], "*", "{route}");
        assert_eq!(reply.headers["cache-control"], "no-store", "{route}");
        assert!(!reply.headers.contains_key("x-frame-options"), "{route}");
    }
}

#[test]
fn history_is_recorded_and_outlives_a_restart() {
    let mut server = Server::start(&[]);
    let islands = |server: &Server| -> Vec<Value> {
        let reply: Value =
            serde_json::from_str(&server.get("/api/history?by=island").body).unwrap();
        reply["series"].as_array().unwrap().iter().map(|series| series["island"].clone()).collect()
    };
    server.notify("NOTIFY~HIP~5~1");
    eventually(|| islands(&server) == ["HIP"]);
    server.stop("TERM");
    server.restart(&[]);
    assert_eq!(islands(&server), ["HIP"]);
    server.get("/api/history?from=0&step=1").assert_says(400, "rows");
}
