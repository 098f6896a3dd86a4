//! The diagram of the HTTP network.

use islewatch_sim::http::{HttpNetwork, LONGEST_BACKLOG, ScriptState};
use islewatch_sim::{Node, Simulation};

use super::{Arrow, Lane, Stage, StageDrawing, StateCount, evenly_spread, sensors, tray};
use crate::text;

pub(super) const ARROWS: [Arrow; 4] = [
    Arrow::Inner { name: "counting", needs_collector: false },
    Arrow::Wire {
        name: "requests",
        label: text!(network_wire_requests),
        carries: |packet| packet.to == Node::Server,
    },
    Arrow::Inner { name: "serving", needs_collector: true },
    Arrow::Wire {
        name: "back",
        label: text!(network_wire_responses),
        carries: |packet| packet.from == Node::Server,
    },
];

pub(super) fn stages(http: &HttpNetwork, simulation: &Simulation) -> Vec<Stage> {
    vec![
        sensors::stage(simulation, text!(network_sensors_http_about)),
        scripts(http),
        server(http, simulation),
        dashboard(simulation),
    ]
}

fn scripts(http: &HttpNetwork) -> Stage {
    let states = || http.objects.iter().map(|object| object.state);
    let counts = [
        (ScriptState::RegionDown, text!(network_region_down)),
        (ScriptState::GettingUrl, text!(network_getting_url)),
        (ScriptState::Registering, text!(network_registering)),
        (ScriptState::Operational, text!(network_operational)),
    ]
    .map(|(state, label)| {
        let scripts = states().filter(|&it| it == state).count();
        StateCount { state, label, scripts }
    });
    let registered = http.registered();
    let retrying = http.objects.iter().filter(|object| object.backing_off).count();
    Stage {
        name: "objects",
        title: text!(network_objects),
        figure: text!(network_objects_figure, registered, retrying),
        // One or two are always between URLs, which is no trouble.
        is_troubled: registered * 10 < http.objects.len() * 9,
        drawing: StageDrawing::Scripts(evenly_spread(states()).collect(), counts),
        holds_dump: false,
        about: text!(network_objects_about).into(),
    }
}

fn server(http: &HttpNetwork, simulation: &Simulation) -> Stage {
    let server = &http.server;
    let share = server.backlog(simulation.now()).div_duration_f32(LONGEST_BACKLOG);
    let percent = ((100.0 * share).ceil() as usize).min(100);
    let backlog = Lane { label: String::new(), content: tray(percent, 100) };
    Stage {
        name: "server",
        title: text!(network_server),
        figure: if server.online {
            text!(network_server_load, percent, refused = server.refused)
        } else {
            text!(network_stage_offline).into()
        },
        is_troubled: !server.online || percent == 100,
        drawing: StageDrawing::Trays(vec![backlog]),
        holds_dump: true,
        about: text!(network_server_about, backlog = text::duration(LONGEST_BACKLOG)),
    }
}

fn dashboard(simulation: &Simulation) -> Stage {
    let total = if simulation.is_online() {
        simulation.dump().residents().to_string()
    } else {
        text!(network_unknown_total).into()
    };
    Stage {
        name: "dashboard",
        title: text!(network_dashboard),
        figure: text!(network_true_total, residents = simulation.true_residents()),
        is_troubled: !simulation.is_online(),
        drawing: StageDrawing::Screens(vec![total]),
        holds_dump: false,
        about: text!(network_dashboard_about).into(),
    }
}
