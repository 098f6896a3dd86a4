//! Residents, mentors and residents without a mentor over time.

use islewatch_core::history::{Aggregate, Measure, Period, Span};
use leptos::prelude::*;
use web_sys::{Element, KeyboardEvent, PointerEvent};

use super::question::go_to;
use super::readout::Readout;
use super::report::Report;
use super::sheet::{Export, Folded};
use super::{Shown, tables};
use crate::charts::{Canvas, Line, Look, Plot};
use crate::state::State;

const COLORS: [(Measure, &str); 3] = [
    (Measure::Residents, "var(--text)"),
    (Measure::WithoutMentor, "var(--need-line)"),
    (Measure::Mentors, "var(--mentor-line)"),
];

/// The scale has this many intervals.
const RULES: u32 = 4;
/// A drag over less of the chart than this share is a click.
const LEAST_DRAG: f64 = 0.015;

#[component]
pub fn Chart(report: Shown) -> impl IntoView {
    let cursor = RwSignal::new(None::<i64>);
    let period = Memo::new(move |_| period_at(&report.read().periods, cursor.get()?));
    let plot = Memo::new(move |_| plot(&report.read()));
    let scale = move || {
        let interval = plot.read().top / f64::from(RULES);
        (0..=RULES).map(|rule| view! { <span>{f64::from(rule) * interval}</span> }).collect_view()
    };
    let ticks = move || {
        let report = report.read();
        let tick =
            |(second, label)| view! { <span style:left=share(report.span, second)>{label}</span> };
        report.calendar.ticks(report.span).into_iter().map(tick).collect_view()
    };
    view! {
        <section class="card">
            <header>
                <h2>{move || report.read().title().to_owned()}</h2>
                <Export report sheet=tables::over_time />
            </header>
            <Readout report period />
            <div class="chart">
                <div class="scale" aria-hidden="true">{scale}</div>
                <Surface report cursor period>
                    <Canvas plot=move || plot.get() />
                    <p class="empty">{move || if report.read().total.is_gap() { "Nothing was observed in this time." } else { "" }}</p>
                </Surface>
                <div class="ticks" aria-hidden="true">{ticks}</div>
            </div>
            <p class="hint">"Lines are averages, shading reaches the peaks, and a gap is time that nobody observed. Drag to zoom."</p>
            <Folded report sheet=tables::over_time />
        </section>
    }
}

/// Takes the pointer and the keys: a crosshair, and zooming.
#[component]
fn Surface(
    report: Shown,
    cursor: RwSignal<Option<i64>>,
    period: Memo<Option<Period>>,
    children: Children,
) -> impl IntoView {
    let state = State::current();
    let span = move || report.read().span;
    let anchor = RwSignal::new(None::<i64>);
    let dragged = move || {
        let (anchor, cursor) = anchor.get().zip(cursor.get())?;
        Some(Span::new(anchor.min(cursor), anchor.max(cursor)))
            .filter(|it| it.seconds() as f64 > LEAST_DRAG * span().seconds() as f64)
    };
    let point = move |event: PointerEvent| cursor.set(Some(second_under(&event, untrack(span))));
    let press = move |event: PointerEvent| {
        _ = event_target::<Element>(&event).set_pointer_capture(event.pointer_id());
        anchor.set((event.button() == 0).then(|| second_under(&event, untrack(span))));
        point(event);
    };
    let release = move |_| {
        if let Some(span) = untrack(dragged) {
            go_to(state, span);
        }
        anchor.set(None);
    };
    // A finger that lifts leaves its read-out standing.
    let leave = move |event: PointerEvent| {
        cursor.update(|cursor| *cursor = cursor.filter(|_| event.pointer_type() == "touch"))
    };
    let key = move |event: KeyboardEvent| {
        let (span, here) = (untrack(span), period.get_untracked().map(|period| period.span));
        match (event.key().as_str(), here) {
            ("ArrowLeft", Some(here)) => cursor.set(Some(span.from.max(here.from - 1))),
            ("ArrowRight", Some(here)) => cursor.set(Some(here.to.min(span.to - 1))),
            ("ArrowRight" | "Home", _) => cursor.set(Some(span.from)),
            ("ArrowLeft" | "End", _) => cursor.set(Some(span.to - 1)),
            ("Enter", Some(here)) => go_to(
                state,
                Span::new(here.from - span.seconds() / 8, here.to + span.seconds() / 8),
            ),
            _ => return,
        }
        event.prevent_default();
    };
    let mark = move |class: &'static str, part: Span| {
        let span = span();
        view! { <i class=class style:left=share(span, part.from) style:width=share(span, span.from + part.seconds()) /> }
    };
    view! {
        <div
            class="surface"
            tabindex="0"
            role="application"
            aria-label="Chart. The arrow keys read it out, and Enter zooms in."
            on:pointerdown=press
            on:pointermove=point
            on:pointerup=release
            on:pointercancel=move |_| anchor.set(None)
            on:pointerleave=leave
            on:blur=move |_| cursor.set(None)
            on:keydown=key
        >
            {children()}
            {move || period.get().map(|period| mark("crosshair", period.span.within(span())))}
            {move || dragged().map(|dragged| mark("dragged", dragged))}
        </div>
    }
}

fn plot(report: &Report) -> Plot {
    let figures = |periods: &[Period]| -> Vec<Aggregate> {
        periods.iter().map(|period| period.figures).collect()
    };
    let rows = figures(&report.periods);
    let mut lines: Vec<_> =
        COLORS.map(|(measure, color)| Line::peaks(&rows, measure, color)).into();
    lines.push(Line::means(
        &figures(&report.last_week),
        Measure::Residents,
        "var(--muted)",
        Look::Faint,
    ));
    lines.extend(COLORS.map(|(measure, color)| Line::means(&rows, measure, color, Look::Solid)));
    let plot = Plot::new(report.span, lines);
    Plot { top: round_up(plot.top / f64::from(RULES)) * f64::from(RULES), ..plot }
}

/// The next round whole number.
fn round_up(interval: f64) -> f64 {
    let power = 10f64.powi(interval.max(1.0).log10() as i32);
    let round = [1.0, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0, 8.0].map(|factor| factor * power);
    round
        .into_iter()
        .find(|round| *round >= interval && round.fract() == 0.0)
        .unwrap_or(10.0 * power)
}

pub fn period_at(periods: &[Period], second: i64) -> Option<Period> {
    periods.iter().rfind(|period| period.span.contains(second)).copied()
}

fn second_under(event: &PointerEvent, span: Span) -> i64 {
    let surface = event_target::<Element>(event).get_bounding_client_rect();
    let share = (f64::from(event.client_x()) - surface.left()) / surface.width();
    (span.from + (share * span.seconds() as f64) as i64).min(span.to - 1).max(span.from)
}

/// How far into the span a second is, for CSS.
fn share(span: Span, second: i64) -> String {
    format!("{:.3}%", 100.0 * (second - span.from) as f64 / span.seconds().max(1) as f64)
}
