//! What the view calls the things in the simulation.

use islewatch_core::Moment;
use islewatch_sim::{Kind, Message, Network, Node, START, Simulation};

pub fn kind_name(kind: Kind) -> &'static str {
    match kind {
        Kind::Report => "Report",
        Kind::Query => "Query",
        Kind::Dump => "Dump",
        Kind::Reading => "Cache",
        Kind::Registration => "Registration",
        Kind::Notice => "Notice",
        Kind::Refusal => "Refusal",
    }
}

/// `HI 217 → Inbox`.
pub fn route(message: &Message, simulation: &Simulation) -> String {
    let island =
        |index| simulation.sensors().nth(index).map_or("", |(sensor, _)| &sensor.island.name);
    let of_station = |part: &str, index: usize| match simulation.network() {
        Network::Mail(mail) if mail.stations.len() > 1 => format!("{part} {}", index + 1),
        _ => part.into(),
    };
    let name = |node| match node {
        Node::Sensor(index) => island(index).into(),
        Node::Region(_) => "Region".into(),
        Node::Inbox(index) => of_station("Inbox", index),
        Node::Collector(index) => of_station("Collector", index),
        Node::MailScript(script) => format!("Script {}", script + 1),
        Node::Relay(index) => format!("Relay {}", index + 1),
        Node::Hud(index) => format!("HUD {}", index + 1),
        Node::Server => "Server".into(),
        Node::Owner => "Its owner".into(),
    };
    let verb = if message.kind == Kind::Refusal { "refuses" } else { "→" };
    format!("{} {verb} {}", name(message.from), name(message.to))
}

/// The time since the run began: `0:04:30`, or `2d 3:04:30`.
pub fn elapsed(moment: Moment) -> String {
    let (sign, seconds) =
        if moment < START { ("−", START.since(moment)) } else { ("", moment.since(START)) };
    let seconds = seconds.as_secs();
    let days = if seconds < 86_400 { String::new() } else { format!("{}d ", seconds / 86_400) };
    format!("{sign}{days}{}:{:02}:{:02}", seconds / 3600 % 24, seconds / 60 % 60, seconds % 60)
}

/// What a screen would show if it knew everything at once.
pub fn truth(simulation: &Simulation) -> String {
    format!("True total: {}", simulation.true_residents())
}
