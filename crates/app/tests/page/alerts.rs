//! One alert for each episode.

use islewatch_app::{Command, Watch};

use crate::DUMP;
use crate::browser::Browser;

/// A browser whose user has pinned OIP, and wants to hear of it after half a minute.
fn watching() -> (Browser, u32) {
    let mut browser = Browser::new();
    let tab = browser.open("?source=dump&island=OIP");
    browser.pass_with(1, DUMP);
    let commands = [
        Command::TogglePin,
        Command::SetWatch(Some(Watch::Pinned)),
        Command::SetAlertMinutes("0.5".into()),
    ];
    commands.into_iter().for_each(|command| browser.command(tab, command));
    (browser, tab)
}

#[test]
fn neither_a_second_tab_nor_a_reload_repeats_an_alert_and_the_next_episode_has_its_own() {
    let (mut browser, tab) = watching();
    let second = browser.open("?source=dump");
    browser.pass_with(25, DUMP);
    assert_eq!(browser.notifications.len(), 0);
    browser.pass_with(15, DUMP);
    assert_eq!(browser.notifications.len(), 1);

    browser.close(second, true);
    let tab = browser.reload(tab);
    browser.pass_with(120, DUMP);
    assert_eq!(browser.notifications.len(), 1);
    assert_eq!(browser.page(tab).frame.tab_title, "(1) Islewatch");

    browser.pass_with(10, &DUMP.replacen("9~0", "9~2", 1));
    browser.pass_with(40, DUMP);
    assert_eq!(browser.notifications.len(), 2);
}

#[test]
fn pins_are_the_users_whatever_the_address_shows() {
    let (mut browser, first) = watching();
    browser.close(first, true);
    let tab = browser.open("?source=dump&group=HI");
    browser.pass_with(40, DUMP);
    assert_eq!(browser.notifications, [(tab, "OIP: 9 residents, no mentor".into())]);
    assert_eq!(browser.tabs[&tab].app.alerts_model().watching, "Watching OIP.");
}

#[test]
fn a_feed_that_dies_just_before_the_rules_time_raises_nothing() {
    let (mut browser, _) = watching();
    browser.pass_with(26, DUMP);
    browser.pass(100);
    assert_eq!(browser.notifications, []);
}

#[test]
fn a_number_that_cannot_be_meant_is_refused_and_the_setting_stays() {
    let (mut browser, tab) = watching();
    for command in [
        Command::SetAlertMinutes("-1".into()),
        Command::SetAlertMinutes(String::new()),
        Command::SetAlertResidents("0".into()),
        Command::SetPollSeconds("-5".into()),
    ] {
        browser.command(tab, command);
        assert!(browser.page(tab).notices.problems[0].contains("was not saved"));
        browser.command(tab, Command::Dismiss);
    }
    let app = &browser.tabs[&tab].app;
    let alerts = app.alerts_model();
    assert_eq!(
        (&*alerts.minutes, &*alerts.residents, app.sources_model().poll_seconds),
        ("0.5", "3", Some(5))
    );
}
