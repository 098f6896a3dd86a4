use std::time::{Duration, SystemTime, UNIX_EPOCH};

use islewatch_core::Moment;

pub fn now() -> Moment {
    Moment::default() + SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or(Duration::ZERO)
}
