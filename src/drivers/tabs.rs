//! Messages between tabs. Each travels as `[url, word]`.

use islewatch_app::{Input, TabMessage, TabWord};
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{BroadcastChannel, Event, MessageEvent};

use crate::platform::always_listen;
use crate::runtime;

thread_local! {
    static CHANNEL: Option<BroadcastChannel> = BroadcastChannel::new("islewatch.v2").ok();
}

pub(super) fn listen() {
    CHANNEL.with(|channel| channel.iter().for_each(|it| always_listen(it, "message", hear)));
}

pub fn tell(TabMessage { url, word }: &TabMessage) {
    let word = match word {
        TabWord::Said(text) => JsValue::from(text),
        TabWord::Holding { seniority } => JsValue::from(*seniority),
        TabWord::Anyone => JsValue::TRUE,
        TabWord::Leaving => JsValue::FALSE,
    };
    CHANNEL.with(|channel| {
        channel.as_ref().map(|it| it.post_message(&Array::of2(&url.into(), &word)))
    });
}

fn hear(event: &Event) {
    let message: Array = event.unchecked_ref::<MessageEvent>().data().unchecked_into();
    let word = message.get(1);
    let word = match (word.as_string(), word.as_f64()) {
        (Some(text), _) => TabWord::Said(text),
        (_, Some(seniority)) => TabWord::Holding { seniority },
        _ if word.is_truthy() => TabWord::Anyone,
        _ => TabWord::Leaving,
    };
    let url = message.get(0).as_string().unwrap_or_default();
    runtime::send(Input::FromTab(TabMessage { url, word }));
}
