//! The whole page: the board, and what surrounds every view.

use islewatch_core::Moment;

use super::{BoardModel, FeedStatus, Holds, JudgedBoard, PanelModel, Presentation, ToolbarModel};
use crate::{Theme, View, text};

/// All that the page shows, but for the views that are loaded on demand.
#[derive(Clone, Debug, PartialEq)]
pub struct PageModel {
    pub frame: FrameModel,
    pub board: BoardModel,
    pub toolbar: ToolbarModel,
    pub panel: Option<PanelModel>,
    pub notices: NoticesModel,
    /// Whether it is a new server's page, which shows the set-up steps until its first report.
    pub awaits_first_report: bool,
    /// The board's time on the wall clock, to the minute.
    pub clock: Moment,
}

/// The header, and what the document itself says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FrameModel {
    pub view: View,
    pub theme: Option<Theme>,
    pub is_transparent: bool,
    /// A screen's heading.
    pub title: String,
    pub tab_title: String,
    pub links: Vec<NavLink>,
    pub label: Option<LabelModel>,
}

/// A link to one of the views.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NavLink {
    pub view: View,
    pub label: &'static str,
    pub href: String,
}

/// Says whose numbers these are, when they are not what the page would be taken to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LabelModel {
    pub words: String,
    /// The way to real counts, if there is one.
    pub action: Option<&'static str>,
}

/// The foot of the page.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NoticesModel {
    /// The islands that have raised an alert. A phone shows no notification and no tab title.
    pub alerted: String,
    pub problems: Vec<String>,
    /// What has just been done, while it can be undone.
    pub undoable: &'static str,
    pub can_dismiss: bool,
}

impl PageModel {
    /// The page as it is for a board alone, with no label, alert, panel or problem of the viewer's.
    pub fn new(judged: &JudgedBoard, presentation: &Presentation, holds: &mut Holds) -> Self {
        let (route, board) = (presentation.route, BoardModel::new(judged, presentation, holds));
        let link = |(view, label)| NavLink {
            view,
            label,
            href: presentation.link(|route| (route.view, route.island) = (view, None)),
        };
        let links = [
            (View::Board, text!(nav_board)),
            (View::History, text!(nav_history)),
            (View::Network, text!(nav_network)),
            (View::Alerts, text!(nav_alerts)),
            (View::Sources, text!(nav_sources)),
        ];
        let title = route.title.clone().unwrap_or(text!(product).into());
        let mark = match presentation.status {
            FeedStatus::Stale => text!(status_stale),
            FeedStatus::Demo { .. } => text!(status_simulated),
            _ => "",
        };
        let marks = [&board.status.not_reporting, mark].into_iter().filter(|it| !it.is_empty());
        let unknown_group = judged.lacks_chosen_groups.then(|| text!(problem_unknown_group).into());
        let has_counts = board.status.feed != FeedStatus::Connecting;
        Self {
            frame: FrameModel {
                view: route.view,
                theme: route.theme,
                is_transparent: route.is_transparent,
                tab_title: marks.fold(title.clone(), |title, part| text!(title_part, part, title)),
                title,
                links: links.map(link).into(),
                label: None,
            },
            toolbar: ToolbarModel::new(judged, route),
            panel: None,
            notices: NoticesModel {
                problems: unknown_group.filter(|_| has_counts).into_iter().collect(),
                ..NoticesModel::default()
            },
            awaits_first_report: false,
            clock: Moment::from_millis(judged.at.millis() / 60_000 * 60_000),
            board,
        }
    }
}
