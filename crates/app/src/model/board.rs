//! The one model of the board.

use islewatch_core::links::Surface;
use islewatch_core::{IslandId, Selection};

use super::{
    FeedStatus, Holds, IslandsModel, JudgedBoard, RankingModel, StatusModel, TotalsModel, WallModel,
};
use crate::{Route, View};

/// How many rows of the ranking each view has.
const BOARD_ROWS: usize = 10;
const KIOSK_ROWS: usize = 6;
/// As many as a HUD of 1024 by 1024 pixels could hold. Its style sheet clips those that do not fit.
const HUD_ROWS: usize = 20;

/// The counts, and whether they can be trusted.
#[derive(Clone, Debug, PartialEq)]
pub struct BoardModel {
    pub status: StatusModel,
    pub totals: TotalsModel,
    pub ranking: RankingModel,
    /// Every island, in the views that list them.
    pub islands: IslandsModel,
    /// The occupied islands, on a kiosk.
    pub wall: WallModel,
}

/// How one viewer is shown a board.
#[derive(Clone, Debug)]
pub struct Presentation<'a> {
    pub route: &'a Route,
    /// What links within the page end in, so that they keep a `#dump=`.
    pub fragment: &'a str,
    pub status: FeedStatus,
    pub surface: Surface,
    pub selection: Selection,
    pub rows: usize,
    /// Which of the style sheet's screens a kiosk is most like, once that is known.
    pub kiosk_screen: Option<usize>,
    /// How often a kiosk has turned its page.
    pub kiosk_turns: usize,
}

impl<'a> Presentation<'a> {
    /// For a viewer of whom only the address and the kind of browser are known.
    pub fn new(route: &'a Route, status: FeedStatus, surface: Surface) -> Self {
        Self {
            route,
            fragment: "",
            status,
            surface: route.links.unwrap_or(surface),
            selection: Selection {
                search: route.search.clone(),
                show: route.choices.show,
                order: route.choices.order,
                pinned: route.pins.iter().map(|pin| IslandId::of_name(pin)).collect(),
            },
            rows: match route.view {
                View::Kiosk => KIOSK_ROWS,
                View::Hud => HUD_ROWS,
                _ => BOARD_ROWS,
            },
            kiosk_screen: None,
            kiosk_turns: 0,
        }
    }

    /// The `href` of a link to this page with something changed.
    pub fn link(&self, edit: impl FnOnce(&mut Route)) -> String {
        self.route.link(edit) + self.fragment
    }
}

impl BoardModel {
    pub fn new(judged: &JudgedBoard, presentation: &Presentation, holds: &mut Holds) -> Self {
        let view = presentation.route.view;
        Self {
            status: StatusModel::new(judged, presentation.status),
            totals: TotalsModel::new(judged),
            ranking: RankingModel::new(judged, presentation, &mut holds.ranking),
            islands: match view {
                View::Board => IslandsModel::new(judged, presentation, &mut holds.tiles),
                _ => IslandsModel::default(),
            },
            wall: match view {
                View::Kiosk => WallModel::new(judged, presentation),
                _ => WallModel::default(),
            },
        }
    }
}
