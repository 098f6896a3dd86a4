use std::time::Duration;

use islewatch_sim::{Kind, Node, Simulation, Version};
use leptos::prelude::*;

use super::stage::{Cells, Stage, sample};
use crate::demo::Demo;

/// How long a sensor stays marked after it has reported.
const AFTERGLOW: Duration = Duration::from_secs(4);

/// The first stage of either network: a dot for each sensor.
#[component]
pub fn Sensors(about: &'static str) -> impl IntoView {
    let demo = Demo::current();
    let dead = demo.figure(|simulation| {
        simulation
            .sensors()
            .find(|(sensor, _)| !sensor.alive)
            .map(|(sensor, _)| sensor.island.name.clone())
    });
    let figure = demo.figure(move |simulation| {
        let old = simulation.sensors().filter(|(sensor, _)| sensor.version == Version::Old).count();
        let working = format!("{} new · {old} old", simulation.sensors().len() - old);
        dead.get().map_or(working, |island| format!("{island} is dead"))
    });
    view! {
        <Stage name="sensors" title="Sensors" figure troubled=Signal::derive(move || dead.get().is_some()) about>
            <Cells shape="dots" states=demo.figure(states) />
            <p class="cells key" aria-hidden="true">
                <i class="occupied" />"occupied"<i class="lit" />"sent"
            </p>
        </Stage>
    }
}

fn states(simulation: &Simulation) -> Vec<&'static str> {
    let recent = simulation
        .log()
        .of(Kind::Report)
        .take_while(|it| simulation.now().since(it.sent) < AFTERGLOW);
    let reporting: Vec<Node> = recent.map(|report| report.from).collect();
    sample(simulation.sensors().enumerate().map(|(index, (sensor, crowd))| {
        match (sensor.version, reporting.contains(&Node::Sensor(index)), crowd.residents > 0) {
            _ if !sensor.alive => "dead",
            (Version::New, true, _) => "lit",
            (Version::Old, true, _) => "old lit",
            (Version::New, false, true) => "occupied",
            (Version::Old, false, true) => "old occupied",
            (Version::New, false, false) => "",
            (Version::Old, false, false) => "old",
        }
    }))
}
