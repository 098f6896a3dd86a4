//! Pacing, pausing and stepping.

use std::iter;

use islewatch_app::demo::DemoEvent;
use islewatch_core::Moment;
use islewatch_sim::START;

use super::*;

/// Wakes the player this long after the page opened, and gives what a board would hear.
fn wake(player: &mut Player, real: Duration) -> Vec<DemoEvent> {
    player.keep_pace(Moment::default() + real);
    iter::from_fn(|| player.advance()).collect()
}

fn elapsed(player: &Player) -> Duration {
    player.simulation().now().since(START)
}

#[test]
fn counts_move_within_3_seconds_of_opening() {
    for query in
        (0..32).map(|seed| format!("demo={seed}")).chain(["network=http".into(), "".into()])
    {
        let mut player = open(&query);
        let DemoEvent::Served { text: first, at: START } = player.latest_poll() else {
            panic!("{query} has no first board");
        };
        let rest = player.rest();
        let wakes = (0..).map(|nth| rest * nth).take_while(|&real| real < 3 * SECOND);
        let mut heard = wakes.flat_map(|real| wake(&mut player, real));
        let is_new = |event| matches!(event, DemoEvent::Served { text, .. } if text != first);
        assert!(heard.any(is_new), "{query}");
    }
}

#[test]
fn at_any_speed_the_board_hears_every_poll() {
    let mut player = open("speed=3600");
    wake(&mut player, Duration::ZERO);
    let heard = wake(&mut player, SECOND);
    assert_eq!(elapsed(&player), 60 * MINUTE);
    assert_eq!(heard.iter().filter(|it| matches!(it, DemoEvent::Served { .. })).count(), 360);
}

#[test]
fn time_asleep_or_paused_is_not_made_up() {
    let mut player = open("speed=10");
    wake(&mut player, Duration::ZERO);
    wake(&mut player, 60 * MINUTE);
    assert_eq!(elapsed(&player), 20 * SECOND);

    player.set_playing(false);
    assert_eq!(wake(&mut player, 61 * MINUTE), []);
    player.set_playing(true);
    wake(&mut player, 62 * MINUTE);
    wake(&mut player, 62 * MINUTE + SECOND);
    assert_eq!(elapsed(&player), 30 * SECOND);
}

#[test]
fn a_step_reaches_the_next_message_however_long_the_silence() {
    let mut player = open("scenario=offline&network=http&at=600");
    for _ in 0..200 {
        let sent = player.simulation().log().total();
        player.step();
        while player.advance().is_some() {}
        assert!((1..=2).contains(&(player.simulation().log().total() - sent)));
        assert!(!player.is_playing());
    }
}

#[test]
fn a_paused_run_is_shared_with_its_moment() {
    let mut player = open("demo=7");
    assert_eq!(player.to_share(replay("demo=7")).pause_at, None);
    wake(&mut player, Duration::ZERO);
    wake(&mut player, Duration::from_millis(1234));
    player.set_playing(false);

    let mut link = Params::default();
    player.to_share(replay("demo=7")).write(&mut link);
    let replayed = open(&link.to_string());
    assert!(!replayed.is_playing());
    assert_eq!(elapsed(&replayed), Duration::from_millis(37_020));
    assert_eq!(replayed.simulation().log().latest(), player.simulation().log().latest());
}
