//! History as the page shows it. The arithmetic is core's, and the storage is a driver's.
//!
//! | Module | Job |
//! |---|---|
//! | `journal` | Which histories exist, when each is observed and saved, and reading several as one |
//! | `address`, `command` | What the address asks, and how the controls change it |
//! | `present` | What history reads of the running app |
//! | `report` | What the History view shows of one subject and span |
//! | `past`, `sensors`, `trend` | The board as it was, the sensors to look at, and the trend |

mod address;
mod calendar;
mod command;
mod figures;
mod journal;
mod notice;
mod past;
mod plot;
mod present;
mod report;
mod select;
mod sensors;
mod sheet;
mod trend;

pub use address::{HistoryAddress, TimeRange};
pub use calendar::{Calendar, Zones};
pub use command::HistoryCommand;
pub use journal::{
    Boards, DEMO_ISLAND_DAYS, HistorySource, JournalChoice, JournalId, JournalList, JournalReader,
    JournalStore, Recording,
};
pub use notice::{HistoryError, HistoryNotice};
pub use past::PastBoard;
pub use plot::{Line, Look, Plot, Step};
pub use present::{TrendPlace, history_time, last_heard};
pub use report::{Average, Chart, HeatCell, HeatMap, HistoryReport, Readout, ReportTable, SHADES};
pub use select::{SelectOption, subject_options};
pub use sensors::{LastObserved, sensor_counts, sensor_sheet};
pub use sheet::{CsvFile, Sheet};
pub use trend::Trend;
