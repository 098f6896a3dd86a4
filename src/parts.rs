//! The heavy parts of the page, which are downloaded when they are first needed.
//!
//! Each is an `async fn` that gives the part's entry point. With the `split` feature, whatever can be
//! reached only through an entry point leaves the main module, so no other code should name one.
//! Without it the page is in one piece, and every part is there at once.

use islewatch_app::MailDecoder;
use islewatch_app::history::TrendPlace;
use islewatch_core::Backoff;
use leptos::prelude::*;

use crate::drivers::demo::{Demo, SimulatedDays};
use crate::platform::{clock, spawn, styles};
use crate::{drivers, views};

/// A part could not be downloaded. Asking for it again makes a new attempt.
#[derive(Clone, Copy, Debug)]
pub struct Unavailable;

impl From<leptos::wasm_split::SplitLoaderError> for Unavailable {
    fn from(_: leptos::wasm_split::SplitLoaderError) -> Self {
        Self
    }
}

/// The entry point of a view.
pub type Draw = fn() -> AnyView;

/// Declares `async fn $name() -> Result<$type, Unavailable>`, whose code and styles are in `$file.wasm`.
///
/// Leptos's `#[lazy]` wraps the same attribute, but panics when a download fails.
macro_rules! part {
    ($(#[$doc:meta])* $name:ident in $file:ident: $type:ty = $entry:expr, [$($style:literal),*]) => {
        $(#[$doc])*
        pub async fn $name() -> Result<$type, Unavailable> {
            #[cfg_attr(
                feature = "split",
                leptos::wasm_split::wasm_split($file, fallible, wasm_split_path = leptos::wasm_split)
            )]
            fn $name() -> Result<$type, Unavailable> {
                _ = styles::add(concat!($(include_str!(concat!("../style/", $style, ".css"))),*));
                Ok($entry)
            }
            cfg_select! {
                feature = "split" => $name().await,
                _ => $name(),
            }
        }
    };
}

part! {
    /// The simulation, which feeds the board until the current owner is cleaned up.
    demo in demo: fn(fn(SimulatedDays)) = |record_past| Demo::current().feed_board(record_past), []
}
part! {
    /// Starts recording history.
    recording in recording: fn() = drivers::history::record, []
}
part! {
    /// Starts the demo's history afresh. The demo's first board does not wait for this part.
    demo_history in recording: fn(SimulatedDays) = drivers::demo::record_past, []
}
part! {
    trend in recording: fn(TrendPlace) -> AnyView = views::history::trend, []
}
part! {
    history in history: Draw = views::history::view,
    ["history/view", "history/chart", "history/coverage", "history/tables", "history/past"]
}
part! {
    network in network: Draw = || views::network::NetworkView().into_any(),
    ["network/view", "network/controls", "network/stages", "network/pictures", "network/wires", "network/panels"]
}
part! {
    sources in settings: Draw = || views::sources::SourcesView().into_any(), []
}
part! {
    alerts in settings: Draw = || views::alerts::AlertsView().into_any(), []
}
part! {
    /// Gives the body of a saved mail.
    mail in mail: MailDecoder = islewatch_core::wire::mail::decode, []
}

/// Asks for a part until it arrives, with the same backoff as a feed.
pub async fn keep_trying<T>(
    part: impl AsyncFn() -> Result<T, Unavailable>,
    on_failure: impl Fn(),
) -> T {
    let mut backoff = Backoff::BROWSER;
    loop {
        if let Ok(entry) = part().await {
            return entry;
        }
        on_failure();
        clock::sleep(backoff.fail(None, js_sys::Math::random())).await;
    }
}

/// Keeps trying for as long as the current owner lives, and then uses the part under that owner.
pub fn when_loaded<T>(
    part: impl AsyncFn() -> Result<T, Unavailable> + 'static,
    on_failure: impl Fn() + 'static,
    then: impl FnOnce(T) + 'static,
) {
    // A strong reference would keep the owner, and so this task, alive for ever.
    let owner = Owner::current().expect("a part is asked for under an owner").downgrade();
    spawn(async move {
        let entry = keep_trying(part, on_failure).await;
        if let Some(owner) = owner.upgrade() {
            owner.with(|| then(entry));
        }
    });
}
