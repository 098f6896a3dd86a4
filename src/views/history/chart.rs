//! Residents, mentors and residents without a mentor over time.

use islewatch_app::history::{HistoryCommand, Readout, ReportTable};
use islewatch_app::text;
use islewatch_core::history::Span;
use leptos::prelude::*;
use web_sys::{Element, KeyboardEvent, PointerEvent};

use super::Shown;
use super::sheet::{Export, Folded};
use crate::charts::Canvas;
use crate::drivers::history::HistoryModel;

/// A drag over less of the chart than this share is a click.
const LEAST_DRAG: f64 = 0.015;

#[component]
pub fn ChartCard(model: HistoryModel, report: Shown) -> impl IntoView {
    let cursor = RwSignal::new(None::<i64>);
    let chart = Memo::new(move |_| report.read().chart());
    let figures = Memo::new(move |_| report.read().readout(cursor.get()));
    let scale = move || {
        chart.read().scale.iter().map(|&value| view! { <span>{value}</span> }).collect_view()
    };
    let ticks = move || {
        let chart = chart.read();
        let tick = |(second, label)| view! { <span style:left=share(chart.plot.span, second)>{label}</span> };
        chart.ticks.iter().cloned().map(tick).collect_view()
    };
    let hatching = move || {
        let chart = chart.read();
        let hatch = |&(part, tenths): &(Span, u8)| {
            view! { <div style=("--missing", tenths.to_string())>{band("partly-observed", part, chart.plot.span)}</div> }
        };
        chart.partly_observed.iter().map(hatch).collect_view()
    };
    view! {
        <section class="card">
            <header>
                <h2>{move || report.read().title.clone()}</h2>
                <Export model report table=ReportTable::OverTime />
            </header>
            <div class="readout" aria-live=move || cursor.read().is_some().then_some("polite")>
                {move || readout(figures.get())}
            </div>
            <div class="chart">
                <div class="scale" aria-hidden="true">{scale}</div>
                <Surface model report cursor>
                    {hatching}
                    <Canvas plot=move || chart.read().plot.clone() />
                    <p class="empty">{move || if chart.read().is_empty { text!(history_nothing_observed) } else { "" }}</p>
                </Surface>
                <div class="ticks" aria-hidden="true">{ticks}</div>
            </div>
            <p class="hint">
                {text!(history_chart_hint)}" "
                {move || (!chart.read().partly_observed.is_empty()).then_some(text!(history_chart_hatching))}
            </p>
            <Folded report table=ReportTable::OverTime />
        </section>
    }
}

fn readout(Readout { heading, keys }: Readout) -> impl IntoView {
    let key = |(class, label, figure): (&'static str, &'static str, String)| view! { <li class=class>{label}" "<b>{figure}</b></li> };
    view! { <p>{heading}</p> <ul>{keys.into_iter().map(key).collect_view()}</ul> }
}

/// Takes the pointer and the keys: a crosshair, and zooming.
#[component]
fn Surface(
    model: HistoryModel,
    report: Shown,
    cursor: RwSignal<Option<i64>>,
    children: Children,
) -> impl IntoView {
    let period = Memo::new(move |_| report.read().period_at(cursor.get()?));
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
            model.send(HistoryCommand::Zoom(span));
        }
        anchor.set(None);
    };
    // A finger that lifts leaves its read-out standing.
    let leave = move |event: PointerEvent| {
        cursor.update(|cursor| *cursor = cursor.filter(|_| event.pointer_type() == "touch"))
    };
    let key = move |event: KeyboardEvent| {
        let (span, here) = (untrack(span), period.get_untracked());
        match (event.key().as_str(), here) {
            ("ArrowLeft", Some(here)) => cursor.set(Some(span.from.max(here.from - 1))),
            ("ArrowRight", Some(here)) => cursor.set(Some(here.to.min(span.to - 1))),
            ("ArrowRight" | "Home", _) => cursor.set(Some(span.from)),
            ("ArrowLeft" | "End", _) => cursor.set(Some(span.to - 1)),
            ("Enter", Some(here)) => {
                let margin = span.seconds() / 8;
                model.send(HistoryCommand::Zoom(Span::new(here.from - margin, here.to + margin)));
            }
            _ => return,
        }
        event.prevent_default();
    };
    view! {
        <div
            class="surface"
            tabindex="0"
            role="application"
            aria-label=text!(history_chart)
            on:pointerdown=press
            on:pointermove=point
            on:pointerup=release
            on:pointercancel=move |_| anchor.set(None)
            on:pointerleave=leave
            on:blur=move |_| cursor.set(None)
            on:keydown=key
        >
            {children()}
            {move || period.get().map(|period| band("crosshair", period, span()))}
            {move || dragged().map(|dragged| band("dragged", dragged, span()))}
        </div>
    }
}

/// Marks a part of the chart's span, from top to bottom.
fn band(class: &'static str, part: Span, span: Span) -> impl IntoView {
    view! { <i class=class style:left=share(span, part.from) style:width=share(span, span.from + part.seconds()) /> }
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
