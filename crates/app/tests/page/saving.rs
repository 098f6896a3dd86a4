//! What is saved, for whom, and how to get it back.

use islewatch_app::{Command, Input, Watch};

use crate::DUMP;
use crate::browser::{Browser, body, server_host, static_host};

const OWN_LAYOUT: &str = "island\nNorth\nSouth";

fn sources(browser: &mut Browser) -> Vec<String> {
    let tab = browser.open("");
    browser.tabs[&tab].app.sources_model().sources.into_iter().map(|source| source.name).collect()
}

fn layout(browser: &Browser, tab: u32) -> String {
    browser.tabs[&tab].app.sources_model().layout
}

#[test]
fn sites_under_one_host_keep_their_settings_apart() {
    let mut browser = Browser::new();
    let [a, b] = ["/a/", "/b/"].map(|folder| browser.open_on(static_host(folder), ""));
    browser.command(a, Command::TakeText(OWN_LAYOUT.into()));
    browser.command(a, Command::SetWatch(Some(Watch::Every)));
    let [a, b] = [a, b].map(|tab| browser.reload(tab));
    assert_eq!(
        [a, b].map(|tab| browser.tabs[&tab].app.alerts_model().watch),
        [Some(Watch::Every), None]
    );
    assert_eq!([a, b].map(|tab| layout(&browser, tab).starts_with("Your file")), [true, false]);
}

#[test]
fn other_tabs_follow_a_layout_that_is_loaded_in_one() {
    let mut browser = Browser::new();
    let [one, other] = [(); 2].map(|()| browser.open("?source=dump"));
    browser.command(one, Command::TakeText(OWN_LAYOUT.into()));
    browser.answer("/dump", &body("10~0, 42~0"));
    assert_eq!(
        (browser.shows(other), browser.ranking(other)),
        ("live 52".into(), vec!["South".into(), "North".into()])
    );
}

#[test]
fn a_layout_without_a_header_is_not_taken_for_a_dump() {
    let rows = "Hub,1,North,Mauve,40,128,128,22\nHub,2,South,Plum,40,64,64,22";
    for command in [Command::TakeLayoutFile, Command::TakeText] {
        let mut browser = Browser::new();
        let tab = browser.open("?source=dump");
        browser.answer("/dump", &body(DUMP));
        browser.command(tab, command(rows.into()));
        assert_eq!(browser.shows(tab), "live 319");
        assert!(browser.page(tab).notices.problems[0].contains("needs a header row"));
    }
}

#[test]
fn saving_a_links_sources_adds_them_or_can_be_undone() {
    let mut browser = Browser::new();
    let own = browser.open("");
    browser.command(own, Command::AddSource("mine".into()));
    let link = browser.open("?source=theirs");
    browser.command(link, Command::SaveSourcesAsMine);
    assert_eq!(sources(&mut browser), ["mine", "theirs"]);

    let link = browser.open("?source=others&layout=others.csv");
    browser.command(link, Command::SaveSourcesAsMine);
    assert_eq!(sources(&mut browser), ["others"]);
    browser.command(link, Command::Undo);
    assert_eq!(sources(&mut browser), ["mine", "theirs"]);
    assert!(layout(&browser, own).starts_with("The built-in layout"));
}

#[test]
fn a_layout_that_is_removed_or_replaced_can_be_had_back() {
    for command in
        [Command::UseDefaultLayout, Command::TakeText("island,region\nOther,Mauve".into())]
    {
        let mut browser = Browser::new();
        let tab = browser.open("");
        for command in [Command::TakeText(OWN_LAYOUT.into()), command] {
            browser.command(tab, command);
        }
        assert_ne!(browser.page(tab).notices.undoable, "");
        browser.command(tab, Command::Undo);
        let tab = browser.reload(tab);
        assert_eq!(layout(&browser, tab), "Your file: 2 slots in 1 group.");
    }
}

#[test]
fn the_page_never_says_saved_of_what_will_not_come_back() {
    let mut browser = Browser::new();
    let on_server = browser.open_on(server_host(), "?source=theirs");
    assert!(!browser.tabs[&on_server].app.sources_model().can_save);

    let tab = browser.open("");
    browser.command(tab, Command::AddSource("mine".into()));
    browser.send(tab, Input::StorageRefused { key: "islewatch.v2./ settings".into() });
    assert!(browser.tabs[&tab].app.sources_model().whose.contains("this visit only"));
}

/// `storage-0.1.1.json` is the `localStorage` of that release after a visit to its Sources, Alerts and board.
#[test]
fn what_the_last_release_stored_opens_whole_and_can_be_changed() {
    let mut browser = Browser::new();
    browser.storage = serde_json::from_str(include_str!("storage-0.1.1.json")).unwrap();
    let tab = browser.open_on(static_host("/team/watch/"), "");
    let (app, page) = (&browser.tabs[&tab].app, browser.tabs[&tab].app.sources_model());
    assert_eq!(
        (&*page.sources[0].name, page.poll_seconds),
        ("http://127.0.0.1:8765/dump", Some(9))
    );
    let alerts = app.alerts_model();
    assert_eq!(
        (&*alerts.watching, &*alerts.residents, &*alerts.minutes),
        ("Watching Café Hub.", "4", "7")
    );
    assert!(alerts.has_sound);
    assert_eq!(browser.address(tab), "?show=occupied&sort=need");
    assert_eq!(
        (browser.shows(tab), browser.ranking(tab)),
        ("stale 12".into(), vec!["Café Hub".into()])
    );

    browser.command(tab, Command::UseDefaultLayout);
    let tab = browser.reload(tab);
    assert!(layout(&browser, tab).starts_with("The built-in layout"));
}

#[test]
fn a_frozen_dump_stays_stale_through_a_change_of_layout() {
    let mut browser = Browser::new();
    let tab = browser.open("?source=dump");
    browser.command(tab, Command::TakeText(OWN_LAYOUT.into()));
    browser.pass_with(660, "10~0, 42~0");
    assert_eq!(browser.shows(tab), "stale 52");
    browser.command(tab, Command::TakeText("island\nNorth\nSouth\nWest".into()));
    browser.pass_with(10, "10~0, 42~0");
    assert_eq!(browser.shows(tab), "stale 52");
}

#[test]
fn pins_follow_a_board_whose_sources_are_edited_or_saved() {
    for (command, afterwards) in [
        (Command::AddSource("two".into()), "?source=one&source=two"),
        (Command::SaveSourcesAsMine, ""),
    ] {
        let mut browser = Browser::new();
        let tab = browser.open("?source=one&island=HIP");
        browser.answer("/one", &body(DUMP));
        browser.command(tab, Command::TogglePin);
        browser.command(tab, command);
        let later = browser.open(afterwards);
        assert_eq!(browser.tabs[&later].app.presentation().selection.pinned.len(), 1);
    }
}
