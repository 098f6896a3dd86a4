//! The diagram of the 2008 mail network.

use std::time::Duration;

use islewatch_core::words::span;
use islewatch_sim::mail::{HUDS_PER_RELAY, INBOX_SIZE, MAIL_SCRIPTS, MailNetwork, Station};
use islewatch_sim::{Kind, Network, Node, Simulation, Version, residents_in};
use leptos::prelude::*;

use super::reader::DumpButton;
use super::sensors::Sensors;
use super::stage::{Cells, Stage, gauge};
use super::wire::{Link, Wire};
use super::words::truth;
use crate::demo::Demo;

/// A relay has missed more than two answers by then.
const OLD_CACHE: Duration = Duration::from_secs(100);

#[component]
pub fn MailDiagram() -> impl IntoView {
    let offline = of_mail(|mail, _| mail.stations.iter().any(|station| !station.online));
    view! {
        <div class="diagram mail" class:split=of_mail(|mail, _| mail.stations.len() > 1)>
            <Sensors about="Each counts the avatars on its island, and mails a report every 3 to 4 minutes." />
            <Wire name="reports" label="NOTIFY" carries=|it| it.kind == Kind::Report />
            <Inbox />
            <Link name="reading" broken=offline />
            <Collector offline />
            <Link name="handing" broken=offline />
            <MailScripts />
            <Wire name="dumps" label="dump" carries=|it| it.kind == Kind::Dump />
            <Relays />
            <Wire name="readings" label="cache" carries=|it| it.kind == Kind::Reading />
            <Huds />
            <Wire name="back" label="QUERY ALL, every 30 s" carries=|it| it.kind == Kind::Query />
        </div>
    }
}

#[component]
fn Inbox() -> impl IntoView {
    let figure = of_mail(|mail, _| {
        let waiting: usize = mail.stations.iter().map(Station::waiting).sum();
        match mail.stations.iter().map(|station| station.bounced).sum() {
            0u64 => format!("{waiting} waiting"),
            bounced => format!("{waiting} waiting · {bounced}\u{a0}bounced"),
        }
    });
    let troubled =
        of_mail(|mail, _| mail.stations.iter().any(|station| station.waiting() == INBOX_SIZE));
    let about = "Holds 100 mails, even while the collector is down. The rest bounce.";
    view! {
        <Stage name="inbox" title="Inbox" figure troubled about>
            {per_station(|station| {
                let states = of_station(station, |it, _| gauge(it.waiting(), INBOX_SIZE));
                view! { <Cells shape="tray" states /> }
            })}
        </Stage>
    }
}

#[component]
fn Collector(offline: Memo<bool>) -> impl IntoView {
    let figure = of_mail(|mail, _| {
        let online = mail.stations.iter().filter(|station| station.online);
        let fastest = online.map(Station::checks_every).min();
        fastest.map_or("Offline".into(), |it| format!("Every {} s", it.as_millis() as f32 / 1000.0))
    });
    let dial = |station| {
        let held = of_station(station, |it, simulation| {
            it.dump(simulation.now()).sections.iter().flatten().flatten().count()
        });
        let fast = of_station(station, |it, _| it.is_checking_fast());
        view! { <p class="dial" class:fast=fast><b>{held}</b> " islands"</p> }
    };
    let about = "Checks for mail, faster while it is coming, and keeps the latest counts.";
    view! {
        <Stage name="collector" title="Collector" figure troubled=offline about>
            {per_station(dial)}
            <DumpButton />
        </Stage>
    }
}

#[component]
fn MailScripts() -> impl IntoView {
    let figure = of_mail(|mail, simulation| {
        let scripts =
            mail.stations.iter().flat_map(|station| station.busy_scripts(simulation.now()));
        format!(
            "{} of {} busy",
            scripts.filter(|&busy| busy).count(),
            mail.stations.len() * MAIL_SCRIPTS
        )
    });
    let about = "Each sleeps 20 s after sending. They take turns, so the collector never waits.";
    view! {
        <Stage name="scripts" title="Mail scripts" figure about>
            {per_station(|station| {
                let states = of_station(station, |it, simulation| {
                    it.busy_scripts(simulation.now()).map(|busy| if busy { "lit" } else { "" }).to_vec()
                });
                view! { <Cells shape="rack" states /> }
            })}
        </Stage>
    }
}

