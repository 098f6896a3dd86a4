//! The plain values that everything else is made of.

mod count;
mod island;
pub mod limits;
mod moment;
mod name;
mod report;
mod steady_clock;

pub use count::{Count, Need, RESIDENTS_PER_MENTOR};
pub use island::{Island, IslandId, OTHER_PLACES};
pub use moment::Moment;
pub(crate) use name::natural_key;
pub use name::{clean_name, is_same_name, name_key};
pub use report::{Evidence, Origin, REPORT_LIFETIME, Report};
pub use steady_clock::SteadyClock;
