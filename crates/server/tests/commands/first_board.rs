//! The board that the server writes into its page.

use crate::support::{Server, fixture, unix_time};

#[test]
fn each_screen_comes_with_its_board_and_never_says_live() {
    let server = Server::start(&[]);
    server.notify(&fixture("2008-09-01.txt"));
    for view in ["board", "kiosk", "hud"] {
        let reply = server.get(&format!("/?view={view}"));
        assert!(reply.body.contains("data-next=\"HI 239\""), "{view}");
        assert!(reply.body.contains("data-feed=\"connecting\"") && !reply.body.contains(">Live<"));
        assert_eq!(reply.headers["cache-control"], "no-store");
    }
}

#[test]
fn a_page_that_is_kept_or_shows_other_counts_holds_no_board() {
    let server = Server::start(&[]);
    server.notify("NOTIFY~Welcome Hub~12~0");
    assert!(server.get("/").body.contains("Welcome Hub"));
    for route in ["/index.html", "/?demo", "/?source=https://example.org/dump", "/?view=history"] {
        assert!(!server.get(route).body.contains("Welcome Hub"), "{route}");
    }
}

#[test]
fn stale_counts_are_served_as_stale_and_names_as_text() {
    let server = Server::start(&[]);
    server.notify_at(unix_time() - 660, "NOTIFY~<img src=x>~12~0");
    let page = server.get("/").body;
    assert!(page.contains("<body data-feed=\"stale\">") && page.contains("Not live"));
    assert!(page.contains("&lt;img src=x&gt;") && !page.contains("<img src=x>"));
}
