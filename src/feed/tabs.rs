//! Lets tabs share one stream: six open ones would block an HTTP/1.1 origin for every tab.
//!
//! Every tab connects, and then all but the earliest hang up. Web Locks would be neater, but need https.

use futures::StreamExt;
use futures::channel::mpsc::{UnboundedReceiver, unbounded};
use gloo_events::EventListener;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{BroadcastChannel, MessageEvent};

pub(super) enum Word {
    /// "I hold the stream, and have since then."
    Holding(f64),
    /// "Does anyone still hold it?"
    Anyone,
    /// What the stream said.
    Message(String),
}

pub(super) struct Tabs {
    /// When this tab got the stream, with a random fraction to break ties.
    pub joined: f64,
    channel: Option<(BroadcastChannel, EventListener)>,
    words: UnboundedReceiver<Word>,
}

impl Tabs {
    pub fn join(url: &str) -> Self {
        let (heard, words) = unbounded();
        let channel =
            BroadcastChannel::new(&format!("islewatch.v1 {}", super::connection::absolute(url)))
                .ok()
                .map(|channel| {
                    let listener = EventListener::new(&channel, "message", move |event| {
                        let data = event.unchecked_ref::<MessageEvent>().data();
                        let word = data
                            .as_string()
                            .map(Word::Message)
                            .or(data.as_f64().map(Word::Holding));
                        _ = heard.unbounded_send(word.unwrap_or(Word::Anyone));
                    });
                    (channel, listener)
                });
        Self { joined: js_sys::Date::now() + js_sys::Math::random(), channel, words }
    }

    pub fn say(&self, word: &Word) {
        if let Some((channel, _)) = &self.channel {
            _ = channel.post_message(&match word {
                Word::Holding(since) => JsValue::from(*since),
                Word::Anyone => JsValue::NULL,
                Word::Message(text) => JsValue::from(text),
            });
        }
    }

    pub async fn next(&mut self) -> Word {
        match self.words.next().await {
            Some(word) => word,
            None => std::future::pending().await,
        }
    }

    pub async fn next_from_a_holder(&mut self) -> Word {
        loop {
            match self.next().await {
                Word::Anyone => {}
                word => return word,
            }
        }
    }
}

impl Drop for Tabs {
    fn drop(&mut self) {
        if let Some((channel, _)) = &self.channel {
            channel.close();
        }
    }
}
