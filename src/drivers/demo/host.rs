//! All that the simulation asks of the app. What it reads is reactive.

use std::sync::Arc;

use islewatch_app::demo::Replay;
use islewatch_app::{Command, Params, Supply};
use islewatch_core::Layout;
use leptos::prelude::*;

use crate::runtime;

pub fn shows_demo() -> bool {
    runtime::follow(|app| *app.supply() == Supply::Demo)
}

/// `None` while it is being fetched.
pub fn layout() -> Memo<Option<Arc<Layout>>> {
    // Comparing a large layout island by island after every input would be slow.
    fn identity(layout: Option<&Option<Arc<Layout>>>) -> Option<*const Layout> {
        layout?.as_ref().map(Arc::as_ptr)
    }
    Memo::new_with_compare(
        |_| runtime::follow(|app| app.layout().cloned()),
        |before, after| identity(before) != identity(after),
    )
}

pub fn replay() -> Memo<Replay> {
    runtime::model(|app| Replay::read(&app.route().to_params()))
}

/// Changes the address in place.
pub fn set_replay(replay: &Replay) {
    let mut address = runtime::read(|app| app.route().to_params());
    replay.write(&mut address);
    runtime::command(Command::ReplaceAddress(address));
}

/// This page's link with `address` as its query, and the layout that the present one names.
pub fn link_with_layout(mut address: Params) -> String {
    runtime::read(|app| {
        address.add_all("layout", &app.route().layout);
        (app.host().resolve)(&address.to_string())
    })
}
