//! The diagram of the HTTP network.

use islewatch_sim::http::{HttpNetwork, LONGEST_BACKLOG, State};
use islewatch_sim::{Network, Node, Simulation};
use leptos::prelude::*;

use super::reader::DumpButton;
use super::sensors::Sensors;
use super::stage::{Cells, Stage, gauge, sample};
use super::wire::{Link, Wire};
use super::words::truth;
use crate::demo::Demo;

/// Each state of a script, with the class that draws it and its name.
const STATES: [(State, &str, &str); 4] = [
    (State::RegionDown, "dead", "Region down"),
    (State::GettingUrl, "asking", "Getting a URL"),
    (State::Registering, "registering", "Registering"),
    (State::Operational, "operational", "Operational"),
];

#[component]
pub fn HttpDiagram() -> impl IntoView {
    let offline = of_http(|http, _| !http.server.online);
    view! {
        <div class="diagram http">
            <Sensors about="Each counts the avatars on its island every 10 s, and reports when the count changes." />
            <Link name="counting" broken=false />
            <Scripts />
            <Wire name="requests" label="POST" carries=|it| it.to == Node::Server />
            <Server offline />
            <Link name="serving" broken=offline />
            <Dashboard offline />
            <Wire name="back" label="200 OK, or come back later" carries=|it| it.from == Node::Server />
        </div>
    }
}

#[component]
fn Scripts() -> impl IntoView {
    let figure = of_http(|http, _| {
        let waiting = http.objects.iter().filter(|object| object.backing_off).count();
        format!("{} registered · {waiting}\u{a0}to\u{a0}retry", http.registered())
    });
    let states = of_http(|http, _| {
        sample(http.objects.iter().map(|object| STATES[object.state as usize].1))
    });
    let row = |(state, class, name): (State, &'static str, &'static str)| {
        let objects =
            of_http(move |http, _| http.objects.iter().filter(|it| it.state == state).count());
        view! { <li><i class=class /> {name} <b>{objects}</b></li> }
    };
    let troubled = of_http(|http, _| http.registered() * 10 < http.objects.len() * 9);
    let about = "A restart takes an object’s URL away. It gets another and registers it, waiting twice as long after each failure.";
    view! {
        <Stage name="objects" title="Their scripts" figure troubled about>
            <Cells shape="dots" states />
            <ul class="cells states">{STATES.map(row)}</ul>
        </Stage>
    }
}

#[component]
fn Server(offline: Memo<bool>) -> impl IntoView {
    const CELLS: usize = 100;
    let load = of_http(|http, simulation| {
        let share = http.server.backlog(simulation.now()).div_duration_f32(LONGEST_BACKLOG);
        CELLS.min((share * CELLS as f32).ceil() as usize)
    });
    let figure = of_http(move |http, _| match http.server.online {
        true => format!("{} % full · {}\u{a0}refused", load.get(), http.server.refused),
        false => "Offline".into(),
    });
    let troubled = Signal::derive(move || offline.get() || load.get() == CELLS);
    let about = "Keeps each island’s latest count. With 6 s of work waiting, it refuses more.";
    view! {
        <Stage name="server" title="Server" figure troubled about>
            <Cells shape="tray" states=Memo::new(move |_| gauge(load.get(), CELLS)) />
            <DumpButton />
        </Stage>
    }
}

#[component]
fn Dashboard(offline: Memo<bool>) -> impl IntoView {
    let demo = Demo::current();
    let figure = demo.figure(truth);
    let shown = demo.figure(|simulation| simulation.dump().residents());
    let about = "Asks the server itself, so it knows within seconds when the server is down.";
    view! {
        <Stage name="dashboard" title="Dashboard" figure troubled=offline about>
            <ul class="screens"><li>{move || if offline.get() { "?".into() } else { shown.get().to_string() }}</li></ul>
        </Stage>
    }
}

/// A figure of the HTTP network. It is blank for the instant in which another takes its place.
fn of_http<T: Default + PartialEq + Send + Sync + 'static>(
    read: impl Fn(&HttpNetwork, &Simulation) -> T + Send + Sync + 'static,
) -> Memo<T> {
    Demo::current().figure(move |simulation| match simulation.network() {
        Network::Http(http) => read(http, simulation),
        Network::Mail(_) => T::default(),
    })
}
