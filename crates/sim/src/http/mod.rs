//! The HTTP network: each sensor gets a URL, registers it, and then reports whenever its count changes.

mod object;
mod server;
mod throttle;

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use islewatch_core::Moment;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

pub use object::{Object, ScriptState};
pub use server::{LONGEST_BACKLOG, Server};

use crate::event_queue::EventQueue;
use crate::packet::{Node, PacketKind};
use crate::scenario::{Incident, Scenario};
use crate::seeded_rng::{RngStream, SeededRng};
use crate::setup::Setup;
use crate::world::World;
use object::Setback;
use server::{Request, Response};

const LATENCY: Range<Duration> = Duration::from_millis(100)..Duration::from_millis(400);
/// A sensor scans every 10 s, so it sees a change within that time.
const SCANS_EVERY: Duration = Duration::from_secs(10);
const URL_DENIED: f64 = 0.08;
/// The objects are first rezzed one by one, over this long.
const REZZING_TAKES: Duration = Duration::from_mins(3);
/// How often, on average, an object changes region or owner.
const MOVES_EVERY: Duration = Duration::from_hours(72);
const ROLL_WAVES: usize = 2;
const BETWEEN_WAVES: Duration = Duration::from_mins(2);
const RESTART_TAKES: Range<Duration> = Duration::from_secs(60)..Duration::from_secs(80);

/// The objects, the server, and the requests between them.
pub struct HttpNetwork {
    /// One for each sensor.
    pub objects: Vec<Object>,
    pub server: Server,
    queue: EventQueue<(usize, Event)>,
    rng: SeededRng,
}

enum Event {
    RegionStops,
    RegionStarts,
    Moves,
    Scans,
    ReachesServer {
        turn: u32,
        request: Request,
    },
    Hears {
        turn: u32,
        response: Response,
    },
    /// The script's one timer: a first try, a retry, or the repeat of an unchanged count.
    Timer {
        turn: u32,
    },
}

impl HttpNetwork {
    pub(crate) fn new(world: &World, setup: &Setup) -> Self {
        let mut rng = SeededRng::new(setup.seed, RngStream::Http);
        let mut queue = EventQueue::new();
        let backs_off = setup.scenario != Some(Scenario::GridRollWithoutBackoff);
        for index in 0..world.sensors.len() {
            let rezzed = REZZING_TAKES * index as u32 / world.sensors.len() as u32;
            queue.plan(world.now + rezzed, (index, Event::Timer { turn: 0 }));
            queue.plan(setup.start + rng.wait(MOVES_EVERY), (index, Event::Moves));
        }
        let objects = world.sensors.iter().map(|_| Object::new(backs_off)).collect();
        Self { objects, server: Server::new(&world.layout, world.sensors.len()), queue, rng }
    }

    /// How many objects the server can reach.
    pub fn registered(&self) -> usize {
        self.objects.iter().filter(|object| object.state == ScriptState::Operational).count()
    }

    pub(crate) fn notice_change(&mut self, index: usize, now: Moment) {
        if !std::mem::replace(&mut self.objects[index].scan_planned, true) {
            self.queue.plan(now + self.rng.up_to(SCANS_EVERY), (index, Event::Scans));
        }
    }

    pub(crate) fn apply(&mut self, incident: Incident, world: &World) {
        match incident {
            Incident::Offline | Incident::Online => {
                self.server.online = incident == Incident::Online
            }
            Incident::Reset => self.server.reset(),
            Incident::GridRoll => {
                for index in 0..self.objects.len() {
                    let stops = world.now + BETWEEN_WAVES * (index % ROLL_WAVES) as u32;
                    self.queue.plan(stops, (index, Event::RegionStops));
                    self.queue
                        .plan(stops + self.rng.within(RESTART_TAKES), (index, Event::RegionStarts));
                }
            }
            _ => {}
        }
    }

    pub(crate) fn next_due(&self) -> Moment {
        self.queue.next_due()
    }

    pub(crate) fn advance(&mut self, world: &mut World) {
        let Some((now, (index, event))) = self.queue.pop() else { return };
        let object = &mut self.objects[index];
        match event {
            Event::RegionStops => object.enter(ScriptState::RegionDown),
            Event::RegionStarts => self.enter(index, ScriptState::GettingUrl, world),
            Event::Moves => {
                if object.state != ScriptState::RegionDown {
                    self.enter(index, ScriptState::GettingUrl, world);
                }
                self.queue.plan(now + self.rng.wait(MOVES_EVERY), (index, Event::Moves));
            }
            Event::Scans => {
                object.scan_planned = false;
                if object.is_idle() && has_news(object, index, world) {
                    self.act(index, world);
                }
            }
            Event::ReachesServer { turn, request } => {
                let (response, ready) = self.server.handle(&request, now);
                self.queue.plan(
                    ready + self.rng.within(LATENCY),
                    (index, Event::Hears { turn, response }),
                );
            }
            Event::Hears { turn, response } if turn == object.turn => {
                self.hear(index, response, world)
            }
            Event::Timer { turn } if turn == object.turn => self.act(index, world),
            Event::Hears { .. } | Event::Timer { .. } => {}
        }
    }

