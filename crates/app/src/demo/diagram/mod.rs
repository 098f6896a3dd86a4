//! The Network view's diagram as plain data: a row of stages, each followed by a connection.

mod http;
mod mail;
mod sensors;

use islewatch_sim::http::ScriptState;
use islewatch_sim::{Network, Packet, Simulation, Transport, Version};

/// So that a large layout fits its box.
const MOST_DOTS: usize = 100;

/// One box of the diagram.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    /// Names it to styles and tests.
    pub name: &'static str,
    pub title: &'static str,
    /// Says in words what the drawing shows.
    pub figure: String,
    pub is_troubled: bool,
    pub drawing: StageDrawing,
    /// Whether it has the collector's dump, which can be read in full.
    pub holds_dump: bool,
    pub about: String,
}

/// The small picture inside a stage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StageDrawing {
    Sensors(Vec<Dot>),
    /// Some scripts' states, and how many of all are in each.
    Scripts(Vec<ScriptState>, [StateCount; 4]),
    /// Places for waiting work, each taken or free.
    Trays(Vec<Lane<Vec<bool>>>),
    /// Mail scripts, each busy or free.
    Racks(Vec<Lane<Vec<bool>>>),
    Dials(Vec<Lane<Dial>>),
    Caches(Vec<CacheAge>),
    /// The total on each screen.
    Screens(Vec<String>),
}

/// One collector's share of a drawing. A split collector's label names its group.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lane<T> {
    pub label: String,
    pub content: T,
}

/// One sensor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dot {
    Dead,
    JustReported(Version),
    Occupied(Version),
    Empty(Version),
}

/// How many scripts are in one state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StateCount {
    pub state: ScriptState,
    pub label: &'static str,
    pub scripts: usize,
}

/// A collector that checks for mail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dial {
    /// How many it has a fresh report of.
    pub islands: usize,
    pub is_fast: bool,
}

/// A relay, and the age of what it serves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CacheAge {
    pub relay: String,
    pub version: Version,
    pub age: String,
    /// 100 once the age is a sign of trouble.
    pub percent: u32,
}

/// What follows a stage. The last one leads back.
#[derive(Clone, Copy)]
pub enum Arrow {
    /// Packets travel along it.
    Wire { name: &'static str, label: &'static str, carries: fn(&Packet) -> bool },
    /// Within one object. It is broken while the collector is offline, if it needs that.
    Inner { name: &'static str, needs_collector: bool },
}

/// The stages as they stand. A network always has the same ones.
pub fn stages(simulation: &Simulation) -> Vec<Stage> {
    match simulation.network() {
        Network::Mail(network) => mail::stages(network, simulation),
        Network::Http(network) => http::stages(network, simulation),
    }
}

/// One for each stage.
pub fn connections(transport: Transport) -> &'static [Arrow] {
    match transport {
        Transport::Mail => &mail::ARROWS,
        Transport::Http => &http::ARROWS,
    }
}

/// `total` places, of which the first `taken` are.
fn tray(taken: usize, total: usize) -> Vec<bool> {
    (0..total).map(|place| place < taken).collect()
}

/// As many as fit a box, evenly spread.
fn evenly_spread<T>(all: impl ExactSizeIterator<Item = T>) -> impl Iterator<Item = T> {
    let stride = all.len().div_ceil(MOST_DOTS).max(1);
    all.step_by(stride)
}
