//! When and where mentors were missing. Only [`trend`] is in the lean page.

mod calendar;
mod chart;
mod controls;
mod coverage;
mod keeping;
mod past;
mod question;
mod readout;
mod report;
mod sensors;
mod sheet;
mod summary;
mod tables;
pub mod trend;

use std::sync::Arc;

use leptos::prelude::*;
use question::Question;
use report::Report;

use crate::browser::{spawn, watch};
use crate::history::Fault;
use crate::state::State;

/// The latest report, which the parts of the view redraw from in place.
type Shown = ReadSignal<Arc<Report>>;

#[component]
pub fn HistoryView() -> impl IntoView {
    let state = State::current();
    let question = Question::follow(state);
    let (report, set_report) = signal(Arc::<Report>::default());
    let (fault, answered) = (RwSignal::new(None::<Fault>), RwSignal::new(None::<Question>));
    untrack(|| state.history.save_now(state));
    watch(move || {
        let asked = question.get();
        let Some(journal) = asked.journal(state) else { return };
        spawn(async move {
            let loaded = Report::load(&journal, &asked, crate::history::now(state)).await;
            fault.set(loaded.as_ref().err().copied().or(journal.fault.get()));
            set_report.set(Arc::new(loaded.unwrap_or_default()));
            answered.set(Some(asked));
        });
    });

    let is_recorded = Memo::new(move |_| !state.history.journals().is_empty());
    let is_busy = move || (answered.read().as_ref() != Some(&*question.read())).to_string();
    let has_report = Memo::new(move |_| !report.read().span.is_empty());
    let unrecorded = || view! { <p class="empty">"A snapshot has no history. Add a source, and this page records it while it is open."</p> };
    view! {
        <Show when=move || is_recorded.get() fallback=unrecorded>
            <div class="history" aria-busy=is_busy>
                <controls::Controls question report />
                {move || fault.get().map(|fault| view! { <p class="card problem" role="status">{fault.to_string()}</p> })}
                <Show when=move || has_report.get()>
                    <summary::Summary report />
                    <chart::Chart report />
                    <coverage::Coverage report />
                    <past::Past question report />
                </Show>
                <sensors::Sensors question />
                <keeping::Keeping question />
            </div>
        </Show>
    }
}
