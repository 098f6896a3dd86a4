//! Notices when the site has a new release.

use std::time::Duration;

use islewatch_core::Moment;

use crate::effect::Outbox;
use crate::{Reply, RequestId};

const CHECK_EVERY: Duration = Duration::from_secs(300);
/// The name of the `<meta>` tag that holds a page's build id.
pub const BUILD_META: &str = "islewatch-build";

/// Fetches the site's page now and then, and compares its build with the running one.
#[derive(Debug)]
pub(crate) struct ReleaseWatch {
    build: String,
    request: Option<RequestId>,
    next_check: Moment,
}

impl ReleaseWatch {
    pub fn new(build: String, now: Moment) -> Self {
        Self { build, request: None, next_check: now + CHECK_EVERY }
    }

    pub fn wake(&mut self, folder_url: &str, now: Moment, outbox: &mut Outbox) {
        if self.next_check <= now {
            self.next_check = now + CHECK_EVERY;
            self.request = Some(outbox.request(&format!("{folder_url}index.html"), now));
        }
    }

    pub fn has_sent(&self, request: RequestId) -> bool {
        self.request == Some(request)
    }

    /// Whether a reply is the page of another release.
    pub fn is_another(&self, reply: Reply) -> bool {
        reply.into_file().is_ok_and(|page| page.contains(BUILD_META) && !page.contains(&self.build))
    }
}
