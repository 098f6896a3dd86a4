//! Errors stay types until they get here.

use islewatch_core::wire::{Notice, ReadError, SlotName};
use islewatch_core::{Column, FeedError, LayoutError, RowProblem};

use crate::failure::SourceProblem;
use crate::layouts::LayoutProblem;
use crate::{Failure, text};

/// A problem that can be put to a user.
pub trait Worded {
    /// A clause with no capital and no full stop, for a sentence that says what failed.
    fn words(&self) -> String;
}

impl Worded for ReadError {
    fn words(&self) -> String {
        match self {
            Self::TooLarge => text!(read_too_large).into(),
            Self::TooManyIslands => text!(read_too_many_islands).into(),
            Self::TooManyLines => text!(read_too_many_lines).into(),
            Self::Empty => text!(read_empty).into(),
            Self::WebPage(start) => text!(read_web_page, start),
            Self::ServersPage => text!(read_servers_page).into(),
            Self::NoDump(start) => text!(read_no_dump, start),
            &Self::OneSection { slots, expected } => text!(read_one_section, slots, expected),
            Self::BadReport(found) => text!(read_bad_report, found),
            Self::BadSnapshot(cause) => text!(read_bad_snapshot, cause),
            Self::SnapshotTooLarge => text!(read_snapshot_too_large).into(),
            Self::NewerSnapshot => text!(read_newer_snapshot).into(),
            Self::BadName(found) => text!(read_bad_name, found),
            Self::NoMail => text!(read_no_mail).into(),
            Self::MailTooDeep { limit } => text!(read_mail_too_deep, limit),
            Self::MailHeaderTooLarge { limit_kib } => text!(read_mail_header_too_large, limit_kib),
        }
    }
}

impl Worded for Notice {
    fn words(&self) -> String {
        match self {
            Self::BadCell { slot, found } => text!(notice_bad_cell, slot = slot_name(slot), found),
            Self::CountTooLarge { slot, found } => {
                text!(notice_count_too_large, slot = slot_name(slot), found)
            }
            &Self::MoreBadCells(count) => text!(notice_more_bad_cells, count),
            &Self::CutShort { ref group, found, expected, ref first_missing } => {
                text!(notice_cut_short, group, found, expected, slot = slot_name(first_missing))
            }
            Self::Stump { slot, found } => text!(notice_stump, slot = slot_name(slot), found),
            &Self::MissingSections { ref groups, more } => {
                text!(notice_missing_sections, groups = groups.join(", "), more)
            }
            &Self::WrongLength { ref group, found, expected } => {
                text!(notice_wrong_length, group, found, expected)
            }
            &Self::SurplusSections { found, expected } => {
                text!(notice_surplus_sections, found, expected)
            }
            Self::FromServer(words) => words.clone(),
        }
    }
}

fn slot_name(SlotName { group, number, island }: &SlotName) -> String {
    match island {
        Some(island) => text!(slot_of_island, group, number, island),
        None => text!(slot, group, number),
    }
}

impl Worded for LayoutError {
    fn words(&self) -> String {
        match self {
            Self::TooLarge => text!(layout_too_large).into(),
            Self::TooManyIslands => text!(layout_too_many_islands).into(),
            Self::NotUtf8 => text!(layout_not_utf8).into(),
            Self::NoHeader => text!(layout_no_header).into(),
            Self::NoIslands => text!(layout_no_islands).into(),
            Self::Line { line, problem } => text!(layout_line, line, problem = problem.words()),
        }
    }
}

impl Worded for RowProblem {
    fn words(&self) -> String {
        match self {
            Self::NoIslandColumn => text!(row_no_island_column).into(),
            Self::RepeatedColumn(column) => text!(row_repeated_column, column = column.name()),
            Self::TooManyFields => text!(row_too_many_fields).into(),
            Self::UnclosedQuote => text!(row_unclosed_quote).into(),
            Self::BadValue { column, found } => match column {
                Column::Slot => text!(row_bad_slot, found),
                Column::Capacity => text!(row_bad_capacity, found),
                Column::X | Column::Y | Column::Z => text!(row_bad_position, found),
                Column::Grid => text!(row_bad_grid, found),
                Column::Group | Column::Island | Column::Region | Column::Heading => {
                    text!(row_bad_name, found)
                }
            },
            Self::BadLink(found) => text!(row_bad_link, found),
            Self::SlotTaken { group, slot, holder } => text!(row_slot_taken, group, slot, holder),
            Self::RepeatedIsland(island) => text!(row_repeated_island, island),
        }
    }
}

impl Worded for FeedError {
    fn words(&self) -> String {
        match self {
            Self::Unreadable(error) => error.words(),
            &Self::AmbiguousSection { slots } => text!(feed_ambiguous_section, slots),
            Self::UnknownGroup(group) => text!(feed_unknown_group, group),
            Self::OutOfStep | Self::Outdated => text!(feed_out_of_step).into(),
            Self::FellBehind => text!(feed_fell_behind).into(),
        }
    }
}

impl Worded for Failure {
    fn words(&self) -> String {
        let words = match *self {
            Self::Offline => text!(failure_offline),
            Self::MixedContent => text!(failure_mixed_content),
            Self::Unreachable => text!(failure_unreachable),
            Self::NotAllowed => text!(failure_not_allowed),
            Self::Status { status: status @ (401 | 403), .. } => {
                return text!(failure_forbidden, status);
            }
            Self::Status { status: 429, .. } => text!(failure_too_often),
            Self::Status { status: status @ 400..500, .. } => {
                return text!(failure_not_found, status);
            }
            Self::Status { status, .. } => return text!(failure_server_error, status),
            Self::TimedOut => text!(failure_timed_out),
            Self::Closed => text!(failure_closed),
            Self::Silent => text!(failure_silent),
            Self::TooLarge => text!(failure_too_large),
            Self::NotAFile => text!(failure_not_a_file),
        };
        words.into()
    }
}

impl Worded for SourceProblem {
    fn words(&self) -> String {
        match self {
            Self::Failed(failure) => failure.words(),
            Self::Refused(error) => error.words(),
        }
    }
}

impl Worded for LayoutProblem {
    fn words(&self) -> String {
        match self {
            Self::Failed(failure) => failure.words(),
            Self::Invalid(error) => error.words(),
        }
    }
}
