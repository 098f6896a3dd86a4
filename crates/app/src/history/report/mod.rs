//! Everything that the History view shows of one subject and span.

mod averages;
mod chart;
mod heat_map;
mod load;
mod tables;

pub use averages::Average;
pub use chart::{Chart, Readout};
pub use heat_map::{HeatCell, HeatMap, SHADES};
pub use load::HistoryReport;
pub use tables::ReportTable;
