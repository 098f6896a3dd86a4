//! The last hours' residents, and how the present compares with the usual.

use std::time::Duration;

use islewatch_core::history::{
    Bustle, By, Figures, HOUR, MINUTE, Measure, Query, Span, Subject, Usual, second,
};
use islewatch_core::words;
use leptos::prelude::*;

use crate::browser::{clock, spawn, watch};
use crate::charts::{Line, Look, Plot, sparkline};
use crate::history::zone::slt_offset;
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
    let [caption, comparison, picture] = [(); 3].map(|()| RwSignal::new(String::new()));
    watch(move || {
        let (subject, journal) = (subject(), state.history.journals().into_iter().next());
        let unrecorded = if journal.is_none() { "A snapshot has no history" } else { "" };
        let Some((subject, journal)) = subject.zip(journal) else {
            [comparison, picture].iter().for_each(|text| text.set(String::new()));
            return caption.set(unrecorded.into());
        };
        let owner = Owner::current().unwrap_or_default();
        spawn(async move {
            let loaded = load(&journal, &subject, second(state.now.get_untracked())).await;
            let loaded = loaded
                .unwrap_or_else(|fault| Loaded { caption: fault.to_string(), ..Loaded::default() });
            caption.set(loaded.caption);
            picture.set(loaded.picture);
            owner.with(|| watch(move || compare(state, &subject, loaded.usual, comparison)));
        });
    });
    view! {
        <a class="trend" href=move || state.link("view", "history")>
            <span>{move || caption.get()}</span>
            <b>{move || comparison.get()}</b>
            <div inner_html=move || picture.get() />
        </a>
    }
}

async fn load(journal: &Journal, subject: &Subject, now: i64) -> Result<Loaded, Fault> {
    journal.fault.get().map_or(Ok(()), Err)?;
    let span = Span::before(now, LONGEST).rounded_out(STEP);
    let rows =
        journal.store.rows(&Query { subject: subject.clone(), span, by: By::Step(STEP) }).await?;
    let whose = match subject {
        Subject::Everything => "All residents".into(),
        Subject::Group(name) => format!("Residents in {name}"),
        Subject::Island(_) => "Residents".to_owned(),
    };
    let hours = journal.store.rows(&Usual::query(subject.clone(), now)).await?;

    let total = Figures::total(&rows);
    let span = Span::before(now, (now - total.span.from).clamp(SHORTEST, LONGEST));
    let caption = match total.peak(Measure::Residents) {
        Some(peak) => format!(
            "{whose}, last {}: peak {peak}",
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

fn compare(state: State, subject: &Subject, usual: Option<Usual>, shown: RwSignal<String>) {
    let words = match usual.and_then(|usual| usual.compare(subject, &state.picture.read().whole)) {
        Some(Bustle::Busier) => "Busier than usual for this hour",
        Some(Bustle::AsUsual) => "As usual for this hour",
        Some(Bustle::Quieter) => "Quieter than usual for this hour",
        None => "",
    };
    if *shown.read_untracked() != words {
        shown.set(words.into());
    }
}
