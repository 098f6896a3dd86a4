//! The last hours' residents, and how the present compares with the usual.

use std::time::Duration;

use islewatch_core::history::{
    Aggregate, Bustle, By, HOUR, HistoryQuery, MINUTE, Measure, Span, Subject, Usual, second,
};
use islewatch_core::words;
use leptos::prelude::*;

use crate::browser::zone::slt_offset;
use crate::browser::{clock, spawn, watch};
use crate::charts::{Line, Look, Plot, sparkline};
use crate::history::{Fault, Journal};
use crate::state::State;

const LONGEST: i64 = 6 * HOUR;
const SHORTEST: i64 = 5 * MINUTE;
const STEP: i64 = MINUTE;

/// How long the board's trend keeps out of the way of the first board.
const AFTER_THE_BOARD: Duration = Duration::from_millis(700);

#[derive(Default)]
struct Loaded {
    caption: String,
    picture: String,
    usual: Option<Usual>,
}

/// The trend of the board's one group, or else of everything.
#[component]
pub fn BoardTrend() -> impl IntoView {
    let state = State::current();
    let ready = RwSignal::new(false);
    spawn(async move {
        clock::sleep(AFTER_THE_BOARD).await;
        ready.set(true);
    });
    let subject = move || {
        state.address.track();
        ready.get().then(|| match &state.picture.read_untracked().board.sections[..] {
            [group] => Subject::Group(group.name.clone()),
            _ => Subject::Everything,
        })
    };
    trend(state, Box::new(subject))
}

/// The trend of the island whose panel is open.
#[component]
pub fn IslandTrend() -> impl IntoView {
    let state = State::current();
    trend(
        state,
        Box::new(move || Some(Subject::Island(state.address.read().get("island")?.into()))),
    )
}

fn trend(state: State, subject: Box<dyn Fn() -> Option<Subject>>) -> impl IntoView {
    let [caption, comparison, picture] = [(); 3].map(|()| RwSignal::new(None::<String>));
    let show = move |subject: Subject, loaded: Loaded| {
        caption.set(Some(loaded.caption));
        picture.set(Some(loaded.picture));
        watch(move || compare(state, &subject, loaded.usual, comparison));
    };
    watch(move || {
        let (subject, journal) = (subject(), state.history.journals().into_iter().next());
        let owner = Owner::current();
        spawn(async move {
            let says = |caption| Loaded { caption, ..Loaded::default() };
            let loaded = match (&subject, journal) {
                (_, None) | (None, _) => Loaded::default(),
                (Some(subject), Some(journal)) => {
                    let loaded = load(&journal, subject, second(crate::history::now(state))).await;
                    loaded.unwrap_or_else(|fault| says(fault.to_string()))
                }
            };
            if let Some(owner) = owner {
                owner.with(|| show(subject.unwrap_or_default(), loaded));
            }
        });
    });
    let text = |signal: RwSignal<Option<String>>| move || signal.get().unwrap_or_default();
    view! {
        <a class="trend" href=move || state.link("view", "history") title="Open the history">
            <span>{text(caption)}</span>
            <b>{text(comparison)}</b>
            <div inner_html=text(picture) />
        </a>
    }
}

async fn load(journal: &Journal, subject: &Subject, now: i64) -> Result<Loaded, Fault> {
    journal.fault.get().map_or(Ok(()), Err)?;
    let span = Span::before(now, LONGEST).rounded_out(STEP);
    let rows = journal
        .answer(&HistoryQuery { subject: subject.clone(), span, by: By::Step(STEP) })
        .await?
        .into_rows();
    let group =
        if let Subject::Group(name) = subject { [" in ", name].concat() } else { String::new() };
    let hours = journal.answer(&Usual::query(subject.clone(), now)).await?.into_rows();

    let total = Aggregate::total(&rows);
    let span = Span::before(now, (now - total.span.from).clamp(SHORTEST, LONGEST));
    let caption = match total.peak(Measure::Residents) {
        Some(peak) => format!(
            "Residents{group}, last {}: peak {peak}",
            words::span(Duration::from_secs(span.seconds() as u64))
        ),
        None => "No recent history yet".into(),
    };
    let color = "currentcolor";
    let means = |look| Line::means(&rows, Measure::Residents, color, look);
    let lines =
        vec![Line::peaks(&rows, Measure::Residents, color), means(Look::Shade), means(Look::Solid)];
    let usual = if hours.is_empty() { None } else { Usual::of(&hours, now, &slt_offset) };
    Ok(Loaded { caption, picture: sparkline(&Plot::new(span, lines)), usual })
}

fn compare(state: State, subject: &Subject, usual: Option<Usual>, shown: RwSignal<Option<String>>) {
    let words = match usual.and_then(|usual| usual.compare(subject, &state.picture.read().whole)) {
        Some(Bustle::Busier) => "Busier than usual for this hour",
        Some(Bustle::AsUsual) => "As usual for this hour",
        Some(Bustle::Quieter) => "Quieter than usual for this hour",
        None => "",
    };
    if shown.get_untracked().as_deref() != Some(words) {
        shown.set(Some(words.into()));
    }
}
