//! Things that go wrong, and the stories made of them.

use std::time::Duration;

use crate::setup::Transport;

/// A story played shortly after the start of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scenario {
    CollectorOffline,
    CollectorReset,
    Rush,
    DeadSensor,
    RollingUpgrade,
    SplitCollector,
    GridRoll,
    GridRollWithoutBackoff,
}

/// One change to a running simulation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Incident {
    /// The collector or the server stops, and keeps its memory.
    Offline,
    Online,
    /// The collector or the server forgets every count.
    Reset,
    Rush,
    /// The working sensor with the most residents stops.
    BusiestSensorDies,
    SensorsRepaired,
    /// Replaces this percentage of the sensors and relays with the new version, if they are old.
    Upgrade(u8),
    /// Every region restarts, which only HTTP objects notice.
    GridRoll,
}

impl Scenario {
    pub const ALL: [Self; 8] = [
        Self::CollectorOffline,
        Self::CollectorReset,
        Self::Rush,
        Self::DeadSensor,
        Self::RollingUpgrade,
        Self::SplitCollector,
        Self::GridRoll,
        Self::GridRollWithoutBackoff,
    ];
    /// From the start of a run to the first incident.
    pub(crate) const LEAD_IN: Duration = Duration::from_secs(30);
    /// A run left alone keeps having its trouble.
    pub(crate) const REPEATS_EVERY: Duration = Duration::from_hours(6);

    /// Its name in links and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::CollectorOffline => "offline",
            Self::CollectorReset => "reset",
            Self::Rush => "rush",
            Self::DeadSensor => "dead-sensor",
            Self::RollingUpgrade => "upgrade",
            Self::SplitCollector => "split",
            Self::GridRoll => "grid-roll",
            Self::GridRollWithoutBackoff => "grid-roll-no-backoff",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|scenario| scenario.name() == name)
    }

    /// The transport it makes sense on, if only one.
    pub fn needs(self) -> Option<Transport> {
        match self {
            Self::SplitCollector => Some(Transport::Mail),
            Self::GridRoll | Self::GridRollWithoutBackoff => Some(Transport::Http),
            _ => None,
        }
    }

    /// Its incidents, each with its time after the first.
    pub(crate) fn script(self) -> Vec<(Duration, Incident)> {
        let script = match self {
            Self::CollectorOffline => vec![(0, Incident::Offline), (15, Incident::Online)],
            Self::CollectorReset => vec![(0, Incident::Reset)],
            Self::Rush => vec![(0, Incident::Rush)],
            Self::DeadSensor => {
                vec![(0, Incident::BusiestSensorDies), (25, Incident::SensorsRepaired)]
            }
            Self::RollingUpgrade => {
                (1..=20).map(|step| (step - 1, Incident::Upgrade(step * 5))).collect()
            }
            // The collectors are split from the start.
            Self::SplitCollector => Vec::new(),
            Self::GridRoll | Self::GridRollWithoutBackoff => vec![(0, Incident::GridRoll)],
        };
        script
            .into_iter()
            .map(|(minute, incident): (u8, _)| (Duration::from_mins(minute.into()), incident))
            .collect()
    }
}
