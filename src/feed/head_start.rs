//! Asks the sources before their layout has been fetched or read, so that the two overlap.

use std::time::Duration;

use futures::FutureExt;
use futures::future::LocalBoxFuture;
use islewatch_core::Moment;
use leptos::prelude::*;

use super::connection::{self, Answer, Failure};
use crate::browser::{clock, spawn};

/// An answer that has waited longer than this is no longer news, and is asked for again.
const KEEPS_FOR: Duration = Duration::from_secs(2);

pub(super) type Asked = LocalBoxFuture<'static, Result<Answer, Failure>>;

#[derive(Clone, Copy)]
pub(super) struct HeadStart {
    began: Moment,
    asked: StoredValue<Vec<(String, Asked)>, LocalStorage>,
}

impl HeadStart {
    pub fn new(urls: &[String]) -> Self {
        let asked = urls.iter().map(|url| (url.clone(), send(url.clone()))).collect();
        let asked = StoredValue::new_local(asked);
        // The layout may never come, and a stream that nobody reads must not stay open.
        spawn(async move {
            clock::sleep(KEEPS_FOR).await;
            asked.set_value(Vec::new());
        });
        Self { began: clock::now(), asked }
    }

    /// The request to `url`, if one is under way.
    pub fn take(self, url: &str) -> Option<Asked> {
        // The timer is late if the machine has slept.
        let is_recent = clock::now().since(self.began) < KEEPS_FOR;
        let mut asked = self.asked.write_value();
        let at = asked.iter().position(|(asked, _)| asked == url)?;
        Some(asked.remove(at).1).filter(|_| is_recent)
    }
}

/// A future does nothing until it is polled.
fn send(url: String) -> Asked {
    let mut asked = async move { connection::open(&url).await }.boxed_local();
    match (&mut asked).now_or_never() {
        Some(answer) => std::future::ready(answer).boxed_local(),
        None => asked,
    }
}
