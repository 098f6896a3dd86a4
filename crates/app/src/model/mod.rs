//! What views draw: plain data, already judged and worded.
//!
//! The board, the kiosk, the HUD, `/plain` and hover text all draw one [`BoardModel`], so they
//! cannot disagree.

mod board;
mod frame;
mod hold;
mod islands;
mod judged;
mod panel;
mod plain;
mod ranking;
mod status;
mod toolbar;
mod totals;
mod wall;

pub use board::{BoardModel, Presentation};
pub use frame::{FrameModel, LabelModel, NavLink, NoticesModel, PageModel};
pub use hold::Holds;
pub use islands::{GroupModel, IslandsModel, PagerModel, TileModel};
pub use judged::JudgedBoard;
pub use panel::PanelModel;
pub use plain::{hover_text, summary_line};
pub use ranking::{RankingModel, RowModel};
pub use status::{FeedStatus, StatusModel};
pub use toolbar::{OptionModel, ToolbarModel};
pub use totals::{FigureModel, TotalsModel};
pub use wall::WallModel;
