//! The address, with Back and Forward.

use islewatch_app::{Command, Input, Params, Route};
use islewatch_core::Show;

use crate::DUMP;
use crate::browser::{Browser, body};

fn live(address: &str) -> (Browser, u32) {
    let mut browser = Browser::new();
    let tab = browser.open(address);
    browser.answer("/dump", &body(DUMP));
    (browser, tab)
}

#[test]
fn a_route_reads_back_as_written_and_keeps_what_it_does_not_know() {
    let address = "?view=kiosk&source=a%26b&source=c&every=9&demo&layout=l&q=h%C3%AF&show=need&group=HI%2CWA\
        &sort=need&pin=HIP&island=OIP&page=2&theme=dark&links=viewer&title=T&rotate=3&transparent=1&of=x";
    assert_eq!(Route::read(&Params::parse(address)).to_params().to_string(), address);
}

#[test]
fn back_undoes_a_whole_search_and_stays_on_the_page() {
    let (mut browser, tab) = live("?source=dump");
    ["2", "21", "217"]
        .into_iter()
        .for_each(|typed| browser.command(tab, Command::Search(typed.into())));
    assert_eq!(browser.address(tab), "?source=dump&q=217");
    assert!(browser.back(tab));
    assert_eq!(browser.page(tab).toolbar.search, "");
    assert!(!browser.back(tab));
}

#[test]
fn a_panel_that_has_been_closed_does_not_come_back() {
    let (mut browser, tab) = live("?source=dump");
    browser.command(tab, Command::ChooseShow(Show::Occupied));
    for command in [Command::OpenIsland("HIP".into()), Command::TogglePin, Command::CloseIsland] {
        browser.command(tab, command);
    }
    assert!(browser.back(tab));
    assert_eq!((browser.address(tab), &browser.page(tab).panel), ("?source=dump".into(), &None));
}

#[test]
fn closing_a_panel_that_a_link_opened_does_not_leave_the_page() {
    let (mut browser, tab) = live("?source=dump&island=HIP");
    browser.command(tab, Command::CloseIsland);
    assert_eq!(browser.address(tab), "?source=dump");
}

#[test]
fn what_is_opened_while_the_browser_is_going_back_stays_open() {
    let (mut browser, tab) = live("?source=dump");
    browser.command(tab, Command::OpenIsland("HIP".into()));
    browser.send(tab, Input::Command(Command::CloseIsland));
    browser.command(tab, Command::OpenIsland("OIP".into()));
    assert_eq!(browser.address(tab), "?source=dump&island=OIP");
    assert_eq!(browser.page(tab).panel.as_ref().unwrap().island, "OIP");
}

#[test]
fn a_choice_lasts_unless_back_has_undone_it() {
    let (mut browser, tab) = live("?source=dump");
    browser.command(tab, Command::ChooseShow(Show::NoMentor));
    browser.command(tab, Command::ChooseGroup(Some("WA".into())));
    browser.back(tab);
    let next_visit = browser.open("?source=dump");
    assert_eq!(browser.address(next_visit), "?source=dump&show=no-mentor");
    browser.back(tab);
    let tab = browser.reload(tab);
    assert_eq!(browser.address(tab), "?source=dump");
}

#[test]
fn a_group_or_a_layout_that_is_not_there_never_empties_the_board() {
    for (address, problems) in [("?source=dump&layout=", 0), ("?source=dump&group=Gone", 1)] {
        let (mut browser, tab) = live(address);
        assert_eq!(browser.shows(tab), "live 319");
        assert_eq!(browser.page(tab).notices.problems.len(), problems);
    }
    let (mut browser, tab) = live("?source=dump");
    browser.command(tab, Command::ChooseGroup(Some("WA".into())));
    browser.command(tab, Command::TakeText("group,island\nGates,North\nGates,South".into()));
    browser.answer("/dump", &body("4~0, 5~1"));
    assert_eq!(
        (browser.shows(tab), browser.address(tab)),
        ("live 9".into(), "?source=dump".into())
    );
}
