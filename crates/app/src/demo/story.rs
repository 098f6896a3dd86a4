//! What the Network view says of each scenario.

use islewatch_sim::{Scenario, Transport};

use crate::text;

/// A scenario in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Story {
    pub title: &'static str,
    pub watch_for: &'static str,
    /// Says that choosing it sets the network, if it can happen on only one.
    pub network_note: Option<&'static str>,
    /// Fast enough for it to unfold within a minute.
    pub speed: u32,
}

impl Story {
    /// `None` is an ordinary day.
    pub fn of(scenario: Option<Scenario>, transport: Transport) -> Self {
        use Scenario::*;
        let (title, watch_for, speed) = match scenario {
            None => (text!(network_ordinary), text!(network_ordinary_story), 10),
            Some(CollectorOffline) => match transport {
                Transport::Mail => (text!(network_offline), text!(network_offline_mail_story), 60),
                Transport::Http => (text!(network_offline), text!(network_offline_http_story), 60),
            },
            Some(CollectorReset) => (text!(network_reset), text!(network_reset_story), 10),
            Some(Rush) => (text!(network_rush), text!(network_rush_story), 60),
            Some(DeadSensor) => (text!(network_dead_sensor), text!(network_dead_sensor_story), 60),
            Some(RollingUpgrade) => (text!(network_upgrade), text!(network_upgrade_story), 60),
            Some(SplitCollector) => (text!(network_split), text!(network_split_story), 10),
            Some(GridRoll) => (text!(network_grid_roll), text!(network_grid_roll_story), 10),
            Some(GridRollWithoutBackoff) => {
                (text!(network_hasty_roll), text!(network_hasty_roll_story), 10)
            }
        };
        let network_note = scenario.and_then(Scenario::needs).map(|needed| match needed {
            Transport::Mail => text!(network_needs_mail),
            Transport::Http => text!(network_needs_http),
        });
        Self { title, watch_for, network_note, speed }
    }
}

pub fn transport_label(transport: Transport) -> &'static str {
    match transport {
        Transport::Mail => text!(network_mail),
        Transport::Http => text!(network_http),
    }
}
