//! Lists to choose from.

use islewatch_core::Board;
use islewatch_core::history::{MAX_TRACKED_GROUPS, MAX_TRACKED_ISLANDS, Subject};

use super::address::write_subject;
use crate::text;

/// One line of a drop-down list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SelectOption {
    pub value: String,
    pub label: String,
    pub is_chosen: bool,
}

/// The board's groups and islands, and the chosen subject even if it has left the board.
pub fn subject_options(board: &Board, chosen: &Subject) -> Vec<SelectOption> {
    let option = |subject: Subject, label: &str| SelectOption {
        value: write_subject(&subject),
        label: label.into(),
        is_chosen: subject == *chosen,
    };
    let mut options = vec![option(Subject::Everything, text!(history_all_islands))];
    for section in board.sections.iter().take(MAX_TRACKED_GROUPS) {
        options.push(option(Subject::Group(section.name.clone()), &section.heading));
    }
    // Where there are too many, those that do not report are the ones to leave out.
    let is_crowded = board.tiles.len() > MAX_TRACKED_ISLANDS;
    let tiles = board.tiles.iter().filter(|tile| !is_crowded || tile.live().is_some());
    let islands: Vec<_> = tiles.take(MAX_TRACKED_ISLANDS).map(|tile| &tile.island).collect();
    for (subject, island) in Subject::of_islands(&islands).into_iter().zip(islands) {
        options.push(option(subject, &island.name));
    }
    if !options.iter().any(|option| option.is_chosen) {
        options.push(option(chosen.clone(), &subject_name(board, chosen)));
    }
    options
}

/// What a subject is called now.
pub(super) fn subject_name(board: &Board, subject: &Subject) -> String {
    match (subject, subject.tiles(board)) {
        (Subject::Everything, _) => text!(history_all_islands).into(),
        (Subject::Island(_), [tile]) => tile.island.name.clone(),
        _ => subject.name().into(),
    }
}