#[component]
fn Relays() -> impl IntoView {
    let age_of = |relay: usize| {
        of_mail(move |mail, simulation| {
            Some(simulation.now().since(mail.relays[relay].cached_at()?))
        })
    };
    let in_words = |age: Memo<Option<Duration>>| age.get().map_or("no cache".into(), span);
    let first = age_of(0);
    let row = move |relay: usize| {
        let (age, is_old) =
            (age_of(relay), of_mail(move |mail, _| mail.relays[relay].version == Version::Old));
        let filled =
            move || age.get().unwrap_or_default().div_duration_f32(OLD_CACHE).min(1.0).to_string();
        view! {
            <li style=("--filled", filled)>
                <span>"Relay " {relay + 1} <small>{move || if is_old.get() { " old" } else { "" }}</small></span>
                <b>{move || in_words(age)}</b>
            </li>
        }
    };
    let figure = Signal::derive(move || format!("Cache {} old", in_words(first)));
    let troubled = Signal::derive(move || first.get() > Some(OLD_CACHE));
    let about = "Serve the last dump they got, however old it grows. The board reads Relay 1.";
    let relays = of_mail(|mail, _| mail.relays.len()).get_untracked();
    view! {
        <Stage name="relays" title="Relays" figure troubled about>
            <ul class="caches">{(0..relays).map(row).collect_view()}</ul>
        </Stage>
    }
}

#[component]
fn Huds() -> impl IntoView {
    let huds = of_mail(|mail, _| mail.relays.len() * HUDS_PER_RELAY).get_untracked();
    let demo = Demo::current();
    let screen = move |hud: usize| {
        let text = demo.figure(move |simulation| {
            let reading = simulation.log().of(Kind::Reading).find(|it| it.to == Node::Hud(hud));
            Some((reading?.text.clone(), simulation.layout().clone()))
        });
        let residents = move || text.get().and_then(|(text, layout)| residents_in(&text, &layout));
        view! { <li>{residents}</li> }
    };
    let figure = demo.figure(truth);
    let about = "What mentors wear. Each shows the total of residents that its relay last gave it.";
    view! {
        <Stage name="huds" title="HUDs" figure about>
            <ul class="screens">{(0..huds).map(screen).collect_view()}</ul>
        </Stage>
    }
}

/// One picture for each collector. Split ones are labelled with their groups.
fn per_station<V: IntoView>(picture: impl Fn(usize) -> V) -> impl IntoView {
    let labels: Memo<Vec<String>> = of_mail(|mail, simulation| {
        let label =
            |station: &Station| match &simulation.layout().groups()[station.sections.clone()] {
                [only] => only.name.clone(),
                _ => "Rest".into(),
            };
        mail.stations.iter().map(label).collect()
    });
    let lane = |(station, label)| view! { <div class="lane"><small>{label}</small> {picture(station)}</div> };
    labels.get_untracked().into_iter().enumerate().map(lane).collect_view()
}

/// A figure of the mail network. It is blank for the instant in which another takes its place.
fn of_mail<T: Default + PartialEq + Send + Sync + 'static>(
    read: impl Fn(&MailNetwork, &Simulation) -> T + Send + Sync + 'static,
) -> Memo<T> {
    Demo::current().figure(move |simulation| match simulation.network() {
        Network::Mail(mail) => read(mail, simulation),
        Network::Http(_) => T::default(),
    })
}

fn of_station<T: Default + PartialEq + Send + Sync + 'static>(
    station: usize,
    read: fn(&Station, &Simulation) -> T,
) -> Memo<T> {
    of_mail(move |mail, simulation| {
        mail.stations.get(station).map(|it| read(it, simulation)).unwrap_or_default()
    })
}