    fn enter(&mut self, index: usize, state: ScriptState, world: &mut World) {
        self.objects[index].enter(state);
        self.act(index, world);
    }

    /// Does what the object's state calls for.
    fn act(&mut self, index: usize, world: &mut World) {
        let (object, sensor) = (&mut self.objects[index], &world.sensors[index]);
        object.backing_off = false;
        match object.state {
            ScriptState::RegionDown => {}
            _ if !sensor.alive => self.set_timer(index, world.now + sensor.period),
            ScriptState::GettingUrl if self.rng.chance(URL_DENIED) => {
                world.note(
                    PacketKind::Refusal,
                    Node::Region(index),
                    Node::Sensor(index),
                    "URL_REQUEST_DENIED",
                );
                self.retry(index, Setback::Failed, world.now);
            }
            ScriptState::GettingUrl => {
                object.url = format!("http://simhost.example:12046/cap/{}", self.rng.key());
                world.note(
                    PacketKind::Notice,
                    Node::Region(index),
                    Node::Sensor(index),
                    format!("URL_REQUEST_GRANTED\n{}", object.url),
                );
                self.enter(index, ScriptState::Registering, world);
            }
            ScriptState::Registering => self.call(index, Request::Register, world),
            ScriptState::Operational => {
                let report = world.report(index);
                object.last_reported = Some(report.count);
                self.call(index, Request::Report(report.to_string().into()), world);
            }
        }
    }

    fn call(&mut self, index: usize, request: Request, world: &mut World) {
        let object = &mut self.objects[index];
        if !object.throttle.admit(world.now) {
            world.note(
                PacketKind::Refusal,
                Node::Region(index),
                Node::Sensor(index),
                "NULL_KEY (throttled)",
            );
            return self.retry(index, Setback::Throttled, world.now);
        }
        let (kind, text) = match &request {
            Request::Report(text) => (PacketKind::Report, Arc::clone(text)),
            Request::Register => (
                PacketKind::Registration,
                format!("POST /register?{}", utf8_percent_encode(&object.url, NON_ALPHANUMERIC))
                    .into(),
            ),
        };
        world.note(kind, Node::Sensor(index), Node::Server, text);
        object.calling = true;
        object.turn += 1;
        let arrives = world.now + self.rng.within(LATENCY);
        self.queue.plan(arrives, (index, Event::ReachesServer { turn: object.turn, request }));
    }

    fn hear(&mut self, index: usize, response: Response, world: &mut World) {
        let object = &mut self.objects[index];
        let setback = match response {
            Response::Ok if object.state == ScriptState::Registering => {
                world.note(
                    PacketKind::Notice,
                    Node::Server,
                    Node::Sensor(index),
                    response.to_string(),
                );
                return self.enter(index, ScriptState::Operational, world);
            }
            Response::Ok => {
                object.enter(ScriptState::Operational);
                if has_news(object, index, world) {
                    self.notice_change(index, world.now);
                }
                return self.set_timer(index, world.now + world.sensors[index].period);
            }
            Response::TooManyRequests { retry_after } => Setback::AskedToWait(retry_after),
            Response::Unavailable => {
                object.throttle.note_server_error(world.now);
                Setback::Failed
            }
        };
        world.note(PacketKind::Refusal, Node::Server, Node::Sensor(index), response.to_string());
        self.retry(index, setback, world.now);
    }

    fn retry(&mut self, index: usize, setback: Setback, now: Moment) {
        let wait = self.objects[index].wait_after(setback, self.rng.fraction());
        self.set_timer(index, now + wait);
    }

    /// Replaces the timer that was running.
    fn set_timer(&mut self, index: usize, at: Moment) {
        let object = &mut self.objects[index];
        object.turn += 1;
        self.queue.plan(at, (index, Event::Timer { turn: object.turn }));
    }
}

fn has_news(object: &Object, index: usize, world: &World) -> bool {
    object.last_reported != Some(world.sensors[index].count(world.people.crowds[index]))
}
