//! The last three quarters of an hour of the run.

use std::ops::Range;

use islewatch_core::history::{Span, second};
use islewatch_sim::{SAMPLE_EVERY, Sample, Transport};
use leptos::prelude::*;

use super::words::elapsed;
use crate::charts::{Canvas, Line, Look, Plot, Step};
use crate::demo::Demo;

struct Series {
    name: &'static str,
    color: &'static str,
    look: Look,
    value: fn(&Sample) -> Option<u32>,
}

const RESIDENTS: [Series; 2] = [
    Series {
        name: "True",
        color: "var(--text)",
        look: Look::Faint,
        value: |it| Some(it.true_residents),
    },
    Series {
        name: "Displayed",
        color: "var(--report)",
        look: Look::Solid,
        value: |it| it.displayed_residents,
    },
];
const REGISTRATIONS: [Series; 2] = [
    Series {
        name: "Objects registered",
        color: "var(--dump)",
        look: Look::Solid,
        value: |it| Some(it.registered),
    },
    Series {
        name: "Requests in 10 s",
        color: "var(--query)",
        look: Look::Solid,
        value: |it| Some(it.registrations),
    },
];

#[component]
pub fn Charts(transport: Transport) -> impl IntoView {
    let demo = Demo::current();
    let samples =
        Memo::new(move |_| demo.run.read().iter().flat_map(|run| run.samples()).copied().collect());
    view! {
        <div class="network-charts">
            {(transport == Transport::Http).then(|| view! { <Chart title="Registrations" series=&REGISTRATIONS samples /> })}
            <Chart title="Residents, true and displayed" series=&RESIDENTS samples />
        </div>
    }
}

#[component]
fn Chart(
    title: &'static str,
    series: &'static [Series; 2],
    samples: Memo<Vec<Sample>>,
) -> impl IntoView {
    let scale = Memo::new(move |_| scale(series, &samples.read()));
    let tick = move |of: fn(Range<u32>) -> u32| view! { <span>{move || of(scale.get())}</span> };
    let time = move |end: fn(&[Sample]) -> Option<&Sample>| {
        move || end(&samples.read()).map(|it| elapsed(it.at))
    };
    let figure = |value: Option<u32>| value.map_or("no report".into(), |it| it.to_string());
    let row = move |series: &'static Series| {
        view! {
            <tr>
                <th scope="row" style=("--hue", series.color)>{series.name}</th>
                <td>{move || figure(samples.read().last().and_then(series.value))}</td>
                <td>{move || figure(samples.read().iter().filter_map(series.value).min())}</td>
                <td>{move || figure(samples.read().iter().filter_map(series.value).max())}</td>
            </tr>
        }
    };
    view! {
        <section class="card">
            <h3>{title}</h3>
            <div class="graph">
                <p class="graph-scale">{tick(|it| it.end)} {tick(|it| it.start.midpoint(it.end))} {tick(|it| it.start)}</p>
                <Canvas plot=move || plot(series, &samples.read()) />
                <span>{time(<[_]>::first)}</span>
                <span>{time(<[_]>::last)}</span>
            </div>
            <table>
                <thead><tr><th scope="col"><span class="unseen">"Line"</span></th><th scope="col">"Now"</th><th scope="col">"Lowest"</th><th scope="col">"Peak"</th></tr></thead>
                <tbody>{series.each_ref().map(row)}</tbody>
            </table>
        </section>
    }
}

/// From the lowest value to the highest, in round steps so that it holds still while the lines move.
fn scale(series: &[Series], samples: &[Sample]) -> Range<u32> {
    const STEP: u32 = 20;
    let values = || series.iter().flat_map(|series| samples.iter().filter_map(series.value));
    let floor = |value: Option<u32>| value.unwrap_or(0) / STEP * STEP;
    floor(values().min())..floor(values().max()) + STEP
}

fn plot(series: &[Series], samples: &[Sample]) -> Plot {
    let scale = scale(series, samples);
    let line = |series: &Series| {
        let step = |sample| {
            Some(Step::new(span_of(sample), ((series.value)(sample)? - scale.start).into()))
        };
        Line {
            color: series.color,
            look: series.look,
            steps: samples.iter().filter_map(step).collect(),
        }
    };
    let ends = samples.first().zip(samples.last());
    let span = ends.map(|(first, last)| Span::new(span_of(first).from, span_of(last).to));
    Plot {
        span: span.unwrap_or_default(),
        top: scale.len() as f64,
        lines: series.iter().map(line).collect(),
    }
}

fn span_of(sample: &Sample) -> Span {
    Span::new(second(sample.at - SAMPLE_EVERY), second(sample.at))
}
