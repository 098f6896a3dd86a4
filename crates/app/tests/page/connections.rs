//! Polling, retries, streams, and sharing a stream between tabs.

use std::time::Duration;

use islewatch_app::{Effect, Failure, Input, Reply};
use islewatch_core::wire::mail;

use crate::DUMP;
use crate::browser::{Browser, body, event};

fn snapshot(
    browser: &Browser,
    sequence: u32,
    is_full: bool,
    island: &str,
    residents: u16,
) -> String {
    let time = browser.clocks.wall.millis();
    let entry = format!(
        r#"{{"island":"{island}","residents":{residents},"mentors":0,"age":0,"fresh_for":600}}"#
    );
    format!(
        r#"{{"version":1,"time":{time},"full":{is_full},"run":1,"sequence":{sequence},"islands":[{entry}]}}"#
    )
}

/// The seconds at which a source is asked, if it always replies so.
fn asked(reply: &Reply, seconds: u32) -> Vec<u32> {
    let mut browser = Browser::new();
    browser.open("?source=dump");
    let is_asked = |_: &u32| {
        let is_asked = !browser.requests.is_empty();
        browser.answer("/dump", reply);
        browser.pass(1);
        is_asked
    };
    (0..seconds).filter(is_asked).collect()
}

#[test]
fn polls_keep_their_interval_and_retries_back_off_or_obey_the_server() {
    assert_eq!(asked(&body(DUMP), 16), [0, 5, 10, 15]);
    assert_eq!(asked(&Reply::Failed(Failure::Unreachable), 100), [0, 2, 5, 10, 19, 36, 67, 98]);
    let later = Failure::Status { status: 429, retry_after: Some(Duration::from_secs(60)) };
    assert_eq!(asked(&Reply::Failed(later), 100), [0, 61]);
}

#[test]
fn after_sleep_the_board_is_stale_and_asks_again_at_once() {
    let mut browser = Browser::new();
    let tab = browser.open("?source=dump&every=300");
    browser.pass_with(1, DUMP);
    browser.clocks.wall = browser.clocks.wall + Duration::from_hours(8);
    browser.step();
    assert_eq!((browser.shows(tab), browser.requests.len()), ("stale 319".into(), 1));
}

#[test]
fn a_clock_that_is_set_back_is_followed_and_keeps_no_dead_feed_live() {
    let mut browser = Browser::new();
    let tab = browser.open("?source=dump");
    browser.pass_with(1, DUMP);
    browser.clocks.wall = browser.clocks.wall - Duration::from_hours(3);
    browser.pass(25);
    assert_eq!(browser.shows(tab), "stale 319");
    assert!(browser.clocks.wall.since(browser.page(tab).clock) < Duration::from_secs(60));
    assert!(browser.page(tab).clock <= browser.clocks.wall);
}

#[test]
fn a_second_tab_waits_for_its_own_snapshot_and_then_shares_the_first_tabs_stream() {
    let mut browser = Browser::new();
    let first = browser.open("?source=events");
    browser.answer("/events", &Reply::StreamOpened);
    browser.answer("/events", &event(&snapshot(&browser, 1, true, "HIP", 32)));
    browser.pass(1);
    let (second, late) = (browser.open("?source=events"), snapshot(&browser, 1, true, "HIP", 32));
    let [held, own] = &browser.requests_to("/events")[..] else { panic!() };
    browser.reply(own, Reply::StreamOpened);
    browser.pass(2);

    let change = event(&snapshot(&browser, 2, false, "OIP", 3));
    browser.reply(held, change.clone());
    browser.flush();
    assert_eq!([browser.shows(first), browser.shows(second)], ["live 35", "connecting –"]);
    for reply in [event(&late), change] {
        browser.reply(own, reply);
        browser.flush();
    }
    assert_eq!(
        (browser.shows(second), &browser.requests[..]),
        ("live 35".into(), &[held.clone()][..])
    );

    browser.answer("/events", &event(&snapshot(&browser, 3, false, "OIP", 4)));
    assert_eq!(browser.shows(second), "live 36");
    browser.close(first, false);
    browser.pass(5);
    assert_eq!(browser.requests_to("/events")[0].tab, second);
}

#[test]
fn a_stream_that_a_proxy_holds_back_is_polled_until_it_speaks() {
    let mut browser = Browser::new();
    let tab = browser.open("?source=events");
    for second in 0..120 {
        browser.answer("/api/snapshot", &body(&snapshot(&browser, second, true, "HIP", 7)));
        browser.pass(1);
        if second >= 3 {
            assert_eq!(
                (browser.shows(tab), browser.page(tab).notices.problems.len()),
                ("live 7".into(), 0)
            );
        }
    }
    while browser.requests_to("/events").is_empty() {
        browser.answer("/api/snapshot", &body(&snapshot(&browser, 120, true, "HIP", 7)));
        browser.step();
    }
    browser.answer("/events", &Reply::StreamOpened);
    browser.answer("/events", &event(&snapshot(&browser, 121, true, "HIP", 8)));
    browser.pass(8);
    assert_eq!((browser.shows(tab), browser.requests.len()), ("live 8".into(), 1));
}

#[test]
fn a_feed_of_saved_mail_is_read_once_the_decoder_has_arrived() {
    let saved = body(include_str!("../../../core/tests/fixtures/same-result/saved-mail.eml"));
    let mut browser = Browser::new();
    let tab = browser.open("?source=dump");
    browser.answer("/dump", &saved);
    assert_eq!(browser.other_effects, [Effect::LoadMailDecoder]);
    browser.send(tab, Input::MailDecoderLoaded(mail::decode));
    browser.answer("/dump", &saved);
    assert_eq!(browser.shows(tab), "live 319");
}

#[test]
fn a_failure_names_its_likely_cause() {
    let not_found = Failure::Status { status: 404, retry_after: None };
    for (source, failure, cause) in [
        ("https://feed.test/dump", Failure::Unreachable, "server may be down"),
        ("https://feed.test/dump", Failure::NotAllowed, "CORS"),
        ("feed.test/dump", not_found.clone(), "does not start with http://"),
        ("dump", not_found, "Check the address"),
    ] {
        let mut browser = Browser::new();
        let tab = browser.open(&format!("?source={source}"));
        browser.answer("/dump", &Reply::Failed(failure));
        assert!(browser.page(tab).notices.problems[0].contains(cause), "{cause}");
    }
}

#[test]
fn a_split_collectors_group_is_read_from_its_address_and_not_sent() {
    let mut browser = Browser::new();
    let tab = browser.open("?source=dump%23group=Help%2520Islands");
    browser.answer("/dump", &body(DUMP.split('!').nth(1).unwrap()));
    assert_eq!(browser.shows(tab), "live 175");
}
