//! The first stage of either network.

use std::time::Duration;

use islewatch_sim::{Crowd, Node, PacketKind, Sensor, Simulation, Version};

use super::{Dot, Stage, StageDrawing, evenly_spread};
use crate::text;

/// How long a sensor stays marked after it has reported.
const MARKED_FOR: Duration = Duration::from_secs(4);

pub(super) fn stage(simulation: &Simulation, about: &str) -> Stage {
    let dead = simulation.sensors().find(|(sensor, _)| !sensor.alive);
    let old = simulation.sensors().filter(|(sensor, _)| sensor.version == Version::Old).count();
    Stage {
        name: "sensors",
        title: text!(network_sensors),
        figure: match dead {
            Some((sensor, _)) => text!(network_sensors_dead, island = sensor.island.name),
            None => text!(network_sensors_working, new = simulation.sensors().len() - old, old),
        },
        is_troubled: dead.is_some(),
        drawing: StageDrawing::Sensors(dots(simulation)),
        holds_dump: false,
        about: about.into(),
    }
}

fn dots(simulation: &Simulation) -> Vec<Dot> {
    let reports = simulation.log().of(PacketKind::Report);
    let recent = reports.take_while(|report| simulation.now().since(report.sent) < MARKED_FOR);
    let just_reported: Vec<Node> = recent.map(|report| report.from).collect();
    let dot = |(index, (sensor, crowd)): (usize, (&Sensor, Crowd))| {
        if !sensor.alive {
            Dot::Dead
        } else if just_reported.contains(&Node::Sensor(index)) {
            Dot::JustReported(sensor.version)
        } else if crowd.residents > 0 {
            Dot::Occupied(sensor.version)
        } else {
            Dot::Empty(sensor.version)
        }
    };
    evenly_spread(simulation.sensors().enumerate()).map(dot).collect()
}
