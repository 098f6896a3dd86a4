//! The run's charts, each with its figures in a table.

use islewatch_app::demo::{ChartLine, LineKind, RunChart, elapsed};
use islewatch_app::text;
use islewatch_core::Moment;
use islewatch_core::history::{Span, second};
use islewatch_sim::SAMPLE_EVERY;
use leptos::prelude::*;

use crate::charts::{Canvas, Line, Look, Plot, Step};
use crate::drivers::demo::Demo;

/// The charts of the run that is playing.
pub fn of_run(demo: Demo) -> Vec<AnyView> {
    let scenario = demo.replay.read_untracked().scenario;
    let charts = Memo::new(move |_| demo.with(|player| RunChart::all_of(player.run(), scenario)));
    // Another run may have fewer charts, and may begin just before these go.
    let nth = |index| card(Memo::new(move |_| charts.read().get(index).cloned()));
    (0..charts.read_untracked().len()).map(nth).collect()
}

fn card(chart: Memo<Option<RunChart>>) -> AnyView {
    let read = move |words: fn(&RunChart) -> AnyView| move || chart.read().as_ref().map(words);
    view! {
        <section class="card">
            <h3>{read(|chart| chart.title.into_any())}</h3>
            <div class="graph">
                <p class="graph-scale">{read(scale_labels)}</p>
                <Canvas plot=move || chart.read().as_ref().map(plot).unwrap_or_default() />
                {read(time_labels)}
            </div>
            <table>
                <thead>
                    <tr>
                        <th scope="col"><span class="unseen">{text!(network_column_line)}</span></th>
                        <th scope="col">{text!(network_column_now)}</th>
                        <th scope="col">{text!(network_column_lowest)}</th>
                        <th scope="col">{text!(network_column_peak)}</th>
                    </tr>
                </thead>
                <tbody>{read(|chart| chart.lines.each_ref().map(figures).into_any())}</tbody>
            </table>
        </section>
    }
    .into_any()
}

fn scale_labels(chart: &RunChart) -> AnyView {
    let scale = chart.scale();
    let labels = [scale.end, scale.start.midpoint(scale.end), scale.start];
    labels.map(|label| view! { <span>{label}</span> }).into_any()
}

fn time_labels(chart: &RunChart) -> AnyView {
    let ends = [chart.times.first(), chart.times.last()];
    ends.map(|end| view! { <span>{end.copied().map(elapsed)}</span> }).into_any()
}

fn figures(line: &ChartLine) -> impl IntoView + use<> {
    let cell = |value: Option<u32>| {
        view! { <td>{value.map_or(text!(network_no_report).into(), |it| it.to_string())}</td> }
    };
    view! {
        <tr>
            <th scope="row" style=("--hue", color(line.kind))>{line.kind.label()}</th>
            {[line.latest(), line.lowest(), line.peak()].map(cell)}
        </tr>
    }
}

fn color(kind: LineKind) -> &'static str {
    match kind {
        LineKind::TrueResidents => "var(--text)",
        LineKind::DisplayedResidents | LineKind::IslandsReporting => "var(--report)",
        LineKind::Registered | LineKind::IslandsWithMentorsKnown => "var(--dump)",
        LineKind::RegistrationRequests => "var(--query)",
    }
}

fn plot(chart: &RunChart) -> Plot {
    let scale = chart.scale();
    let span = |from: Moment, to: Moment| Span::new(second(from - SAMPLE_EVERY), second(to));
    let step = |(&at, value): (&Moment, &Option<u32>)| {
        Some(Step::new(span(at, at), ((*value)? - scale.start).into()))
    };
    let line = |line: &ChartLine| Line {
        color: color(line.kind),
        look: if line.kind == LineKind::TrueResidents { Look::Faint } else { Look::Solid },
        steps: chart.times.iter().zip(&line.values).filter_map(step).collect(),
    };
    let ends = chart.times.first().zip(chart.times.last());
    Plot {
        span: ends.map(|(&first, &last)| span(first, last)).unwrap_or_default(),
        top: scale.len() as f64,
        lines: chart.lines.iter().map(line).collect(),
    }
}
