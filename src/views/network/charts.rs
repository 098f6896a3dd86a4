//! The last three quarters of an hour of the run.

use islewatch_core::history::{Span, second};
use islewatch_sim::{SAMPLE_EVERY, Sample, Transport};
use leptos::prelude::*;

use super::words::elapsed;
use crate::charts::{Canvas, Line, Look, Plot, Step};
use crate::demo::Demo;

struct Series {
    name: &'static str,
    color: &'static str,
    value: fn(&Sample) -> Option<u32>,
}

/// The first of each chart's series is also shaded.
const RESIDENTS: [Series; 2] = [
    Series { name: "True", color: "var(--muted)", value: |it| Some(it.true_residents) },
    Series { name: "Displayed", color: "var(--report)", value: |it| it.displayed_residents },
];
const REGISTRATIONS: [Series; 2] = [
    Series { name: "Objects registered", color: "var(--dump)", value: |it| Some(it.registered) },
    Series { name: "Requests in 10 s", color: "var(--query)", value: |it| Some(it.registrations) },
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
    let plot = Memo::new(move |_| plot(series, &samples.read()));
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
                <span>{move || plot.read().top}</span>
                <Canvas plot=move || plot.get() />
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

fn plot([first, second]: &[Series; 2], samples: &[Sample]) -> Plot {
    let line = |series: &Series, look| {
        let step =
            |sample| Some(Step { span: span_of(sample), value: (series.value)(sample)?.into() });
        Line { color: series.color, look, steps: samples.iter().filter_map(step).collect() }
    };
    let ends = samples.first().zip(samples.last());
    let span = ends
        .map(|(first, last)| Span::new(span_of(first).from, span_of(last).to))
        .unwrap_or_default();
    let plot = Plot::new(
        span,
        vec![line(first, Look::Shade), line(first, Look::Solid), line(second, Look::Solid)],
    );
    // A scale in round steps holds still while the lines move.
    Plot { top: (plot.top / 50.0).floor() * 50.0 + 50.0, ..plot }
}

fn span_of(sample: &Sample) -> Span {
    Span::new(second(sample.at - SAMPLE_EVERY), second(sample.at))
}
