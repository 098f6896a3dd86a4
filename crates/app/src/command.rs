//! What views ask of the app.

use islewatch_core::{Moment, Order, Show};

use crate::{Params, Watch};

/// One thing that the user asks for. Numbers come as they were typed, so that the app can refuse them.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Goes to another address within the page, from which Back returns.
    PushAddress(Params),
    ReplaceAddress(Params),

    Search(String),
    /// `None` for every group.
    ChooseGroup(Option<String>),
    ChooseShow(Show),
    ChooseOrder(Order),
    OpenIsland(String),
    CloseIsland,
    /// Pins or unpins the island whose panel is open.
    TogglePin,
    CopyChatLine,
    /// Somebody is at a list, or has left it.
    Attend(List, Attention),
    /// How much room a kiosk or a HUD has.
    Measure(Room),
    /// History shows the board as it was at this moment, or has stopped doing so.
    ShowPast(Option<Moment>),

    /// A pasted or dropped text, which may be a dump or a layout.
    TakeText(String),
    TakeLayoutFile(String),
    /// A file that was too large, or could not be opened.
    RefuseFile {
        is_too_large: bool,
    },
    /// Leaves a pasted text or the demo.
    UseRealCounts,
    Dismiss,
    Undo,

    TrySource(String),
    AddSource(String),
    RemoveSource(String),
    SaveSourcesAsMine,
    SetPollSeconds(String),
    LoadLayoutFrom(String),
    UseDefaultLayout,
    DownloadLayout,
    Copy(String),

    SetWatch(Option<Watch>),
    SetAlertResidents(String),
    SetAlertMinutes(String),
    SetAlertSound(bool),
    TryAlert,
}

/// A list whose rows keep still while somebody is at it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum List {
    Ranking,
    Tiles,
}

/// What somebody has just done at a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attention {
    Pointed,
    Focused,
    Left,
}

/// The room on a screen that never scrolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Room {
    /// Which of the screens that the style sheet knows this kiosk is most like.
    Kiosk {
        screen: usize,
    },
    Hud {
        rows: usize,
    },
}
