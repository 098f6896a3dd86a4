//! Whose history is meant.

use std::collections::HashMap;
use std::sync::Arc;

use super::directory::find_island;
use crate::{Board, Island, Tile, is_same_name, name_key};

/// Everything, a group, or an island.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Subject {
    #[default]
    Everything,
    Group(String),
    /// An island's present name or, failing that, its id.
    Island(String),
}

impl Subject {
    /// A subject for each island: by its name or, where that would find another, by its id.
    pub fn of_islands(islands: &[&Arc<Island>]) -> Vec<Self> {
        let mut namesakes = HashMap::<String, usize>::new();
        for island in islands {
            *namesakes.entry(name_key(&island.name)).or_default() += 1;
        }
        let subject = |island: &&Arc<Island>| {
            let key = name_key(&island.name);
            let owns_the_name = namesakes[&key] == 1 || island.id.as_str() == key;
            Self::Island(if owns_the_name { &island.name } else { island.id.as_str() }.into())
        };
        islands.iter().map(subject).collect()
    }

    /// Empty for everything.
    pub fn name(&self) -> &str {
        match self {
            Self::Everything => "",
            Self::Group(name) | Self::Island(name) => name,
        }
    }

    /// Its tiles on a board.
    pub fn tiles<'a>(&self, board: &'a Board) -> &'a [Tile] {
        let places = match self {
            Self::Everything => Some(0..board.tiles.len()),
            Self::Group(name) => {
                let section = board.sections.iter().find(|it| is_same_name(&it.name, name));
                section.map(|section| section.tiles.clone())
            }
            Self::Island(name) => {
                let id = find_island(islands(board), name).map(|island| &island.id);
                let place = islands(board).position(|island| Some(&island.id) == id);
                place.map(|place| place..place + 1)
            }
        };
        &board.tiles[places.unwrap_or_default()]
    }
}

fn islands(board: &Board) -> impl Iterator<Item = &Arc<Island>> + Clone {
    board.tiles.iter().map(|tile| &tile.island)
}
