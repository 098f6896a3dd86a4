//! The demo, as the page plays it.

mod past;
mod playing;
mod replay;
mod stories;
mod view;

use std::sync::Arc;
use std::time::Duration;

use islewatch_app::Params;
use islewatch_app::demo::{Player, Replay};
use islewatch_core::Layout;

const SECOND: Duration = Duration::from_secs(1);
const MINUTE: Duration = Duration::from_mins(1);

fn replay(query: &str) -> Replay {
    Replay::read(&Params::parse(query))
}

/// The run that a query names, hurried to its `at` if it has one.
fn open(query: &str) -> Player {
    let mut player = Player::new(Arc::new(Layout::built_in()), &replay(query));
    while player.advance().is_some() {}
    player
}
