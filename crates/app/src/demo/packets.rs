//! The simulation's packets in words. The page calls them messages.

use islewatch_core::Moment;
use islewatch_sim::{Network, Node, Packet, PacketKind, START, Simulation, Transport};

use crate::text;

const EXCERPT_CHARS: usize = 80;

/// One line in the list of messages.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PacketRow {
    pub packet: Packet,
    pub sent: String,
    pub route: String,
    pub excerpt: String,
}

/// A text of the simulation in full, as a dialog shows it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ExactText {
    pub title: String,
    pub details: String,
    pub text: String,
}

impl ExactText {
    pub fn of_packet(packet: &Packet, simulation: &Simulation) -> Self {
        let (kind, route) = (kind_label(packet.kind), route(packet, simulation));
        let (time, length) = (elapsed(packet.sent), packet.text.chars().count());
        Self {
            title: text!(network_message_title, kind, route),
            details: text!(network_message_details, time, length),
            text: packet.text.to_string(),
        }
    }

    /// What the collector holds now.
    pub fn of_dump(simulation: &Simulation) -> Self {
        let text = simulation.dump().to_string();
        let (time, length) = (elapsed(simulation.now()), text.chars().count());
        let details = text!(network_dump_details, time, length);
        Self { title: text!(network_dump_title).into(), details, text }
    }
}

/// The latest packets of one kind, or of all, newest first.
pub fn latest_packets(
    simulation: &Simulation,
    only: Option<PacketKind>,
    most: usize,
) -> Vec<PacketRow> {
    let row = |packet: &Packet| PacketRow {
        packet: packet.clone(),
        sent: elapsed(packet.sent),
        route: route(packet, simulation),
        excerpt: packet.body().chars().take(EXCERPT_CHARS).collect(),
    };
    let latest = simulation.log().latest().into_iter();
    latest
        .filter(|packet| only.is_none_or(|kind| kind == packet.kind))
        .take(most)
        .map(row)
        .collect()
}

/// The kinds of packet that a network carries.
pub fn kinds_on(transport: Transport) -> &'static [PacketKind] {
    use PacketKind::*;
    match transport {
        Transport::Mail => &[Report, Query, Dump, Reading, Notice, Refusal],
        Transport::Http => &[Report, Registration, Notice, Refusal],
    }
}

pub fn kind_label(kind: PacketKind) -> &'static str {
    match kind {
        PacketKind::Report => text!(network_kind_report),
        PacketKind::Query => text!(network_kind_query),
        PacketKind::Dump => text!(network_kind_dump),
        PacketKind::Reading => text!(network_kind_reading),
        PacketKind::Registration => text!(network_kind_registration),
        PacketKind::Notice => text!(network_kind_notice),
        PacketKind::Refusal => text!(network_kind_refusal),
    }
}

/// The time since the run began: `0:04:30`, `2d 3:04:30`, or `−0:01:00` before it.
pub fn elapsed(moment: Moment) -> String {
    let sign = if moment < START { "−" } else { "" };
    let seconds = moment.millis().abs_diff(START.millis()) / 1000;
    let (hours, minutes) = (seconds / 3600 % 24, seconds / 60 % 60);
    let time = format!("{sign}{hours}:{minutes:02}:{:02}", seconds % 60);
    match seconds / 86_400 {
        0 => time,
        days => text!(network_elapsed_days, days, time),
    }
}

/// `HI 217 → Inbox`.
fn route(packet: &Packet, simulation: &Simulation) -> String {
    let [from, to] = [packet.from, packet.to].map(|node| node_name(node, simulation));
    match packet.kind {
        PacketKind::Refusal => text!(network_route_refused, from, to),
        _ => text!(network_route, from, to),
    }
}

fn node_name(node: Node, simulation: &Simulation) -> String {
    let is_split = matches!(simulation.network(), Network::Mail(mail) if mail.stations.len() > 1);
    match node {
        Node::Sensor(index) => {
            let sensor = simulation.sensors().nth(index);
            sensor.map(|(sensor, _)| sensor.island.name.to_string()).unwrap_or_default()
        }
        Node::Region(_) => text!(network_node_region).into(),
        Node::Inbox(index) if is_split => text!(network_node_inbox, number = index + 1),
        Node::Inbox(_) => text!(network_inbox).into(),
        Node::Collector(index) if is_split => text!(network_node_collector, number = index + 1),
        Node::Collector(_) => text!(network_collector).into(),
        Node::MailScript(index) => text!(network_node_script, number = index + 1),
        Node::Relay(index) => text!(network_node_relay, number = index + 1),
        Node::Hud(index) => text!(network_node_hud, number = index + 1),
        Node::Server => text!(network_server).into(),
        Node::Owner => text!(network_node_owner).into(),
    }
}
