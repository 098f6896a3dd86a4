//! The diagram of the 2008 mail network.

use std::time::Duration;

use islewatch_sim::mail::{HUDS_PER_RELAY, INBOX_SIZE, MAIL_SCRIPTS, MailNetwork, Relay, Station};
use islewatch_sim::{Displayed, Node, PacketKind, Simulation};

use super::{Arrow, CacheAge, Dial, Lane, Stage, StageDrawing, sensors, tray};
use crate::text;

/// A relay has missed more than two answers by then.
const OLD_CACHE: Duration = Duration::from_secs(100);

pub(super) const ARROWS: [Arrow; 6] = [
    Arrow::Wire {
        name: "reports",
        label: text!(network_wire_reports),
        carries: |packet| packet.kind == PacketKind::Report,
    },
    Arrow::Inner { name: "reading", needs_collector: true },
    Arrow::Inner { name: "handing", needs_collector: true },
    Arrow::Wire {
        name: "dumps",
        label: text!(network_wire_dumps),
        carries: |packet| packet.kind == PacketKind::Dump,
    },
    Arrow::Wire {
        name: "readings",
        label: text!(network_wire_readings),
        carries: |packet| packet.kind == PacketKind::Reading,
    },
    Arrow::Wire {
        name: "back",
        label: text!(network_wire_queries),
        carries: |packet| packet.kind == PacketKind::Query,
    },
];

pub(super) fn stages(mail: &MailNetwork, simulation: &Simulation) -> Vec<Stage> {
    vec![
        sensors::stage(simulation, text!(network_sensors_mail_about)),
        inbox(&mail.stations, simulation),
        collector(&mail.stations, simulation),
        mail_scripts(&mail.stations, simulation),
        relays(&mail.relays, simulation),
        huds(mail.relays.len() * HUDS_PER_RELAY, simulation),
    ]
}

fn inbox(stations: &[Station], simulation: &Simulation) -> Stage {
    let waiting: usize = stations.iter().map(Station::waiting).sum();
    let bounced: u64 = stations.iter().map(|station| station.bounced).sum();
    let trays = lanes(stations, simulation, |station| tray(station.waiting(), INBOX_SIZE));
    Stage {
        name: "inbox",
        title: text!(network_inbox),
        figure: text!(network_inbox_figure, waiting, bounced),
        is_troubled: stations.iter().any(|station| station.waiting() == INBOX_SIZE),
        drawing: StageDrawing::Trays(trays),
        holds_dump: false,
        about: text!(network_inbox_about, size = INBOX_SIZE),
    }
}

fn collector(stations: &[Station], simulation: &Simulation) -> Stage {
    let online = stations.iter().filter(|station| station.online);
    let dial = |station: &Station| Dial {
        islands: station.dump(simulation.now()).sections.iter().flatten().flatten().count(),
        is_fast: station.is_checking_fast(),
    };
    Stage {
        name: "collector",
        title: text!(network_collector),
        figure: match online.map(Station::checks_every).min() {
            Some(every) => text!(network_collector_checks, seconds = every.as_secs_f64()),
            None => text!(network_stage_offline).into(),
        },
        is_troubled: !simulation.is_online(),
        drawing: StageDrawing::Dials(lanes(stations, simulation, dial)),
        holds_dump: true,
        about: text!(network_collector_about).into(),
    }
}

fn mail_scripts(stations: &[Station], simulation: &Simulation) -> Stage {
    let racks = lanes(stations, simulation, |it| it.busy_scripts(simulation.now()).to_vec());
    let busy = racks.iter().flat_map(|rack| &rack.content).filter(|&&is_busy| is_busy).count();
    Stage {
        name: "scripts",
        title: text!(network_mail_scripts),
        figure: text!(network_mail_scripts_busy, busy, total = stations.len() * MAIL_SCRIPTS),
        is_troubled: false,
        drawing: StageDrawing::Racks(racks),
        holds_dump: false,
        about: text!(network_mail_scripts_about).into(),
    }
}

fn relays(relays: &[Relay], simulation: &Simulation) -> Stage {
    let age_of = |relay: &Relay| relay.cached_at().map(|at| simulation.now().since(at));
    let cache = |(index, relay): (usize, &Relay)| {
        let age = age_of(relay);
        let share = age.unwrap_or_default().div_duration_f32(OLD_CACHE).min(1.0);
        CacheAge {
            relay: text!(network_node_relay, number = index + 1),
            version: relay.version,
            age: age.map_or(text!(network_no_cache).into(), text::duration),
            percent: (100.0 * share) as u32,
        }
    };
    let boards_age = relays.first().and_then(age_of);
    Stage {
        name: "relays",
        title: text!(network_relays),
        figure: match boards_age {
            Some(age) => text!(network_relays_age, age = text::duration(age)),
            None => text!(network_no_cache).into(),
        },
        is_troubled: boards_age.is_some_and(|age| age > OLD_CACHE),
        drawing: StageDrawing::Caches(relays.iter().enumerate().map(cache).collect()),
        holds_dump: false,
        about: text!(network_relays_about).into(),
    }
}

fn huds(huds: usize, simulation: &Simulation) -> Stage {
    let total = |hud: usize| {
        let reading =
            simulation.log().of(PacketKind::Reading).find(|it| it.to == Node::Hud(hud))?;
        Some(Displayed::from_text(&reading.text, simulation.layout())?.residents.to_string())
    };
    let screens = (0..huds).map(|hud| total(hud).unwrap_or_default());
    Stage {
        name: "huds",
        title: text!(network_huds),
        figure: text!(network_true_total, residents = simulation.true_residents()),
        is_troubled: false,
        drawing: StageDrawing::Screens(screens.collect()),
        holds_dump: false,
        about: text!(network_huds_about).into(),
    }
}

fn lanes<T>(
    stations: &[Station],
    simulation: &Simulation,
    content: impl Fn(&Station) -> T,
) -> Vec<Lane<T>> {
    let label = |station: &Station| match &simulation.layout().groups()[station.sections.clone()] {
        _ if stations.len() == 1 => String::new(),
        [only] => only.name.to_string(),
        _ => text!(network_other_groups).into(),
    };
    stations.iter().map(|it| Lane { label: label(it), content: content(it) }).collect()
}
