//! Everything that can happen to the app.

use std::borrow::Cow;

use islewatch_core::ReplyDates;
use islewatch_core::wire::ReadError;

use crate::demo::DemoEvent;
use crate::{Command, EntryMark, Failure, Permission, RequestId, TabMessage};

/// Something that a driver has observed.
#[derive(Clone, Debug)]
pub enum Input {
    /// What the user asks for.
    Command(Command),
    /// Comes every second, when the page is shown or hidden, and at [`App::next_wake`](crate::App::next_wake).
    Tick {
        is_hidden: bool,
    },
    /// The network is back.
    Online,
    /// The page is being closed, or put away for the back button.
    Leaving,
    /// Back, forward, or a new fragment. The address is a query and a fragment.
    Address {
        address: String,
        mark: EntryMark,
    },
    Reply {
        request: RequestId,
        reply: Reply,
    },
    FromTab(TabMessage),
    /// Another tab has changed a stored value.
    Stored {
        key: String,
        value: Option<String>,
    },
    /// Storage is blocked or full.
    StorageRefused {
        key: String,
    },
    MailDecoderLoaded(MailDecoder),
    Permission(Permission),
    /// Whether the browser took the last notification.
    Notified(bool),
    /// Whether the browser let the last text be copied.
    Copied(bool),
    /// A simulated run begins, and the last one's numbers go.
    DemoRestarted,
    Demo(DemoEvent),
    DemoPaused(bool),
}

/// Gives the body of a saved mail.
pub type MailDecoder = fn(&str) -> Result<Cow<'_, str>, ReadError>;

/// What became of a request: a body, a failure, or a stream and then its contents.
#[derive(Clone, Debug)]
pub enum Reply {
    Body {
        text: String,
        dates: ReplyDates,
    },
    StreamOpened,
    /// The next bytes of an event stream.
    Bytes(Vec<u8>),
    /// A WebSocket's message.
    Message(String),
    Failed(Failure),
}
