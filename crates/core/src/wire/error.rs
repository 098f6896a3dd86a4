//! What can be wrong with a message. Every field is data, so that a view can word it in any language.

use crate::excerpt;

/// Why a text was refused. Where a variant quotes the text, it holds only its start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadError {
    TooLarge,
    TooManyIslands,
    TooManyLines,
    Empty,
    WebPage(String),
    ServersPage,
    NoDump(String),
    OneSection {
        slots: usize,
        expected: usize,
    },
    BadReport(String),
    /// With the JSON reader's own account of the cause.
    BadSnapshot(String),
    SnapshotTooLarge,
    NewerSnapshot,
    /// A snapshot's name of an island or a group.
    BadName(String),
    NoMail,
    MailTooDeep {
        limit: usize,
    },
    MailHeaderTooLarge {
        limit_kib: usize,
    },
}

impl ReadError {
    /// The refusal of a text that holds no counts.
    pub fn no_dump(text: &str) -> Self {
        match excerpt(text) {
            start if start.is_empty() => Self::Empty,
            _ if text.contains("<meta name=\"islewatch-source\"") => Self::ServersPage,
            start if start.starts_with('<') => Self::WebPage(start),
            start => Self::NoDump(start),
        }
    }
}

/// What is wrong with a dump that could still be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    BadCell {
        slot: SlotName,
        found: String,
    },
    CountTooLarge {
        slot: SlotName,
        found: String,
    },
    MoreBadCells(usize),
    CutShort {
        group: String,
        found: usize,
        expected: usize,
        first_missing: SlotName,
    },
    Stump {
        slot: SlotName,
        found: String,
    },
    MissingSections {
        groups: Vec<String>,
        more: usize,
    },
    WrongLength {
        group: String,
        found: usize,
        expected: usize,
    },
    SurplusSections {
        found: usize,
        expected: usize,
    },
    /// One that a server has already worded.
    FromServer(String),
}

/// The slot that a notice is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SlotName {
    pub group: String,
    /// Its position in the group's section, from 1.
    pub number: usize,
    /// The island that the layout puts there, unless the slot is spare or surplus.
    pub island: Option<String>,
}
