//! What the surfaces say.

use islewatch_app::model::{hover_text, summary_line};
use islewatch_app::{Attention, Command, List, Reply, ScreenOptions};

use crate::DUMP;
use crate::browser::{Browser, body, event, server_host};

#[test]
fn no_surface_gives_an_all_clear_while_islands_are_not_reporting() {
    for view in ["board", "kiosk", "hud"] {
        let mut browser = Browser::new();
        let tab = browser.open(&format!("?source=feed&view={view}"));
        browser.answer("/feed", &Reply::StreamOpened);
        browser.answer("/feed", &event("NOTIFY~A~0~0\nNOTIFY~B~5~0\nNOTIFY~C~0~0\nNOTIFY~D~0~0"));
        for _ in 0..4 {
            browser.pass(180);
            browser.answer("/feed", &event("NOTIFY~D~0~0"));
        }
        let (page, judged) = (browser.page(tab), browser.tabs[&tab].app.judged());
        let (board, summary) = (&page.board, summary_line(judged));
        for words in
            [&board.status.not_reporting, &board.ranking.why_empty, &page.frame.tab_title, &summary]
        {
            assert!(words.contains("3 not reporting") && !words.contains("obody"), "{words}");
        }
        assert_eq!(board.wall.tiles.len(), if view == "kiosk" { 3 } else { 0 });
    }
}

#[test]
fn a_hold_lasts_seconds_even_while_somebody_stays() {
    for (is_restless, held_for) in [(false, 5), (true, 10)] {
        let mut browser = Browser::new();
        let tab = browser.open("?source=dump&every=1");
        browser.answer("/dump", &body(DUMP));
        assert_eq!(browser.ranking(tab)[0], "WA 22");
        for second in 0..held_for {
            if is_restless || second == 0 {
                browser.command(tab, Command::Attend(List::Ranking, Attention::Focused));
            }
            assert_eq!(browser.ranking(tab)[0], "WA 22");
            browser.pass_with(1, &DUMP.replacen("9~0", "50~0", 1));
        }
        assert_eq!(browser.ranking(tab)[0], "OIP");
    }
}

#[test]
fn a_servers_page_names_counts_that_are_not_its_own() {
    for (address, label) in [
        ("", None),
        ("?source=dump", None),
        ("?source=https://site.test@other.test/dump?x", Some("from other.test/dump,")),
        ("?view=kiosk&layout=https://other.test/l.csv", Some("come from other.test/l.csv,")),
        ("#dump=1~0", Some("the link that you opened")),
    ] {
        let mut browser = Browser::new();
        let tab = browser.open_on(server_host(), address);
        let shown = browser.page(tab).frame.label.clone().map(|label| label.words);
        assert_eq!(shown.is_some(), label.is_some(), "{address}");
        assert!(shown.unwrap_or_default().contains(label.unwrap_or_default()), "{address}");
    }
}

#[test]
fn a_dump_that_stays_empty_is_said_to_be_unconfirmed() {
    let mut browser = Browser::new();
    let tab = browser.open("?source=dump&every=3600");
    browser.command(tab, Command::TakeText("island\nNorth\nSouth".into()));
    for _ in 0..7 {
        browser.clocks.wall = browser.clocks.wall + std::time::Duration::from_hours(1);
        browser.pass_with(1, "0~0, 0~0");
    }
    assert_eq!(browser.shows(tab), "stale 0");
    assert!(browser.page(tab).notices.problems[0].contains("cannot be confirmed"));
}

#[test]
fn hover_text_has_room_for_a_row_beside_a_notice_and_the_longest_name() {
    let mut browser = Browser::new();
    let tab = browser.open("?source=dump");
    browser.answer("/dump", &body(&format!("NOTIFY~{} 7~21~0", "島".repeat(80))));
    let (page, judged) = (browser.page(tab), browser.tabs[&tab].app.judged());
    let hover = hover_text(judged, &page.board, &["A notice. ".repeat(30)]);
    assert!(hover.len() <= 254 && hover.contains("A notice"), "{hover}");
    assert!(hover.ends_with("島 7: 21 residents, no mentor"), "{hover}");
}

#[test]
fn a_screens_link_is_public_and_holds_only_what_applies() {
    let (mut browser, mut host) = (Browser::new(), server_host());
    host.server.as_mut().unwrap().public_url = Some("https://public.test/watch/".into());
    let tab = browser.open_on(host, "");
    let options = ScreenOptions {
        is_transparent: true,
        rotate_seconds: "-3".into(),
        ..ScreenOptions::default()
    };
    let built = browser.tabs[&tab].app.screen_link(&options);
    assert_eq!(built.link, "https://public.test/watch/?view=kiosk");
    assert!(built.caveats.contains("\"-3\" is left out"));
}

#[test]
fn an_all_clear_says_what_it_leaves_out() {
    let mut browser = Browser::new();
    let both = browser.open("?source=one&source=two&view=hud");
    let filtered = browser.open("?source=one&group=HI&view=hud");
    browser.answer("/one", &body("NOTIFY~HIP~0~0\nNOTIFY~OIP~0~0"));
    let board = &browser.page(both).board;
    assert_eq!(board.status.not_reporting, "1 source not heard");
    assert!(!board.ranking.why_empty.contains("obody"));
    assert!(browser.page(filtered).board.ranking.why_empty.ends_with("in Help Islands."));
}
