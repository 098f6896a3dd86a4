//! The last hours' residents, and how the present compares with the usual.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use islewatch_core::history::{
    Bustle, By, Figures, HOUR, MINUTE, Measure, Query, Span, Subject, Usual, second,
};
use islewatch_core::words;
use leptos::prelude::*;

use crate::browser::{clock, spawn, watch};
use crate::charts::{Canvas, Line, Look, Plot};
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
    plot: Plot,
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
    trend(state, Rc::new(subject))
}

/// The trend of the island whose panel is open.
#[component]
pub fn IslandTrend() -> impl IntoView {
    let state = State::current();
    trend(state, Rc::new(move || Some(Subject::Island(state.address.read().get("island")?.into()))))
}

fn trend(state: State, subject: Rc<dyn Fn() -> Option<Subject>>) -> impl IntoView {
    let (loaded, arrived) = (Rc::new(RefCell::new(Loaded::default())), RwSignal::new(false));
    let (caption, comparison) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let (store, wanted) = (Rc::clone(&loaded), Rc::clone(&subject));
    watch(move || {
        let (store, subject, journal) =
            (Rc::clone(&store), wanted(), state.history.journals().into_iter().next());
        spawn(async move {
            let now = second(state.now.get_untracked());
            let loaded = match subject.zip(journal) {
                Some((subject, journal)) => load(&journal, subject, now).await,
                None => Ok(Loaded::default()),
            };
            let loaded = loaded
                .unwrap_or_else(|fault| Loaded { caption: fault.to_string(), ..Loaded::default() });
            caption.set(loaded.caption.clone());
            store.replace(loaded);
            arrived.notify();
        });
    });
    let usual = Rc::clone(&loaded);
    watch(move || {
        arrived.track();
        let usual = usual.borrow().usual.zip(untrack(|| subject()));
        let words =
            usual.and_then(|(usual, subject)| compare(state, &subject, usual)).unwrap_or_default();
        if *comparison.read_untracked() != words {
            comparison.set(words.into());
        }
    });
    let plot = move || {
        arrived.track();
        loaded.borrow().plot.clone()
    };
    view! {
        <a class="trend" class:absent=move || state.history.journals().is_empty() href=move || state.link("view", "history")>
            <span>{move || caption.get()}</span>
            <b>{move || comparison.get()}</b>
            <Canvas plot />
        </a>
    }
}

async fn load(journal: &Journal, subject: Subject, now: i64) -> Result<Loaded, Fault> {
    journal.fault.get().map_or(Ok(()), Err)?;
    let span = Span::before(now, LONGEST).rounded_out(STEP);
    let rows =
        journal.store.rows(&Query { subject: subject.clone(), span, by: By::Step(STEP) }).await?;
    let whose = match &subject {
        Subject::Everything => "All residents".into(),
        Subject::Group(name) => format!("Residents in {name}"),
        Subject::Island(_) => "Residents".to_owned(),
    };
    let hours = journal.store.rows(&Usual::query(subject, now)).await?;

    let total = Figures::total(&rows);
    let span = Span::before(now, (now - total.span.from).clamp(SHORTEST, LONGEST));
    let caption = match total.peak(Measure::Residents) {
        Some(peak) => format!(
            "{whose}, last {}: peak {peak}",
            words::span(Duration::from_secs(span.seconds() as u64))
        ),
        None => "No recent history yet".into(),
    };
    let color = "var(--text)";
    let lines = vec![
        Line::peaks(&rows, Measure::Residents, color),
        Line::means(&rows, Measure::Residents, color, Look::Solid),
    ];
    let usual = if hours.is_empty() { None } else { Usual::of(&hours, now, &slt_offset) };
    Ok(Loaded { caption, plot: Plot::new(span, lines), usual })
}

fn compare(state: State, subject: &Subject, usual: Usual) -> Option<&'static str> {
    Some(match usual.compare(subject, &state.picture.read().whole)? {
        Bustle::Busier => "Busier than usual for this hour",
        Bustle::AsUsual => "As usual for this hour",
        Bustle::Quieter => "Quieter than usual for this hour",
    })
}
